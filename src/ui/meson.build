subdir('board')
subdir('sound')

ui_sources = files(
  'archive/pw-archive-dialog.c',
  'archive/pw-date-wording.c',
  'archive/pw-day-button.c',
  'archive/pw-statistics-dialog.c',
  'dialogs/pw-about-dialog.c',
  'dialogs/pw-challenges-dialog.c',
  'dialogs/pw-games-dialog.c',
  'dialogs/pw-picker-dialog.c',
  'dialogs/pw-preferences-dialog.c',
  'dialogs/pw-shortcuts-dialog.c',
  'dialogs/pw-start-chooser.c',
  'dialogs/pw-tiles.c',
  'help/pw-help-page.c',
  'help/pw-help-reader.c',
  'help/pw-help.c',
  'help/pw-mallard.c',
  'make/pw-colour-button.c',
  'make/pw-editor-view.c',
  'make/pw-make-actions.c',
  'make/pw-new-puzzle-dialog.c',
  'make/pw-puzzles-dialog.c',
  'play/pw-game-actions.c',
  'play/pw-ghost-strip.c',
  'play/pw-lesson-view.c',
  'play/pw-play-view.c',
  'play/pw-play-wording.c',
  'play/pw-result-card.c',
  'play/pw-review-view.c',
  'pw-action.c',
  'pw-awards.c',
  'pw-button-row.c',
  'pw-compat.c',
  'pw-histogram.c',
  'pw-presenter.c',
  'pw-row-list.c',
  'pw-shortcuts.c',
  'pw-widgets.c',
  'pw-window-actions.c',
  'pw-window-content.c',
  'pw-window.c',
  'pw-wording.c',
  'share/pw-leaderboard-view.c',
  'share/pw-run-card.c',
  'share/pw-run-removal.c',
  'share/pw-run-store-view.c',
  'share/pw-share-actions.c',
  'share/pw-share-wording.c',
  'share/pw-text-intake.c',
)

ui_resources = gnome.compile_resources(
  'pw-resources',
  'pegwise.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data' / 'icons'],
  c_name: 'pw',
)

ui_deps = [
  model_dep,
  sound_dep,
  dependency('gio-unix-2.0', include_type: 'system'),
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('pegwise-ui', ui_sources, board_sources, ui_resources, dependencies: ui_deps),
  dependencies: ui_deps,
)
