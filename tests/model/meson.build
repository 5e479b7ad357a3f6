model_env = test_env
model_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
model_env.set('GIO_USE_VFS', 'local')

fixture_deps = [model_dep, support_dep]
fixture_dep = declare_dependency(
  link_with: static_library('test-fixture', 'fixture.c', dependencies: fixture_deps),
  include_directories: include_directories('.'),
  dependencies: fixture_deps,
)

model_tests = [
  'archive',
  'damage',
  'disk',
  'editor',
  'game',
  'ghost',
  'lesson',
  'run-store',
  'navigation',
  'paste',
  'released',
  'remixer',
  'storage',
  'streak',
]

# These reach exact answers however busy the machine is: see patience.h.
searching_tests = [
  'coach',
  'review',
  'scout',
  'play',
]

patience_dep = declare_dependency(sources: 'patience.c', link_args: '-Wl,--wrap=pw_search_allow')

foreach name : model_tests + searching_tests
  deps = [fixture_dep] + (name in searching_tests ? [patience_dep] : [])
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: deps),
    depends: compiled_schemas,
    env: model_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 300,
  )
endforeach
