project(
  'pegwise',
  'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.pegwise.Pegwise'
prefix = get_option('prefix')

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

glib_dep = dependency('glib-2.0', version: '>= 2.74')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('PW_APP_ID', app_id)
config.set_quoted('PW_RESOURCE_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('PW_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())

# The sanitizers cannot run code as early as the loader makes its choice.
config.set(
  'PW_HAVE_FAST_PATHS',
  get_option('fast_paths') and get_option('b_sanitize') == 'none' and cc.links(
    '__attribute__ ((target_clones ("avx2", "default"))) static int f (void) { return 0; } int main (void) { return f (); }',
    args: '-Werror',
    name: 'a choice of AVX2 at run time',
  ),
)

gnome = import('gnome')
i18n = import('i18n')

subdir('po')
subdir('data')
subdir('src')
subdir('help')

if get_option('tests')
  subdir('tests')
endif
