foreach name : ['mixer', 'speaker']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      dependencies: [sound_dep, dependency('gio-unix-2.0')],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'sound',
    is_parallel: name != 'speaker',
    # First, or it would leave cores idle while it waited for the longest test to end.
    priority: name == 'speaker' ? 2 : 0,
    timeout: 120,
  )
endforeach
