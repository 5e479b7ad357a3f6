test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings,gc-friendly',
    'G_ENABLE_DIAGNOSTIC': '1',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GSETTINGS_BACKEND': 'memory',
    'PYTHONDONTWRITEBYTECODE': '1',
  },
)

# The long runs are left out unless their suite is asked for, with --setup=all.
add_test_setup('quick', exclude_suites: 'slow', is_default: true)
add_test_setup('all')

# The system's Python is the one that has the system's accessibility bindings.
python = find_program('/usr/bin/python3', 'python3')

support_dep = declare_dependency(
  link_with: static_library('test-support', 'support.c', 'support-shapes.c', dependencies: core_dep),
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

subdir('checks')
subdir('core')
subdir('cli')
subdir('translations')
subdir('desktop')
subdir('model')
subdir('fuzz')
subdir('sound')
subdir('board')
subdir('gui')
subdir('help')
subdir('bench')
