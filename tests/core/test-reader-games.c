/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes random games in every naming and form amid prose, and reads them back. */

#include "core/read/pw-reader.h"
#include "core/solver/pw-solver.h"
#include "support.h"

#include <string.h>

#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

/* Fewer are too few to tell a foreign wording from prose. */
#define FEWEST_JUMPS 4

typedef enum
{
  LETTER_AND_ROW,
  FROM_ONE,
  FROM_ZERO,
  TWO_DIGITS,
  COLUMN_ROW_FROM_ZERO,
  ROW_COLUMN_FROM_ZERO,
  COLUMN_ROW_FROM_ONE,
  ROW_COLUMN_FROM_ONE,
  ALPHABET,
  MIRRORED,
  N_NAMINGS
} Naming;

/* F is from, V over, T to, and D or Y the direction in English or Turkish. */
static const char *const forms[] = {
  "F-T",
  "F → T",
  "F to T",
  "F->T",
  "F over V to T",
  "Peg F hops over V into T",
  "F over V",
  "F to T, removing V",
  "F to T remove V",
  "jump the peg in hole F into hole T",
  "F D",
  "F Y",
  "F numaralı taş T numaralı deliğe atlar",
  "F springt über V nach T",
};

static const char *const heads[] = { "", "", "N. ", "N) ", "N: ", "#N ", "Step N: ", "N ", "- " };
static const char *const gaps[] = { "\n", "\n", "\n\n", ", ", "; " };

static const char *const headings[] = {
  "",
  "My solution\n\n",
  "# How to win\nIt took me 3 days and 12 tries.\n\n",
  "Posted 2026-03-15 12:30\nI think a child could do it.\nHere it is:\n",
  "Çözüm\n(dün buldum, 20 dakika sürdü)\n\n",
};

static const char *const closings[] = {
  "",
  "\n\nThat's all.",
  "\n\nI hope it helps! It takes 31 jumps at most.",
  "\n\nİyi eğlenceler, 1 taş kalmalı.",
};

static void
append_hole (GString *text, const PwBoard *board, PwHole hole, Naming naming)
{
  int column = board->column[hole];
  int row = board->row[hole];
  int origin = naming == COLUMN_ROW_FROM_ONE || naming == ROW_COLUMN_FROM_ONE;

  if (naming == LETTER_AND_ROW)
    g_string_append (text, board->hole_name[hole]);
  else if (naming == FROM_ONE || naming == FROM_ZERO)
    g_string_append_printf (text, "%d", hole + (naming == FROM_ONE));
  else if (naming == TWO_DIGITS)
    g_string_append_printf (text, "%d%d", column + 1, row + 1);
  else if (naming == COLUMN_ROW_FROM_ZERO || naming == COLUMN_ROW_FROM_ONE)
    g_string_append_printf (text, "(%d,%d)", column + origin, row + origin);
  else if (naming == ROW_COLUMN_FROM_ZERO || naming == ROW_COLUMN_FROM_ONE)
    g_string_append_printf (text, "(%d, %d)", row + origin, column + origin);
  else if (naming == ALPHABET)
    g_string_append_c (text, (char) (hole < 26 ? 'A' + hole : 'a' + hole - 26));
  else
    g_string_append_c (text, "abcdefghijklmnopxPONMLKJIHGFEDCBA"[hole]);
}

static void
append_direction (GString *text, const PwBoard *board, PwJump jump, gboolean is_turkish)
{
  static const char *const words[2][2][3] = {
    { { "up", "", "down" }, { "left", "", "right" } },
    { { "yukarı", "", "aşağı" }, { "sola", "", "sağa" } },
  };
  int down = board->row[jump.over] - board->row[jump.from];
  int right = pw_cell_get_x (pw_board_cell_of (board, jump.over), board->grid)
              - pw_cell_get_x (pw_board_cell_of (board, jump.from), board->grid);

  g_string_append_printf (text, "%s%s%s", words[is_turkish][0][down + 1],
                          down != 0 && right != 0 ? "-" : "",
                          words[is_turkish][1][CLAMP (right, -1, 1) + 1]);
}

static char *
write_game (const PwRun *run, Naming naming, GRand *rand)
{
  const PwBoard *board = run->start.board;
  const char *gap = PICK (rand, gaps);
  const char *head = PICK (rand, heads);
  const char *form = PICK (rand, forms);
  g_autofree char *move =
      g_strconcat (*gap == '\n' || g_str_equal (head, "N. ") ? head : "", form, NULL);
  GString *text = g_string_new (PICK (rand, headings));

  for (int i = 0; i < run->n_jumps; i++)
    {
      PwJump jump = run->jumps[i];

      g_string_append (text, i > 0 ? gap : "");
      for (const char *at = move; *at != '\0'; at++)
        if (strchr ("FVT", *at) != NULL)
          append_hole (text, board,
                       *at == 'F'   ? jump.from
                       : *at == 'V' ? jump.over
                                    : jump.to,
                       naming);
        else if (*at == 'D' || *at == 'Y')
          append_direction (text, board, jump, *at == 'Y');
        else if (*at == 'N')
          g_string_append_printf (text, "%d", i + 1);
        else
          g_string_append_c (text, *at);
    }
  return g_string_free (g_string_append (text, PICK (rand, closings)), FALSE);
}

static Naming
pick_naming (const PwBoard *board, GRand *rand)
{
  for (;;)
    {
      Naming naming = g_rand_int_range (rand, 0, N_NAMINGS);

      if ((naming != MIRRORED || board == pw_board_lookup ("english"))
          && (naming != ALPHABET || board->n_holes <= 52)
          && (naming != TWO_DIGITS || MAX (board->n_columns, board->n_rows) <= 9))
        return naming;
    }
}

/* The place of @run or a mirror image of it, or -1. */
static int
find_game (const PwReadings *readings, const PwRun *run)
{
  for (guint i = 0; i < readings->all->len; i++)
    for (int symmetry = 0; symmetry < run->start.board->n_symmetries; symmetry++)
      {
        PwRun image = pw_run_transform (run, symmetry);

        if (pw_run_equal (&pw_readings_get (readings, i)->run, &image))
          return (int) i;
      }
  return -1;
}

static void
fail (const char *text, const PwRun *run, const PwReadings *readings)
{
  g_autofree char *start = pw_puzzle_print (&(PwPuzzle){ run->start });
  g_autofree char *summary = test_summarise_readings (readings);

  g_test_message ("%s\nis of %s, but was read as %s", text, start, summary);
  g_test_fail ();
}

static gboolean
have_same_holes (const PwRun *one, const PwRun *other)
{
  return one->start.pegs == other->start.pegs && one->n_jumps == other->n_jumps
         && one->start.board->n_holes == other->start.board->n_holes;
}

/* The game is always offered. Another is the clear first only if the very same text plays it to
 * its end, or if it is this game on the same holes with fewer lines. */
static void
test_on_unknown_boards (void)
{
  g_autoptr (GRand) rand = test_make_rand ();
  g_autoptr (PwSolver) solver = pw_solver_new ();
  int n_games = g_test_slow () ? 40000 : 3000;
  int n_clear = 0;

  for (int i = 0; i < n_games;)
    {
      const PwBoard *board = pw_board_get (g_rand_int_range (rand, 0, pw_board_count ()));
      PwPosition start = pw_position_full (board, g_rand_int_range (rand, 0, board->n_holes));
      g_autoptr (PwReadings) readings = NULL;
      g_autofree char *text = NULL;
      const PwReading *first;
      PwRun run;
      int place;

      if (board->rules == PW_RULES_HOP)
        continue;
      run = board->n_holes <= 21 && g_rand_boolean (rand)
                ? pw_solver_best (solver, &start, NULL).run
                : test_random_run (&start, rand);
      if (run.n_jumps < FEWEST_JUMPS)
        continue;

      i++;
      text = write_game (&run, pick_naming (board, rand), rand);
      readings = pw_read (text, NULL, NULL);
      place = find_game (readings, &run);
      first = place >= 0 ? pw_readings_get (readings, 0) : NULL;
      n_clear += place == 0 && readings->n_likely == 1;
      if (place < 0
          || (place >= (int) readings->n_likely && !have_same_holes (&first->run, &run)
              && !pw_puzzle_score (&first->puzzle, &first->run).over))
        fail (text, &run, readings);
    }
  g_test_message ("%d of %d games had one clear reading", n_clear, n_games);
  g_assert_cmpint (n_clear, >, n_games / 2);
}

static void
test_on_given_puzzles (void)
{
  g_autoptr (GRand) rand = test_make_rand ();

  for (int i = 0; i < (g_test_slow () ? 100000 : 6000);)
    {
      g_autoptr (PwBoard) board =
          g_rand_boolean (rand)
              ? test_random_shape (PW_MAX_HOLES, rand)
              : pw_board_ref (pw_board_get (g_rand_int_range (rand, 0, pw_board_count ())));
      PwPuzzle puzzle = { test_random_start (board, rand) };
      PwRun run = test_random_run (&puzzle.start, rand);
      g_autoptr (PwReadings) readings = NULL;
      g_autofree char *text = NULL;

      if (run.n_jumps < FEWEST_JUMPS)
        continue;

      i++;
      text = write_game (&run, pick_naming (board, rand), rand);
      readings = pw_read_jumps (text, &puzzle);
      if ((guint) find_game (readings, &run) >= readings->n_likely)
        fail (text, &run, readings);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader-games/on-unknown-boards", test_on_unknown_boards);
  g_test_add_func ("/reader-games/on-given-puzzles", test_on_given_puzzles);
  return g_test_run ();
}
