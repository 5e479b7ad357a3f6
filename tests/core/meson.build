core_tests = [
  'bank',
  'board',
  'calendar',
  'challenges',
  'code',
  'diagram',
  'endless',
  'figures',
  'grade',
  'hop-grader',
  'hop-solver',
  'journey',
  'notation',
  'packages',
  'planner',
  'pop-line',
  'puzzle',
  'reader',
  'reader-games',
  'remix-classic',
  'remix-hop',
  'remix-shape',
  'rescue',
  'rules',
  'shapes',
  'shortest',
  'solver',
  'thread',
]

brute_force_lib = static_library('brute-force', 'brute-force.c', dependencies: glib_dep)

# These do more in the slow suite.
long_tests = ['challenges', 'figures', 'reader-games', 'remix-classic', 'journey', 'shortest']

foreach name : core_tests
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: support_dep,
    link_with: brute_force_lib,
  )
  test(name, program, env: test_env, protocol: 'tap', suite: 'core', timeout: 300)
  if name in long_tests
    test(
      name + '-long',
      program,
      args: ['-m', 'slow'],
      env: test_env,
      protocol: 'tap',
      suite: 'slow',
      timeout: 300,
    )
  endif
endforeach

reason = executable('test-reason', 'test-reason.c', dependencies: support_dep)
foreach name, variant : {'reason': ['core', []], 'reason-long': ['slow', ['-m', 'slow']]}
  test(
    name,
    reason,
    args: variant[1],
    env: test_env,
    protocol: 'tap',
    suite: variant[0],
    timeout: 300,
  )
endforeach
