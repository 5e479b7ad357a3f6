gui_env = test_env
gui_env.set('PEGWISE', pegwise.full_path())
gui_env.set('PEGWISE_CLI', pegwise_cli.full_path())

gui_tests = [
  'archive',
  'coach',
  'daily',
  'dialogs',
  'faults',
  'game',
  'help',
  'kept_games',
  'keyboard',
  'kills',
  'language',
  'layout',
  'lessons',
  'lifecycle',
  'make',
  'mouse',
  'screen_reader',
  'share',
  'soak',
  'touch',
]

foreach name : gui_tests
  test(
    'gui-' + name,
    python,
    args: files('test_' + name + '.py'),
    depends: [pegwise, pegwise_cli, catalogues, compiled_schemas, uninstalled_help],
    env: gui_env,
    suite: 'gui',
    timeout: 600,
  )
endforeach
