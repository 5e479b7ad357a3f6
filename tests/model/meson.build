model_env = test_env
model_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
model_env.set('GIO_USE_VFS', 'local')

fixture_deps = [model_dep, support_dep]
fixture_dep = declare_dependency(
  link_with: static_library('test-fixture', 'fixture.c', 'describe.c', 'memory-disk.c', dependencies: fixture_deps),
  include_directories: include_directories('.'),
  dependencies: fixture_deps,
)

model_tests = [
  'archive',
  'damage',
  'disk',
  'drill',
  'editor',
  'friends',
  'game',
  'ghost',
  'guidance',
  'kept-games',
  'ladder',
  'run-store',
  'merging',
  'navigation',
  'paste',
  'released',
  'remixer',
  'shapes',
  'storage',
  'streak',
]

# These reach exact answers however busy the machine is: see patience.h.
searching_tests = [
  'assistance',
  'coach',
  'drawing',
  'journey',
  'nudges',
  'real-board',
  'review',
  'scout',
  'outcome',
  'patterns',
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

# The wording belongs to the interface, but shows nothing.
test(
  'share-wording',
  executable(
    'test-share-wording',
    'test-share-wording.c',
    '../../src/ui/play/pw-race-wording.c',
    '../../src/ui/pw-wording.c',
    '../../src/ui/share/pw-reading-wording.c',
    '../../src/ui/share/pw-share-wording.c',
    dependencies: [fixture_dep, dependency('gtk4').partial_dependency(compile_args: true)],
  ),
  depends: compiled_schemas,
  env: model_env,
  protocol: 'tap',
  suite: 'model',
)

oracle = executable('test-oracle', 'test-oracle.c', dependencies: fixture_dep)
foreach name, variant : {'oracle': ['model', []], 'oracle-long': ['slow', ['-m', 'slow']]}
  test(
    name,
    oracle,
    args: variant[1],
    depends: compiled_schemas,
    env: model_env,
    protocol: 'tap',
    suite: variant[0],
    priority: 2, # the longest, which would else end the run alone
    timeout: 900,
  )
endforeach
