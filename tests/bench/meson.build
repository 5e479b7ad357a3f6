# Run with: meson test --benchmark -v

benchmark(
  'thread',
  executable('bench-thread', 'bench-thread.c', dependencies: support_dep),
  timeout: 120,
)

benchmark(
  'coach',
  executable('bench-coach', 'bench-coach.c', dependencies: [model_dep, support_dep]),
  timeout: 600,
)

benchmark('hop', executable('bench-hop', 'bench-hop.c', dependencies: support_dep), timeout: 600)

foreach name : ['generators', 'grade', 'patterns', 'reader', 'reasons', 'rescue', 'shapes']
  benchmark(
    name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: support_dep),
    timeout: 600,
  )
endforeach

benchmark(
  'solver',
  executable('bench-solver', 'bench-solver.c', dependencies: support_dep),
  env: test_env,
  timeout: 600,
)

benchmark('release', python, args: [files('bench_release.py'), pegwise_cli], timeout: 3000)

window_programs = [
  timed_game,
  executable(
    'probed-empty-window',
    'window-probe.c',
    'empty-window.c',
    dependencies: dependency('libadwaita-1', include_type: 'system'),
    include_directories: src_include,
  ),
  executable('make-veteran', 'make-veteran.c', dependencies: [model_dep, support_dep]),
]

benchmark(
  'window',
  python,
  args: [files('bench_window.py'), window_programs],
  depends: compiled_schemas,
  env: {'PYTHONPATH': meson.current_source_dir() / '..' / 'gui', 'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 1200,
)
