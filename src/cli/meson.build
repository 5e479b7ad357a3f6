cli_sources = files(
  'main.c',
  'pw-cli-bank.c',
  'pw-cli-batch.c',
  'pw-cli-boards.c',
  'pw-cli-codes.c',
  'pw-cli-daily.c',
  'pw-cli-levels.c',
  'pw-cli-make-levels.c',
  'pw-cli-par.c',
  'pw-cli-read.c',
  'pw-cli-readings.c',
  'pw-cli-rescue.c',
  'pw-cli-shape.c',
  'pw-cli-solve.c',
  'pw-cli-verify.c',
  'pw-cli-watch.c',
  'pw-cli.c',
)

pegwise_cli = executable('pegwise-cli', cli_sources, dependencies: core_dep, install: true)
