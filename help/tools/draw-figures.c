/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws the help's pictures into a folder, with the game's own painter. It stops at any position,
 * jump or verdict that the rules and the solver do not bear out. */

#include "core/pw-notation.h"
#include "core/solver/pw-solver.h"
#include "figures.h"
#include "ui/board/pw-painter.h"
#include "ui/board/pw-theme.h"
#include "ui/play/pw-plan-wording.h"

#include <stdlib.h>

#define SCALE 2
#define GAP 12
#define GHOST_OPACITY 0.55
#define RED 1

static PwHole
read_hole (const PwBoard *board, const char *name)
{
  g_autoptr (GError) error = NULL;
  PwHole hole = name != NULL ? pw_notation_read_hole (board, name, &error) : PW_NO_HOLE;

  if (error != NULL)
    g_error ("%s", error->message);
  return hole;
}

static PwHoles
read_pattern (const PwBoard *board, const char *holes)
{
  g_autoptr (GError) error = NULL;
  PwGoal goal = { 0 };

  if (holes != NULL && !pw_goal_read (holes, board, &goal, &error))
    g_error ("%s", error->message);
  return pw_goal_get_pattern (goal);
}

static PwRun
read_jumps (const PwPosition *start, const char *jumps)
{
  PwRun run = { .start = *start };

  if (jumps != NULL && !pw_notation_read_jumps (jumps, &run))
    g_error ("%s: these are no legal jumps", jumps);
  return run;
}

static PwPosition
read_position (const Panel *panel)
{
  g_autoptr (GError) error = NULL;
  PwPosition start;
  PwRun run;

  if (!pw_notation_read_position (panel->puzzle, &start, &error))
    g_error ("%s: %s", panel->puzzle, error->message);
  run = read_jumps (&start, panel->played);
  return pw_run_end (&run);
}

static PwArrow
read_arrow (const PwPosition *position, const char *jump)
{
  PwRun run = read_jumps (position, jump);

  return pw_arrow_of (run.n_jumps > 0 ? &run.jumps[0] : NULL);
}

static gboolean
wins (PwSolver *solver, PwPosition position, PwJump jump)
{
  pw_rules_apply (&position, jump, NULL);
  return pw_solver_solve (solver, &(PwPuzzle){ position }, NULL).verdict == PW_VERDICT_WINNABLE;
}

static void
add_arrows (PwMarks *marks, const Panel *panel, const PwPosition *position, PwSolver *solver)
{
  marks->hint = read_arrow (position, panel->next);
  marks->fatal = read_arrow (position, panel->fatal);

  if (marks->fatal.is_shown
      && (wins (solver, *position, marks->fatal.jump)
          || !wins (solver, *position, marks->hint.jump)))
    g_error ("%s: %s should lose and %s should win", panel->puzzle, panel->fatal, panel->next);

  if (marks->hint.is_shown)
    {
      PwPosition after = *position;
      PwPops pops;

      pw_rules_apply (&after, marks->hint.jump, &pops);
      marks->flagged = pops.all;
    }
}

static void
add_selection (PwScene *scene, const Panel *panel, const PwPosition *position, PwSolver *solver)
{
  scene->selection = read_hole (scene->board, panel->selected);
  if (scene->selection == PW_NO_HOLE)
    return;

  scene->sprites[scene->selection].lift = 1;
  scene->landings = pw_rules_landings (position, scene->selection);
  if (scene->landings == 0)
    g_error ("%s: the peg in %s cannot move", panel->puzzle, panel->selected);

  PW_FOREACH_HOLE (hole, panel->judges_landings ? scene->landings : 0)
    if (wins (solver, *position, *pw_board_find_jump (scene->board, scene->selection, hole)))
      scene->marks.winning |= pw_holes_of (hole);
    else
      scene->marks.losing |= pw_holes_of (hole);
}

static void
add_package (PwMarks *marks, const Panel *panel, const PwPosition *position)
{
  PwPosition start = read_position (&(Panel){ panel->puzzle });
  PwRun run = read_jumps (&start, panel->plan);
  PwPlan plan = pw_plan_new (&run);
  int index = pw_plan_locate (&plan, position, NULL);

  if (index < 0 || plan.steps[index].kind == PW_PACKAGE_NONE)
    g_error ("%s: no package is under way", panel->plan);
  pw_plan_wording_mark (&plan.steps[index], position, marks);
}

static void
compose (PwScene *scene, const Panel *panel, PwSolver *solver)
{
  PwPosition position = read_position (panel);

  if (panel->edited != NULL)
    pw_position_set (&position, read_hole (position.board, panel->edited), RED);

  pw_scene_init (scene, &position);
  scene->marks.flagged = pw_rules_standing_lines (&position);
  scene->cursor = read_hole (scene->board, panel->cursor);
  scene->target = read_hole (scene->board, panel->target);
  scene->pattern = read_pattern (scene->board, panel->pattern);
  scene->marks.shows_names = panel->shows_names;
  scene->marks.overlay = panel->overlay;
  if (panel->shows_finishes)
    scene->marks.finishes = pw_solver_finishes (solver, &position, NULL).reachable;

  if (panel->plan != NULL)
    add_package (&scene->marks, panel, &position);

  add_arrows (&scene->marks, panel, &position, solver);
  add_selection (scene, panel, &position, solver);
}

/* Plain wood, which makes the files much smaller. */
static PwPalette
make_palette (void)
{
  PwPalette palette = pw_theme_get_palette (pw_theme_find ("wood"), PW_STYLE_LIGHT, NULL);

  palette.plate_dark = palette.plate_light;
  palette.grain.alpha = 0;
  return palette;
}

static void
draw_figure (const Figure *figure, const char *path, PwSolver *solver)
{
  int stride = figure->panel_size + GAP;
  PwCanvas *canvas = pw_canvas_new ();
  PwPalette palette = make_palette ();
  cairo_surface_t *image;
  cairo_status_t status;
  int n_panels = 1;
  int n_columns;
  int n_rows;
  cairo_t *cr;

  while (n_panels < MAX_PANELS && figure->panels[n_panels].puzzle != NULL)
    n_panels++;
  n_rows = n_panels == MAX_PANELS ? 2 : 1;
  n_columns = n_panels / n_rows;

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SCALE * (n_columns * stride - GAP),
                                      SCALE * (n_rows * stride - GAP));
  cr = cairo_create (image);
  cairo_scale (cr, SCALE, SCALE);

  for (int i = 0; i < n_panels; i++)
    {
      int row = i / n_columns;
      PwGeometry geometry;
      PwScene scene;

      compose (&scene, &figure->panels[i], solver);
      geometry = pw_geometry_fit (scene.board, figure->panel_size, figure->panel_size);
      geometry.origin.x += i % n_columns * stride;
      geometry.origin.y += row * stride;
      cairo_push_group (cr);
      pw_draw_scene (canvas, cr, &scene, &geometry, &palette, SCALE);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, figure->panels[i].is_ghost ? GHOST_OPACITY : 1);
    }

  status = cairo_surface_write_to_png (image, path);
  if (status != CAIRO_STATUS_SUCCESS)
    g_error ("%s: %s", path, cairo_status_to_string (status));

  cairo_destroy (cr);
  cairo_surface_destroy (image);
  pw_canvas_free (canvas);
}

int
main (int argc, char **argv)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  gsize n_figures;
  const Figure *figures = figures_list (&n_figures);

  if (argc != 2)
    {
      g_printerr ("Usage: draw-figures FOLDER\n");
      return EXIT_FAILURE;
    }

  for (gsize i = 0; i < n_figures; i++)
    {
      g_autofree char *path = g_strconcat (argv[1], "/", figures[i].name, ".png", NULL);

      draw_figure (&figures[i], path, solver);
    }
  return EXIT_SUCCESS;
}
