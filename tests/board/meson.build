foreach name : ['canvas', 'shapes', 'themes']
  test(
    'board-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'board',
    timeout: 120,
  )
endforeach

foreach name, link_args : {'sharpness': ['-Wl,--wrap=pw_compat_get_scale'], 'view': []}
  test(
    'board-' + name,
    python,
    args: [
      files('../gui/on_display.py'),
      executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep, link_args: link_args),
    ],
    env: test_env,
    protocol: 'tap',
    suite: 'board',
    timeout: 120,
  )
endforeach

executable('draw-shapes', 'draw-shapes.c', dependencies: ui_dep, build_by_default: false)
executable('draw-themes', 'draw-themes.c', dependencies: ui_dep, build_by_default: false)
