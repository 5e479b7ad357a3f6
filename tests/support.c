/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

#include "core/pw-notation.h"
#include "core/read/pw-reader.h"

PwPosition
test_position (const char *puzzle)
{
  g_autoptr (GError) error = NULL;
  PwPosition position;

  pw_notation_read_position (puzzle, &position, &error);
  g_assert_no_error (error);
  return position;
}

PwPuzzle
test_puzzle (const char *text)
{
  g_autoptr (GError) error = NULL;
  PwPuzzle puzzle;

  pw_puzzle_read (text, &puzzle, &error);
  g_assert_no_error (error);
  return puzzle;
}

PwScore
test_score (const PwRun *run)
{
  return pw_puzzle_score (&(PwPuzzle){ run->start }, run);
}

PwSharedRun
test_shared_run (PwRun run)
{
  return (PwSharedRun){ .puzzle.start = run.start, .run = run };
}

const PwLevel *
test_challenge (const char *id)
{
  const PwLevel *challenge = pw_pack_find_level (&pw_pack_challenges, id);

  g_assert_nonnull (challenge);
  return challenge;
}

PwRun
test_run (const char *puzzle, const char *jumps)
{
  g_autoptr (PwReadings) readings = pw_read_jumps (jumps, &(PwPuzzle){ test_position (puzzle) });

  if (readings->n_likely != 1)
    g_error ("%s: %s", puzzle, pw_reading_error_describe (&readings->error));
  return pw_readings_get (readings, 0)->run;
}

char *
test_summarise_readings (const PwReadings *readings)
{
  GString *summary = g_string_new (readings->n_likely > 1 ? "ambiguous: " : "");

  if (readings->n_likely == 0)
    {
      g_autofree char *cause = pw_reading_error_describe (&readings->error);

      g_string_append (summary, cause);
      if (readings->error_board != NULL)
        g_string_append_printf (summary, " on %s", readings->error_board->id);
    }

  for (guint i = 0; i < readings->n_likely; i++)
    {
      const PwReading *reading = pw_readings_get (readings, i);
      g_autofree char *puzzle = pw_puzzle_print (&reading->puzzle);
      g_autofree char *jumps = pw_notation_print_jumps (&reading->run);

      g_string_append_printf (summary, "%s%s%s%s", i > 0 ? " | " : "", puzzle,
                              *jumps != '\0' ? " " : "", jumps);
      if (reading->remark_line > 0)
        g_string_append_printf (summary, ", remark on line %d", reading->remark_line);
    }
  return g_string_free (summary, FALSE);
}

void
test_assert_reading (const char *text, const char *in_view, const char *expected)
{
  g_auto (PwPuzzle) puzzle = in_view != NULL ? test_puzzle (in_view) : (PwPuzzle){ 0 };
  g_autoptr (PwReadings) readings = pw_read (text, in_view != NULL ? &puzzle : NULL, NULL);
  g_autofree char *summary = test_summarise_readings (readings);

  if (!g_pattern_match_simple (expected, summary))
    {
      g_test_message ("\"%.2000s\" gave \"%s\", not \"%s\"", text, summary, expected);
      g_test_fail ();
    }
}

PwHole
test_hole (const PwBoard *board, const char *name)
{
  PwHole hole = pw_board_hole_named (board, name);

  g_assert_cmpint (hole, !=, PW_NO_HOLE);
  return hole;
}

GPtrArray *
test_load_table (const char *name)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "data", name, NULL), &text, NULL, &error);
  g_assert_no_error (error);

  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0' && **line != '#')
      g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  return rows;
}

PwPosition
test_random_start (const PwBoard *board, GRand *rand)
{
  PwPosition position = { .board = board };

  if (board->rules == PW_RULES_CLASSIC)
    return pw_position_full (board, g_rand_int_range (rand, 0, board->n_holes));

  PW_FOREACH_HOLE (hole, board->holes)
    {
      pw_position_set (&position, hole, g_rand_int_range (rand, 1, PW_N_COLOURS + 1));
      if (pw_rules_standing_lines (&position) != 0 || g_rand_int_range (rand, 0, 6) == 0)
        pw_position_set (&position, hole, PW_PEG_NONE);
    }
  return position;
}

PwRun
test_random_run (const PwPosition *start, GRand *rand)
{
  PwRun run = { .start = *start };
  PwPosition position = *start;
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  for (int n = pw_rules_list (&position, jumps); n > 0; n = pw_rules_list (&position, jumps))
    {
      run.jumps[run.n_jumps] = jumps[g_rand_int_range (rand, 0, n)];
      pw_rules_apply (&position, run.jumps[run.n_jumps++], NULL);
    }
  return run;
}

PwPosition
test_small_hop_position (GRand *rand)
{
  const PwBoard *board;
  PwPosition position;
  PwRun run;

  do
    board = pw_board_get (g_rand_int_range (rand, 0, pw_board_count ()));
  while (board->rules != PW_RULES_HOP);

  position = test_random_start (board, rand);
  run = test_random_run (&position, rand);
  for (int n = 1; n <= run.n_jumps && pw_position_count (&position) > 10; n++)
    position = pw_run_position_after (&run, n);
  return position;
}

GRand *
test_make_rand (void)
{
  const char *seed = g_getenv ("PEGWISE_SEED");

  return g_rand_new_with_seed (seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 1);
}

gboolean
test_count_down (gpointer asks_left)
{
  return --*(int *) asks_left <= 0;
}

PwScore
test_replay (const PwRun *run, const PwPosition *start)
{
  PwRun replay = { .start = *start };

  for (int i = 0; i < run->n_jumps; i++)
    g_assert_cmpint (pw_run_append (&replay, run->jumps[i].from, run->jumps[i].to), ==,
                     PW_JUMP_LEGAL);
  g_assert_true (pw_run_equal (&replay, run));
  return test_score (&replay);
}

void
test_assert_wins (const PwRun *run, const PwPosition *start, PwHole finish)
{
  PwScore score = test_replay (run, start);

  g_assert_cmpint (score.left, ==, 1);
  if (finish != PW_NO_HOLE)
    g_assert_cmpint (score.finish, ==, finish);
}
