pulse_dep = dependency('libpulse-simple', required: get_option('sound'))

sound_sources = files(
  'pw-mixer.c',
  'pw-sound-stream-@0@.c'.format(pulse_dep.found() ? 'pulse' : 'none'),
  'pw-sound.c',
  'pw-speaker.c',
)

sound_lib = static_library(
  'pegwise-sound',
  sound_sources,
  include_directories: src_include,
  dependencies: [
    dependency('gmodule-no-export-2.0'),
    math_dep,
    pulse_dep.partial_dependency(compile_args: true, includes: true),
  ],
)

sound_dep = declare_dependency(
  link_with: sound_lib,
  include_directories: src_include,
  dependencies: [glib_dep, math_dep],
)
