/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a contact sheet of odd shapes and patterns for each theme and style, to be judged by eye.
 */

#include "core/pw-puzzle.h"
#include "sheet.h"
#include "ui/board/pw-theme.h"

#include <stdlib.h>

#define CELL 300
#define THUMBNAIL 96
#define GAP 10
#define N_COLUMNS 6
#define ROW_HEIGHT (CELL + THUMBNAIL + 2 * GAP)

static const struct
{
  const char *puzzle;
  gboolean is_marked;
  gboolean is_lost;
} samples[] = {
  { "english=d2,c3,e3,b4,d4,f4,c5,e5,d6" },
  { "english-diagonal" },
  { "diagonal:--x/-.x./xx.xx/-x../--x=b2,c2,d4", .is_marked = TRUE },
  { "hexagon-37:..../.xxx./.x..x./..xx.x./.xx.../.x.../....=c3,d3,e4,e5,d5,c4" },
  { "square:x.xxxxx/xxxxx-x/xx---xx/xx---xx/xx-xxxx/xx-xxxx/xxxxx=a1,b1,a2" },
  { "square:xx." },
  { "square:xx.--x/x----x/x--x-x//-x---xx/--x--xx/---x", .is_lost = TRUE },
  { "hex:xxxx/x---x/x-x--x/x-----x/-x.xxxx//---xx--x/-----x" },
  { "hex:-x/xxxx/-x-x.x/-xxxx-x/---x--xx/---x-xxx=d5,d6" },
  { "diagonal:x-----x/-x-x-x/--x.x/-xx-xx/--xxx/-x-x-x/x-----x" },
  { "square:xxx.xxxxxxxxxxx/x-------------x/x/x/x---xxxxx/x---x---x/x---x-x-x/x---x---x/x---xxxxx/x/x/x/x/x-------------x/xxxxxx-------xx",
    .is_marked = TRUE },
  { "square:-xx-xx/xxxxxxx/xxx.xxx/xxxxxxx/-xxxxx/--xxx/---x=d4" },
  { "square:--x-x/-xxxxx/xx-x-xx/-xx.xx/xx-x-xx/-xxxxx/--x-x" },
  { "square:xxx-xxx/x.x-xxx/xxxxxxx/--x-x/xxxxxxx/xxx-xxx/xxx-xxx" },
  { "hex:xx.xxxxxxxxxxxx/x/x/x/x/x/x/x/x/x/x/x/x/x/xxxxxxxxxxxxxxx" },
  { "hop-donut:12./2121/..11/1122/212" },
  { "hop-star:./3231/122/3211/3" },
  { "diamond-25=d1,a4,g4,d7", .is_lost = TRUE },
};

static void
mark (PwScene *scene, const PwPosition *position)
{
  PW_FOREACH_HOLE (hole, position->pegs)
    if (pw_rules_landings (position, hole) != 0)
      {
        scene->landings = pw_rules_landings (position, hole);
        scene->marks.hint =
            pw_arrow_of (pw_board_find_jump (scene->board, hole, pw_holes_first (scene->landings)));
      }
  scene->cursor = MAX (pw_holes_first (scene->pattern), 0);
  scene->marks.shows_names = TRUE;
}

static void
draw_sample (cairo_t *cr, int index, const PwPalette *palette)
{
  int row = index / N_COLUMNS;
  int x = GAP + index % N_COLUMNS * (CELL + GAP);
  int y = GAP + row * ROW_HEIGHT;
  g_autoptr (GError) error = NULL;
  g_auto (PwPuzzle) puzzle = { 0 };
  PwScene scene;

  if (!pw_puzzle_read (samples[index].puzzle, &puzzle, &error))
    g_error ("%s: %s", samples[index].puzzle, error->message);

  pw_scene_init (&scene, &puzzle.start);
  scene.pattern = pw_goal_get_pattern (puzzle.goal);
  scene.target = pw_goal_get_target (puzzle.goal);
  sheet_draw (cr, &scene, palette, x + 30, y + CELL + GAP, THUMBNAIL);
  sheet_draw (cr, &scene, palette, x + 140, y + CELL + GAP, 64);
  sheet_draw (cr, &scene, palette, x + 220, y + CELL + GAP, 40);

  scene.marks.is_lost = samples[index].is_lost;
  if (samples[index].is_marked)
    mark (&scene, &puzzle.start);
  sheet_draw (cr, &scene, palette, x, y, CELL);
}

static gboolean
write_sheet (const char *folder, guint theme, PwStyle style)
{
  static const char *const names[] = { "light", "dark", "high-contrast", "dark-high-contrast" };
  g_autofree char *path =
      g_strdup_printf ("%s/%s-%s.png", folder, pw_theme_get_id (theme), names[style]);
  int n_samples = G_N_ELEMENTS (samples);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, GAP + N_COLUMNS * (CELL + GAP),
                                  GAP + (n_samples + N_COLUMNS - 1) / N_COLUMNS * ROW_HEIGHT);
  cairo_t *cr = cairo_create (image);
  PwPalette palette = pw_theme_get_palette (theme, style, NULL);
  double grey = (style & PW_STYLE_DARK) != 0 ? 0.14 : 0.98;
  cairo_status_t status;

  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_paint (cr);
  for (int i = 0; i < n_samples; i++)
    draw_sample (cr, i, &palette);
  status = cairo_surface_write_to_png (image, path);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return status == CAIRO_STATUS_SUCCESS;
}

int
main (int argc, char **argv)
{
  gboolean is_written = TRUE;

  if (argc != 2)
    {
      g_printerr ("Usage: draw-shapes FOLDER\n");
      return EXIT_FAILURE;
    }

  for (guint theme = 0; theme < pw_theme_count (); theme++)
    for (PwStyle style = 0; style < PW_N_STYLES; style++)
      is_written &= write_sheet (argv[1], theme, style);
  return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}
