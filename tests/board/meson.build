test(
  'board-themes',
  executable('test-themes', 'test-themes.c', dependencies: ui_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'board',
  timeout: 120,
)

test(
  'board-shapes',
  executable('test-shapes', 'test-shapes.c', dependencies: ui_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'board',
  timeout: 120,
)

test(
  'board-view',
  python,
  args: [
    files('../gui/on_display.py'),
    executable('test-view', 'test-view.c', dependencies: ui_dep),
  ],
  env: test_env,
  protocol: 'tap',
  suite: 'board',
  timeout: 120,
)

executable('draw-shapes', 'draw-shapes.c', dependencies: ui_dep, build_by_default: false)
executable('draw-themes', 'draw-themes.c', dependencies: ui_dep, build_by_default: false)
