/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/share/pw-pop-line.h"
#include "support.h"

static void
test_sizes (void)
{
  static const char *const cases[][3] = {
    { "hop-hexagon:1.2/..2./12.11/.12./.1.", "", "" },
    { "hop-hexagon:.../..../12.../..../...", "a3-c3", "▫️" },
    { "hop-hexagon:.../..../12.11/..../...", "a3-c3", "💨" },
    { "hop-hexagon:.../..../12.11/.1../...", "a3-c3", "💣" },
    { "hop-hexagon:1.2/..2./12.11/.12./.1.", "a3-c3", "💣" },
    { "hop-hexagon:.../...1/12.11/.12./.1.", "a3-c3", "🌪️" },
    { "hop-hexagon:23./..../12.11/..../...", "a1-c1 a3-c3", "▫️💨" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PwRun run = test_run (cases[i][0], cases[i][1]);
      g_autofree char *line = pw_pop_line_print (&run);

      g_assert_cmpstr (line, ==, cases[i][2]);
    }
}

/* The same game, turned and in other colours, reads the same. */
static void
test_tells_no_hole_or_colour (void)
{
  for (int day = 1; day <= 50; day++)
    {
      PwRun run = pw_bank_get (day).solution;
      const PwBoard *board = run.start.board;
      int symmetry = board->n_symmetries - 1;
      PwPosition turned = pw_position_transform (&run.start, symmetry);
      PwRun image = { turned };
      g_autofree char *line = pw_pop_line_print (&run);
      g_autofree char *other = NULL;

      for (int i = 0; i < PW_N_COLOURS; i++)
        image.start.coloured[i] = turned.coloured[(i + 1) % PW_N_COLOURS];
      for (int i = 0; i < run.n_jumps; i++)
        pw_run_append (
            &image,
            pw_holes_first (pw_board_transform (board, symmetry, pw_holes_of (run.jumps[i].from))),
            pw_holes_first (pw_board_transform (board, symmetry, pw_holes_of (run.jumps[i].to))));
      other = pw_pop_line_print (&image);
      g_assert_cmpstr (line, ==, other);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pop-line/sizes", test_sizes);
  g_test_add_func ("/pop-line/tells-no-hole-or-colour", test_tells_no_hole_or_colour);
  return g_test_run ();
}
