/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a contact sheet of every theme for each style, to be judged by eye. */

#include "sheet.h"
#include "ui/board/pw-theme.h"

#include <stdlib.h>

#define CELL 290
#define GAP 10
#define N_COLUMNS 10

static PwHoles
holes_named (const PwBoard *board, const char *names)
{
  g_auto (GStrv) split = g_strsplit (names, " ", -1);
  PwHoles holes = 0;

  for (char **name = split; *name != NULL; name++)
    holes |= pw_holes_of (pw_board_hole_named (board, *name));
  return holes;
}

static PwScene
make_scene (const char *id, const char *empty)
{
  PwPosition position = { pw_board_lookup (id) };
  PwScene scene;

  PW_FOREACH_HOLE (hole, position.board->holes & ~holes_named (position.board, empty))
    pw_position_set (&position, hole,
                     pw_position_is_hop (&position) ? 1 + hole % PW_N_COLOURS : PW_PEG_PLAIN);
  pw_scene_init (&scene, &position);
  return scene;
}

static void
lift (PwScene *scene, const char *name, const char *landings)
{
  scene->selection = pw_board_hole_named (scene->board, name);
  scene->sprites[scene->selection].lift = 1;
  scene->landings = holes_named (scene->board, landings);
}

static PwArrow
make_arrow (const PwBoard *board, const char *from, const char *to)
{
  return pw_arrow_of (pw_board_find_jump (board, pw_board_hole_named (board, from),
                                          pw_board_hole_named (board, to)));
}

static PwScene
make_package (const char *empty, const char *block, const char *helper, const char *gaps)
{
  PwScene scene = make_scene ("english", empty);

  scene.marks.block = holes_named (scene.board, block);
  scene.marks.helper = holes_named (scene.board, helper);
  scene.marks.gaps = holes_named (scene.board, gaps);
  scene.marks.dimmed = scene.board->holes & ~(scene.marks.block | scene.marks.helper);
  return scene;
}

static void
make_scenes (PwScene scenes[N_COLUMNS - 1])
{
  PwScene *scene = scenes;

  *scene = make_scene ("english", "d4 d2 b4 f4 d6 e1 g3");
  lift (scene, "d4", "d2 b4 f4 d6");
  scene->sprites[scene->selection].peg = PW_PEG_PLAIN;
  scene->marks.winning = holes_named (scene->board, "b4 f4");
  scene->marks.off_target = holes_named (scene->board, "f4");
  scene->marks.losing = holes_named (scene->board, "d6");
  scene->target = pw_board_hole_named (scene->board, "g3");

  *++scene = make_scene ("english", "d4 c3 e1");
  scene->marks = (PwMarks){ .hint = make_arrow (scene->board, "d6", "d4"),
                            .fatal = make_arrow (scene->board, "a3", "c3"),
                            .shows_names = TRUE };

  *++scene = make_package ("b3 c3 d3 e3 e4 e5 d4", "c1 d1 e1 c2 d2 e2", "c4", "c3");
  *++scene = make_package ("c6 d4 b3 c3", "a3 a4 a5 b5 c5 d5", "c4", "c6");

  *++scene = make_scene ("english", "d1 c2 d2 c3 d3 d4 b3 a3 c4");
  scene->marks.blamed = holes_named (scene->board, "c1 f5");
  scene->marks.ringed = holes_named (scene->board, "d6 d4");

  *++scene = make_scene ("think-and-jump", "c3 d5");
  scene->marks.movable = holes_named (scene->board, "a3 b3 e5");
  scene->target = pw_board_hole_named (scene->board, "c3");

  *++scene = make_scene ("triangle-15", "a1 b3 a4 c5 d4");
  scene->marks.is_lost = TRUE;

  *++scene = make_scene ("hop-hexagon", "c3 a3 c5");
  lift (scene, "a1", "a3 c3");
  scene->marks.hint = make_arrow (scene->board, "e5", "c5");
  scene->marks.flagged = holes_named (scene->board, "d3 e3");

  *++scene = make_scene ("hop-hexagon", "");
  PW_FOREACH_HOLE (hole, scene->board->holes)
    scene->sprites[hole].peg = PW_PEG_NONE;
  scene->marks.is_crowned = TRUE;
  scene->pop_count = (PwPopCount){ 7, pw_point_of_hole (scene->board, 1), 1 };
}

static void
draw_row (cairo_t *cr, const PwPalette *palette, int y)
{
  PwScene scenes[N_COLUMNS - 1];
  PwScene english = make_scene ("english", "d4");
  PwScene hop = make_scene ("hop-hexagon", "c3 a3");
  PwScene won = english;
  int x = GAP;

  make_scenes (scenes);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++, x += CELL + GAP)
    sheet_draw (cr, &scenes[i], palette, x, y, CELL);

  PW_FOREACH_HOLE (hole, won.board->holes)
    won.sprites[hole].peg = hole == pw_board_centre (won.board) ? PW_PEG_PLAIN : PW_PEG_NONE;
  won.marks.is_crowned = TRUE;
  sheet_draw (cr, &english, palette, x, y, 120);
  sheet_draw (cr, &hop, palette, x + 130, y, 120);
  sheet_draw (cr, &english, palette, x, y + 130, 64);
  sheet_draw (cr, &hop, palette, x, y + 210, 64);
  sheet_draw (cr, &english, palette, x + 72, y + 144, 36);
  sheet_draw (cr, &hop, palette, x + 72, y + 224, 36);
  sheet_draw (cr, &won, palette, x + 120, y + 122, 170);
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "light", "dark", "high-contrast", "dark-high-contrast" };
  gboolean is_written = TRUE;

  if (argc != 2)
    {
      g_printerr ("Usage: draw-themes FOLDER\n");
      return EXIT_FAILURE;
    }

  for (PwStyle style = 0; style < PW_N_STYLES; style++)
    {
      g_autofree char *path = g_strconcat (argv[1], "/", names[style], ".png", NULL);
      cairo_surface_t *image =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, GAP + N_COLUMNS * (CELL + GAP),
                                      GAP + pw_theme_count () * (CELL + GAP));
      cairo_t *cr = cairo_create (image);
      double grey = (style & PW_STYLE_DARK) != 0 ? 0.14 : 0.98;

      cairo_set_source_rgb (cr, grey, grey, grey);
      cairo_paint (cr);
      for (guint theme = 0; theme < pw_theme_count (); theme++)
        {
          PwPalette palette = pw_theme_get_palette (theme, style, NULL);

          draw_row (cr, &palette, GAP + theme * (CELL + GAP));
        }
      is_written &= cairo_surface_write_to_png (image, path) == CAIRO_STATUS_SUCCESS;
      cairo_destroy (cr);
      cairo_surface_destroy (image);
    }
  return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}
