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
    { "english", 33, 76, 8, "d4" },
    { "french", 37, 92, 8, "d3" },
    { "wiegleb", 45, 108, 8, "e5" },
    { "asymmetric", 39, 92, 2, "d5" },
    { "diamond-41", 41, 100, 8, "d2" },
    { "square-36", 36, 96, 8, "b2" },
    { "triangle-15", 15, 36, 6, "a1" },
    { "triangle-21", 21, 60, 6, "a1" },
    { "hexagon-37", 37, 138, 12, "c3" },
    { "think-and-jump", 37, 114, 12, "c3" },
    { "hop-hexagon", 19, 54, 12 },
    { "hop-donut", 18, 36, 12 },
    { "hop-triangle", 15, 36, 6 },
    { "hop-diamond", 16, 40, 4 },
    { "hop-star", 13, 30, 12 },
    { "triangle-10", 10, 18, 6, "a2" },
    { "triangle-28", 28, 90, 6, "a2" },
    { "triangle-36", 36, 126, 6, "a1" },
    { "diamond-13", 13, 32, 8, "c3" },
    { "diamond-25", 25, 96, 8, "d4" },
    { "english-diagonal", 33, 136, 8, "d4" },
    { "french-diagonal", 37, 168, 8, "d4" },
    { "diamond-32", 32, 72, 4, "d4" },
    { "trapezoid-12", 12, 24, 2, "c3" },
    { "rhombus-36", 36, 128, 4, "c3" },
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

static gboolean
has_stored_win (GPtrArray *rows, const PwPosition *start)
{
  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      PwRun run = test_run (row[0], row[2]);

      if (pw_position_equal (&run.start, start) && pw_run_count_left (&run) == 1)
        return TRUE;
    }
  return FALSE;
}

static void
test_usual_starts_can_be_won (void)
{
  g_autoptr (GPtrArray) rows = test_load_table ("solutions.tsv");

  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      {
        PwPosition start = test_position (pw_board_get (i)->id);

        if (!has_stored_win (rows, &start))
          g_test_fail_printf ("solutions.tsv has no win on %s", start.board->id);
      }
}

static void
test_one_board_for_each_shape (void)
{
  PwPosition first = test_position ("hex:xx/x.x/-xx");
  PwPosition shifted = test_position ("hex:/--xx/--.xx/---xx/");
  g_auto (PwPosition) square = test_position ("square:xx/x.x/-xx");

  g_assert_true (first.board == shifted.board && first.board != square.board);
  g_assert_true (test_position ("hex:./xx/xxx/xxxx").board == pw_board_lookup ("triangle-10"));
  g_assert_cmpint (pw_board_count_unlisted (), ==, 2);

  pw_position_clear (&first);
  g_assert_cmpint (pw_board_count_unlisted (), ==, 2);
  pw_position_clear (&shifted);
  g_assert_cmpint (pw_board_count_unlisted (), ==, 1);
}

static gpointer
hold_and_release (gpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (PwBoard) board = test_random_shape (4, rand);
      g_autoptr (PwBoard) again = pw_board_new (&board->shape);

      g_assert_true (again == board);
    }
  return NULL;
}

static void
test_threads_share_boards (void)
{
  GThread *other = g_thread_new ("other", hold_and_release, NULL);

  hold_and_release (NULL);
  g_thread_join (other);
  g_assert_cmpint (pw_board_count_unlisted (), ==, 0);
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
  g_test_add_func ("/board/usual-starts-can-be-won", test_usual_starts_can_be_won);
  g_test_add_func ("/board/one-board-for-each-shape", test_one_board_for_each_shape);
  g_test_add_func ("/board/threads-share-boards", test_threads_share_boards);
  g_test_add_func ("/board/symmetries-keep-jumps", test_symmetries_keep_jumps);
  g_test_add_func ("/board/centre", test_centre);
  g_test_add_func ("/board/classes-tell-finishes-apart", test_classes_tell_finishes_apart);
  return g_test_run ();
}
