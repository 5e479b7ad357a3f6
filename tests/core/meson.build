core_tests = [
  'bank',
  'board',
  'calendar',
  'code',
  'figures',
  'hop-grader',
  'hop-solver',
  'notation',
  'pop-line',
  'puzzle',
  'remix-classic',
  'remix-hop',
  'remix-shape',
  'rules',
  'shapes',
  'solver',
  'thread',
]

brute_force_lib = static_library('brute-force', 'brute-force.c', dependencies: glib_dep)

foreach name : core_tests
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      dependencies: support_dep,
      link_with: brute_force_lib,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach
