help_pages = [
  'analysis.page',
  'boards.page',
  'challenges.page',
  'coach.page',
  'controls.page',
  'daily.page',
  'data.page',
  'endless.page',
  'friends.page',
  'index.page',
  'journey.page',
  'making.page',
  'packages.page',
  'pasting.page',
  'peg-hop.page',
  'preferences.page',
  'real-board.page',
  'review.page',
  'rules.page',
  'shapes.page',
  'sharing.page',
  'strategy.page',
  'window.page',
]

help_figures = [
  'figures/boards-diamond-square.png',
  'figures/boards-english-french.png',
  'figures/boards-hexagons.png',
  'figures/boards-triangles.png',
  'figures/boards-wiegleb-asymmetric.png',
  'figures/colours.png',
  'figures/cursor.png',
  'figures/diagonal.png',
  'figures/finishes.png',
  'figures/hint.png',
  'figures/jump.png',
  'figures/pattern.png',
  'figures/patterns.png',
  'figures/perfect.png',
  'figures/pop.png',
  'figures/practice.png',
  'figures/race.png',
  'figures/resource.png',
  'figures/review.png',
  'figures/row-of-three.png',
  'figures/select.png',
  'figures/shapes.png',
  'figures/six-and-l.png',
  'figures/standing-line.png',
  'figures/stranded.png',
]

# This also makes the target help-pegwise-update-po, which brings the catalogues up to date.
gnome.yelp(meson.project_name(), sources: help_pages, media: help_figures)

help_files = files('LINGUAS')
foreach language : import('fs').read('LINGUAS').split()
  help_files += files(language / language + '.po')
endforeach
foreach name : help_pages + help_figures
  help_files += files('C' / name)
endforeach

uninstalled_help = custom_target(
  output: 'uninstalled',
  command: [find_program('tools/lay-out.py'), meson.current_source_dir(), '@OUTPUT@'],
  depend_files: help_files,
  build_by_default: true,
)

draw_figures = executable(
  'draw-figures',
  'tools/draw-figures.c',
  'tools/figures.c',
  dependencies: ui_dep,
  build_by_default: false,
)
run_target(
  'help-figures',
  command: [find_program('tools/remake-figures.sh'), draw_figures, meson.current_source_dir() / 'C' / 'figures'],
)
