core_sources = files(
  'coach/pw-grade.c',
  'coach/pw-package-search.c',
  'coach/pw-package.c',
  'coach/pw-par.c',
  'coach/pw-plan.c',
  'coach/pw-planner.c',
  'coach/pw-reach.c',
  'coach/pw-reason.c',
  'generator/pw-aim.c',
  'generator/pw-bank-maker.c',
  'generator/pw-classic-hunt.c',
  'generator/pw-cluster.c',
  'generator/pw-endless.c',
  'generator/pw-hop-hunt.c',
  'generator/pw-level-drafter.c',
  'generator/pw-level-maker.c',
  'generator/pw-recipe.c',
  'generator/pw-remix-classic.c',
  'generator/pw-remix-hop.c',
  'generator/pw-remix-shape.c',
  'generator/pw-seen.c',
  'hop/pw-bank-proof.c',
  'hop/pw-bank.c',
  'hop/pw-hop-grader.c',
  'hop/pw-hop-set.c',
  'hop/pw-hop-solver.c',
  'hop/pw-hop-space.c',
  'packs/pw-challenges.c',
  'packs/pw-pack.c',
  'pw-board-builder.c',
  'pw-board-catalogue.c',
  'pw-board-pool.c',
  'pw-board.c',
  'pw-calendar.c',
  'pw-goal.c',
  'pw-grid.c',
  'pw-jump-reader.c',
  'pw-notation.c',
  'pw-position-reader.c',
  'pw-position.c',
  'pw-puzzle.c',
  'pw-rules.c',
  'pw-run.c',
  'pw-shape.c',
  'pw-text.c',
  'share/pw-code-envelope.c',
  'share/pw-code-finder.c',
  'share/pw-code.c',
  'share/pw-pop-line.c',
  'share/pw-thread-name.c',
  'share/pw-thread.c',
  'solver/pw-analysis.c',
  'solver/pw-beam.c',
  'solver/pw-central.c',
  'solver/pw-count.c',
  'solver/pw-dead-ends.c',
  'solver/pw-graph.c',
  'solver/pw-prover.c',
  'solver/pw-search-layer.c',
  'solver/pw-shortest.c',
  'solver/pw-sieve.c',
  'solver/pw-simplex.c',
  'solver/pw-solver.c',
  'solver/pw-space.c',
  'solver/pw-spread.c',
)

compile_pack = find_program(meson.project_source_root() / 'build-aux' / 'compile-pack.py')
foreach pack : ['challenges', 'journey']
  core_sources += custom_target(
    input: meson.project_source_root() / 'data' / 'packs' / pack + '.pack',
    output: 'pw-pack-@BASENAME@.c',
    command: [compile_pack, '@INPUT@'],
    capture: true,
  )
endforeach

core_lib = static_library(
  'pegwise-core',
  core_sources,
  include_directories: src_include,
  dependencies: [glib_dep, math_dep],
)

# The table is made by the core's own search, so it is a library beside the core.
make_central_table = executable(
  'make-central-table',
  meson.project_source_root() / 'build-aux' / 'make-central-table.c',
  link_with: core_lib,
  include_directories: src_include,
  dependencies: glib_dep,
)

central_table_lib = static_library(
  'pegwise-central-table',
  custom_target(output: 'pw-central-table.c', command: make_central_table, capture: true),
  include_directories: src_include,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: [core_lib, central_table_lib],
  include_directories: src_include,
  dependencies: [glib_dep, math_dep],
)
