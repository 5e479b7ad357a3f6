/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

static void
test_counts (void)
{
  static const struct
  {
    const char *id;
    int holes;
    int jumps;
    int symmetries;
    const char *start;
  } known[] = {
    { "english", 33, 76, 8, "d4" },      { "french", 37, 92, 8, "d3" },
    { "wiegleb", 45, 108, 8, "e5" },     { "asymmetric", 39, 92, 2, "d5" },
    { "diamond-41", 41, 100, 8, "d2" },  { "square-36", 36, 96, 8, "b2" },
    { "triangle-15", 15, 36, 6, "a1" },  { "triangle-21", 21, 60, 6, "a1" },
    { "hexagon-37", 37, 138, 12, "c3" }, { "think-and-jump", 37, 114, 12, "c3" },
    { "hop-hexagon", 19, 54, 12 },       { "hop-donut", 18, 36, 12 },
    { "hop-triangle", 15, 36, 6 },       { "hop-diamond", 16, 40, 4 },
    { "hop-star", 13, 30, 12 },
  };

  g_assert_cmpint (pw_board_count (), ==, G_N_ELEMENTS (known));
  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_lookup (known[i].id);

      g_assert_true (board == pw_board_get (i));
      g_assert_cmpint (board->n_holes, ==, known[i].holes);
      g_assert_cmpint (board->n_jumps, ==, known[i].jumps);
      g_assert_cmpint (board->n_symmetries, ==, known[i].symmetries);
      g_assert_cmpint (board->default_start, ==,
                       known[i].start != NULL ? test_hole (board, known[i].start) : PW_NO_HOLE);
    }
}

static void
test_symmetries_keep_jumps (void)
{
  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_get (i);

      for (int s = 0; s < board->n_symmetries; s++)
        for (int j = 0; j < board->n_jumps; j++)
          g_assert_nonnull (pw_board_find_jump (board, board->symmetry[s][board->jumps[j].from],
                                                board->symmetry[s][board->jumps[j].to]));
    }
}

static void
test_centre (void)
{
  const PwBoard *english = pw_board_lookup ("english");

  g_assert_cmpint (pw_board_centre (english), ==, test_hole (english, "d4"));
  g_assert_cmpint (pw_board_centre (pw_board_lookup ("square-36")), ==, PW_NO_HOLE);
}

static void
test_classes_tell_finishes_apart (void)
{
  PwPosition start = test_position ("english@d4");
  const PwBoard *board = start.board;
  g_autoptr (GString) finishes = g_string_new (NULL);

  PW_FOREACH_HOLE (hole, board->holes)
    if (pw_board_class_of (board, pw_holes_of (hole)) == pw_board_class_of (board, start.pegs))
      g_string_append (finishes, board->hole_name[hole]);
  g_assert_cmpstr (finishes->str, ==, "d1a4d4g4d7");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/counts", test_counts);
  g_test_add_func ("/board/symmetries-keep-jumps", test_symmetries_keep_jumps);
  g_test_add_func ("/board/centre", test_centre);
  g_test_add_func ("/board/classes-tell-finishes-apart", test_classes_tell_finishes_apart);
  return g_test_run ();
}
