foreach name : ['bank', 'board', 'calendar', 'code', 'figures', 'hop-grader', 'hop-solver', 'notation', 'pop-line', 'puzzle', 'remix-classic', 'remix-hop', 'remix-shape', 'rules', 'solver', 'thread']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach
