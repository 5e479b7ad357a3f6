/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/share/pw-code-envelope.h"
#include "core/solver/pw-solver.h"
#include "support.h"

#include <string.h>

#define ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

static gboolean
same_shared_run (const PwSharedRun *a, const PwSharedRun *b)
{
  return pw_run_equal (&a->run, &b->run) && a->puzzle.daily == b->puzzle.daily
         && a->assisted == b->assisted && a->puzzle.goal.holes == b->puzzle.goal.holes
         && pw_position_equal (&a->puzzle.start, &b->puzzle.start);
}

static void
assert_opens_as (const char *code, const PwSharedRun *expected)
{
  g_auto (PwSharedRun) read = { 0 };

  g_assert_cmpint (pw_code_decode (code, &read), ==, PW_CODE_VALID);
  g_assert_true (same_shared_run (&read, expected));
}

static PwSharedRun
random_shared_run (int number, GRand *rand)
{
  const PwBoard *board = pw_board_get (number % pw_board_count ());
  PwPosition start = test_random_start (board, rand);
  PwSharedRun shared = { .assisted = g_rand_boolean (rand) };

  if (board->rules == PW_RULES_CLASSIC)
    {
      shared.puzzle.goal = pw_goal_new_target (g_rand_int_range (rand, PW_NO_HOLE, board->n_holes));
      while (g_rand_boolean (rand))
        pw_position_set (&start, g_rand_int_range (rand, 0, board->n_holes), PW_PEG_NONE);
    }

  shared.puzzle.start = start;
  shared.run = test_random_run (&start, rand);
  if (g_rand_boolean (rand))
    shared.run.n_jumps = g_rand_int_range (rand, 0, shared.run.n_jumps + 1);
  return shared;
}

static void
assert_table_holds (const char *name, guint least_rows)
{
  g_autoptr (GPtrArray) rows = test_load_table (name);

  g_assert_cmpuint (rows->len, >=, least_rows);
  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      PwRun run = test_run (row[1], row[4]);
      g_auto (PwSharedRun) shared = { { run.start }, run, g_str_equal (row[2], "yes") };
      g_autofree char *code = NULL;

      if (!g_str_equal (row[3], "-"))
        g_assert_true (pw_goal_read (row[3], run.start.board, &shared.puzzle.goal, NULL));
      code = pw_code_encode (&shared);
      assert_opens_as (row[0], &shared);
      g_assert_cmpstr (code, ==, row[0]);
    }
}

static void
test_released_codes (void)
{
  assert_table_holds ("codes.tsv", 17);
  assert_table_holds ("codes-after-1.0.tsv", 8);
}

/* The longest code of a won game: from one vacancy or two, and to a target or a pattern. */
static gsize
measure_whole_game (const PwPosition *start)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  PwRun win = pw_solver_solve (solver, &(PwPuzzle){ *start }, NULL).run;
  gsize longest = 0;

  g_assert_cmpint (pw_run_count_left (&win), ==, 1);
  for (int n_skipped = 0; n_skipped < 2; n_skipped++)
    for (int n_pegs = 1; n_pegs <= 2; n_pegs++)
      {
        PwRun run = { pw_run_position_after (&win, n_skipped) };
        g_autofree char *code = NULL;
        PwSharedRun shared;

        for (int i = n_skipped; i <= win.n_jumps - n_pegs; i++)
          pw_run_append (&run, win.jumps[i].from, win.jumps[i].to);
        shared = (PwSharedRun){ { run.start, pw_goal_new (pw_run_end (&run).pegs) }, run, TRUE };
        code = pw_code_encode (&shared);
        assert_opens_as (code, &shared);
        longest = MAX (longest, strlen (code));
      }
  return longest;
}

static void
test_forty_holes_fit (void)
{
  g_auto (PwPosition) start = test_position (
      "diagonal:----x/---xxx/--xxxxx/-xxxxxxx/xxxx.xxxx/-xxx-xxx/--xxxxx/---xxx/----x");

  g_assert_cmpint (start.board->n_holes, ==, 40);
  g_assert_cmpint (start.board->n_columns * start.board->n_rows, ==, 9 * 9);
  g_assert_cmpuint (measure_whole_game (&start), <=, 100);
}

static void
test_longest_code_fits (void)
{
  g_auto (PwPosition) start = test_position (
      "diagonal:xxxx/xxxxx/xx.xx/-xxxxx/--xxxxx/----xxx/----xxxx/-----xxxx/------xxxx/-------xxxx/"
      "--------xxxx/---------xxxx/----------xxxx/-----------xxxx/-----------xxxx");

  g_assert_cmpint (start.board->n_holes, ==, PW_MAX_HOLES);
  g_assert_cmpint (start.board->n_columns * start.board->n_rows, ==, PW_MAX_SPAN * PW_MAX_SPAN);
  g_assert_cmpuint (measure_whole_game (&start), ==, 155);
  g_assert_cmpuint (measure_whole_game (&start), <=, PW_CODE_MAX_LENGTH);
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 6000; i++)
    {
      PwSharedRun shared = random_shared_run (i, rand);
      g_autofree char *code = pw_code_encode (&shared);
      g_autofree char *followed = g_strdup_printf ("%s%c-_more", code, ALPHABET[i % 64]);

      assert_opens_as (code, &shared);
      assert_opens_as (followed, &shared);
      g_assert_cmpuint (pw_code_length (followed), ==, strlen (code));
    }
}

static void
test_twelve_moves_fit (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  PwPosition start = test_position ("hop-hexagon:123/3412/12.34/3412/123");
  PwSharedRun shared = { { start, .daily = PW_CODE_MAX_DAILY }, .assisted = TRUE };
  g_autofree char *code = NULL;

  while (shared.run.n_jumps != 12)
    shared.run = test_random_run (&start, rand);
  code = pw_code_encode (&shared);
  g_assert_cmpuint (strlen (code), <=, 44);
}

static void
test_daily_numbers (void)
{
  static const int days[] = { 1, 359, PW_BANK_SIZE, PW_BANK_SIZE + 1, 70000, PW_CODE_MAX_DAILY };

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      PwSharedRun shared = { pw_puzzle_new_daily (days[i]), pw_bank_get (days[i]).solution };
      g_autofree char *true_claim = pw_code_encode (&shared);
      g_autofree char *false_claim = NULL;

      assert_opens_as (true_claim, &shared);

      shared.run = pw_bank_get (days[i] + 1).solution;
      shared.puzzle.start = shared.run.start;
      false_claim = pw_code_encode (&shared);
      shared.puzzle.daily = 0;
      assert_opens_as (false_claim, &shared);
    }
}

/* A change may be harmless, as a letter added at the end is. */
static void
assert_no_other_run (const char *code,
                     gsize at,
                     gsize n_removed,
                     char added,
                     const PwSharedRun *run)
{
  g_autoptr (GString) changed =
      g_string_erase (g_string_new (code), (gssize) at, (gssize) n_removed);
  PwSharedRun read;

  if (added != '\0')
    g_string_insert_c (changed, (gssize) at, added);
  if (g_str_has_prefix (changed->str, code))
    assert_opens_as (changed->str, run);
  else
    g_assert_cmpint (pw_code_decode (changed->str, &read), !=, PW_CODE_VALID);
}

static void
test_one_character_changes (void)
{
  /* The closing zero stands for adding nothing. */
  static const char characters[] = ALPHABET " +/=.\xff";
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < 2 * pw_board_count (); i++)
    {
      PwSharedRun shared = random_shared_run (i, rand);
      g_autofree char *code = pw_code_encode (&shared);

      for (gsize at = 0; code[at] != '\0'; at++)
        for (gsize c = 0; c < sizeof characters; c++)
          {
            assert_no_other_run (code, at, 0, characters[c], &shared);
            assert_no_other_run (code, at, 1, characters[c], &shared);
          }
    }
}

static void
test_cut_off_or_damaged (void)
{
  PwSharedRun shared = test_shared_run (test_run ("english", "d2-d4 f3-d3"));
  g_autofree char *code = pw_code_encode (&shared);

  for (gsize at = strlen ("PEG1-"); code[at] != '\0'; at++)
    {
      g_autofree char *changed = g_strdup (code);

      /* The second character spells both size and board, and wrong in both it looks cut off. */
      for (const char *c = ALPHABET; *c != '\0' && at != strlen ("PEG1-") + 1; c++)
        {
          changed[at] = *c;
          if (*c != code[at])
            g_assert_cmpint (pw_code_decode (changed, &shared), ==, PW_CODE_DAMAGED);
        }
      changed[at] = '\0';
      g_assert_cmpint (pw_code_decode (changed, &shared), ==, PW_CODE_CUT_OFF);
    }
}

static void
test_prefixes (void)
{
  PwSharedRun shared;

  g_assert_cmpint (pw_code_decode ("PEG2-abc", &shared), ==, PW_CODE_NEWER);
  g_assert_cmpint (pw_code_decode ("PEG10-", &shared), ==, PW_CODE_NEWER);
  g_assert_cmpint (pw_code_decode ("PEG", &shared), ==, PW_CODE_CUT_OFF);
  g_assert_cmpint (pw_code_decode ("PEG0-abc", &shared), ==, PW_CODE_DAMAGED);
  g_assert_cmpint (pw_code_decode ("hello", &shared), ==, PW_CODE_DAMAGED);
}

static void
test_intact_but_wrong (void)
{
  static const struct
  {
    const char *what;
    PwCodeStatus status;
    PwCodeContents contents;
  } cases[] = {
    { "an unknown board", PW_CODE_NEWER, { 3, { 200, 8, 0 } } },
    { "an unknown flag", PW_CODE_NEWER, { 3, { 0, 8 | 32, 16 } } },
    { "an unknown grid", PW_CODE_NEWER, { 5, { 252, 8, 0x13, 7, 2 } } },
    { "nothing wrong", PW_CODE_VALID, { 6, { 255, 8, 0x13, 7, 2, 0 } } },
    { "no shape", PW_CODE_DAMAGED, { 4, { 255, 8, 0, 0 } } },
    { "no columns", PW_CODE_DAMAGED, { 5, { 255, 8, 0x30, 7, 2 } } },
    { "half a shape", PW_CODE_DAMAGED, { 4, { 255, 8, 0xff, 7 } } },
    { "two holes", PW_CODE_DAMAGED, { 5, { 255, 8, 0x13, 3, 0 } } },
    { "64 holes",
      PW_CODE_DAMAGED,
      { 12, { 255, 8, 0x88, 255, 255, 255, 255, 255, 255, 255, 255 } } },
    { "a hole past the last row", PW_CODE_DAMAGED, { 5, { 255, 8, 0x13, 15, 2 } } },
    { "a pattern of one hole", PW_CODE_DAMAGED, { 6, { 255, 24, 0x14, 15, 1, 2 } } },
    { "a pattern as large as the start", PW_CODE_DAMAGED, { 6, { 255, 24, 0x14, 15, 7, 2 } } },
    { "a pattern off the board", PW_CODE_DAMAGED, { 6, { 255, 24, 0x14, 15, 17, 2 } } },
    { "a pattern and a target", PW_CODE_DAMAGED, { 7, { 255, 28, 0x14, 15, 0, 3, 2 } } },
    { "a Peg Hop pattern", PW_CODE_DAMAGED, { 12, { 10, 16, 3, 0, 0, 11, 7 } } },
    { "a jump past the legal ones", PW_CODE_ILLEGAL_MOVE, { 6, { 255, 8, 0x13, 7, 2, 1 } } },
    { "a jump too many", PW_CODE_ILLEGAL_MOVE, { 8, { 255, 24, 0x14, 15, 12, 2, 0, 0 } } },
    { "nothing", PW_CODE_DAMAGED, { 0 } },
    { "no puzzle", PW_CODE_DAMAGED, { 2, { 0, 8 } } },
    { "a vacancy off the board", PW_CODE_DAMAGED, { 3, { 0, 8, 33 } } },
    { "a target off the board", PW_CODE_DAMAGED, { 4, { 0, 12, 99, 16 } } },
    { "a peg off the board", PW_CODE_DAMAGED, { 4, { 6, 0, 1, 128 } } },
    { "a fifth colour", PW_CODE_DAMAGED, { 7, { 14, 0, 125 } } },
    { "a standing line", PW_CODE_DAMAGED, { 9, { 10, 0, 31 } } },
    { "a Peg Hop target", PW_CODE_DAMAGED, { 10, { 10, 4 } } },
    { "a jump onto a peg", PW_CODE_ILLEGAL_MOVE, { 4, { 0, 8, 16, 0 } } },
    { "a jump that is none", PW_CODE_ILLEGAL_MOVE, { 4, { 0, 8, 16, 76 } } },
    { "a seventh direction", PW_CODE_ILLEGAL_MOVE, { 10, { 10, 0, 6, [9] = 6 } } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *code = pw_code_envelope_seal (&cases[i].contents);
      g_auto (PwSharedRun) shared = { 0 };
      PwCodeStatus status = pw_code_decode (code, &shared);

      if (status != cases[i].status)
        g_test_fail_printf ("%s: %s", cases[i].what, pw_code_status_describe (status));
    }
  g_assert_cmpint (pw_board_count_unlisted (), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/code/released", test_released_codes);
  g_test_add_func ("/code/round-trips", test_round_trips);
  g_test_add_func ("/code/twelve-moves-fit", test_twelve_moves_fit);
  g_test_add_func ("/code/forty-holes-fit", test_forty_holes_fit);
  g_test_add_func ("/code/longest-code-fits", test_longest_code_fits);
  g_test_add_func ("/code/daily-numbers", test_daily_numbers);
  g_test_add_func ("/code/one-character-changes", test_one_character_changes);
  g_test_add_func ("/code/cut-off-or-damaged", test_cut_off_or_damaged);
  g_test_add_func ("/code/prefixes", test_prefixes);
  g_test_add_func ("/code/intact-but-wrong", test_intact_but_wrong);
  return g_test_run ();
}
