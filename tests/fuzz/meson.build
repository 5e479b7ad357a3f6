# With -Dfuzzers=true these are libFuzzer programs, which build-aux/fuzz runs. Otherwise each is a
# test that replays its seeds, among which every past finding is kept.
fuzz_targets = {
  'code': {},
  'jumps': {},
  'paste': {},
  'puzzle': {},
  'records': {'wrap': ['pw_searcher_run']},
  'store': {},
  'thread': {},
}

foreach name, target : fuzz_targets
  link_args = get_option('fuzzers') ? ['-fsanitize=fuzzer'] : []
  foreach symbol : target.get('wrap', [])
    link_args += '-Wl,--wrap=' + symbol
  endforeach

  fuzzer = executable(
    'fuzz-' + name,
    'fuzz-' + name + '.c',
    'driver.c',
    c_args: ['-DFUZZ_SEEDS="@0@"'.format(meson.current_source_dir() / 'seeds' / name)]
    + (get_option('fuzzers') ? ['-DFUZZ_WITH_LIBFUZZER'] : []),
    dependencies: fixture_dep,
    link_args: link_args,
    override_options: ['b_lto=false'],
  )

  if not get_option('fuzzers')
    test(
      'seeds-' + name,
      fuzzer,
      depends: compiled_schemas,
      env: model_env,
      protocol: 'tap',
      suite: 'fuzz',
    )
  endif
endforeach
