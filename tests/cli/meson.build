cli_env = test_env
cli_env.set('PEGWISE_CLI', pegwise_cli.full_path())

cli_tests = [
  'daily',
  'levels',
  'read',
  'rescue',
  'runs',
  'shapes',
  'solve',
  'verify',
]

foreach name : cli_tests
  test(
    'cli-' + name,
    python,
    args: [files('test_' + name + '.py'), '-v'],
    depends: pegwise_cli,
    env: cli_env,
    suite: 'cli',
    timeout: 180,
  )
endforeach
