studio_deps = [sound_dep, dependency('gio-unix-2.0')]
studio_dep = declare_dependency(
  link_with: static_library('studio', 'studio.c', 'waveform.c', dependencies: studio_deps),
  dependencies: studio_deps,
)

foreach name : ['mixer', 'speaker']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: studio_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'sound',
    is_parallel: name != 'speaker',
    # First, or it would leave cores idle while it waited for the longest test to end.
    priority: name == 'speaker' ? 2 : 0,
    timeout: 120,
  )
endforeach

benchmark('sound', executable('bench-sound', 'bench-sound.c', dependencies: studio_dep), timeout: 300)
