gui_env = test_env
gui_env.set('PEGWISE', pegwise.full_path())
gui_env.set('PEGWISE_CLI', pegwise_cli.full_path())

# The tests find these by their place beside the game.
timed_game = executable('timed-game', '../bench/window-probe.c', app_main, dependencies: app_dep)
probed_programs = [
  timed_game,
  executable('probed-game', 'layout-probe.c', app_main, dependencies: app_dep),
  executable('soaked-game', 'control-probe.c', 'heap-probe.c', app_main, dependencies: app_dep),
  executable(
    'probed-faulty-window',
    'layout-probe.c',
    'faulty-window.c',
    dependencies: dependency('libadwaita-1', include_type: 'system'),
    include_directories: src_include,
  ),
]

gui_tests = [
  'aids',
  'archive',
  'coach',
  'companion',
  'daily',
  'dialogs',
  'endings',
  'endless',
  'faults',
  'friends',
  'game',
  'help',
  'journey',
  'kept_games',
  'keyboard',
  'kills',
  'language',
  'layout',
  'lifecycle',
  'make',
  'memory',
  'mouse',
  'odd_boards',
  'pages',
  'pasting',
  'patterns',
  'probe',
  'real_board',
  'review',
  'screen_reader',
  'share',
  'slips',
  'soak',
  'touch',
  'wayland',
  'week',
]

if pulse_dep.found()
  gui_tests += 'sound'
endif
if dependency('gtk4').version().version_compare('>= 4.22')
  gui_tests += 'newest_desktop'
endif

# These judge what is shown or said, on paths that the others walk too, or kill the game before it
# could report a leak. The sanitizers leave them out.
retracing_tests = [
  'aids',
  'daily',
  'keyboard',
  'kills',
  'language',
  'layout',
  'memory',
  'newest_desktop',
  'odd_boards',
  'probe',
  'real_board',
  'screen_reader',
  'slips',
  'wayland',
  'week',
]

# These are about what is stored, worked out or heard. The run on the newest toolkit leaves them out.
any_toolkit_tests = ['faults', 'kept_games', 'kills', 'real_board', 'sound', 'week']

foreach name : gui_tests
  suites = ['gui']
  suites += name in retracing_tests ? ['retracing'] : []
  suites += name in any_toolkit_tests ? ['any-toolkit'] : []
  test(
    'gui-' + name,
    python,
    args: files('test_' + name + '.py'),
    depends: [pegwise, pegwise_cli, probed_programs, catalogues, compiled_schemas, uninstalled_help],
    env: gui_env,
    suite: suites,
    priority: name in ['game', 'keyboard', 'layout', 'make', 'memory', 'pages', 'share', 'touch', 'week'] ? 1 : 0,
    timeout: 600,
  )
endforeach

test(
  'gui-whole_journey',
  python,
  args: files('test_whole_journey.py'),
  depends: [pegwise, pegwise_cli, catalogues, compiled_schemas],
  env: gui_env,
  suite: 'slow',
  timeout: 900,
)
