board_sources = files(
  'pw-animator.c',
  'pw-award-painter.c',
  'pw-board-cell.c',
  'pw-board-cells.c',
  'pw-board-pointer.c',
  'pw-board-stroke.c',
  'pw-board-view.c',
  'pw-board-wording.c',
  'pw-brush.c',
  'pw-choreography.c',
  'pw-cursor.c',
  'pw-geometry.c',
  'pw-mark-painter.c',
  'pw-node-cache.c',
  'pw-outline.c',
  'pw-painter.c',
  'pw-palette.c',
  'pw-pattern-painter.c',
  'pw-peg-painter.c',
  'pw-plate-painter.c',
  'pw-point.c',
  'pw-scene.c',
  'pw-theme.c',
  'pw-thumbnail.c',
)

theme_dir = meson.project_source_root() / 'data' / 'themes'
board_sources += gnome.compile_resources(
  'pw-theme-resources',
  theme_dir / 'themes.gresource.xml',
  source_dir: theme_dir,
  c_name: 'pw_theme',
)
