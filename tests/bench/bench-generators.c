/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long Remix and Endless take, in CPU time, and how near they come to the grade that they aim
 * at. Name "hop", "classic" or "endless" to run only that. */

#include "core/coach/pw-grade.h"
#include "core/generator/pw-endless.h"
#include "core/generator/pw-remix-classic.h"
#include "core/generator/pw-remix-hop.h"
#include "core/hop/pw-bank.h"
#include "core/hop/pw-hop-grader.h"
#include "samples.h"

#include <math.h>
#include <stdlib.h>

#define REMIXES_PER_SHAPE 40
#define REMIXES_PER_BAND 2
#define PUZZLES_PER_LEVEL 5
#define LEVELS_PER_ROW 10

typedef struct
{
  GArray *times;
  GArray *tries; /* the factor between the tries that the puzzle takes and those wished for */
  GArray *odds;  /* the same under random play */
} Row;

static Row
row_new (void)
{
  return (Row){ samples_new (), samples_new (), samples_new () };
}

static void
row_add (Row *self, double began, const PwPuzzle *puzzle, int aim)
{
  double ms = cpu_ms () - began;
  double factor = exp2 ((double) abs (pw_grade (puzzle).difficulty - aim) / PW_GRADE_DOUBLING);

  g_array_append_val (self->times, ms);
  g_array_append_val (self->tries, factor);
}

static void
print_and_free (GArray *samples, int n_decimals)
{
  guint places[] = { samples->len / 2, samples->len * 95 / 100, samples->len - 1 };

  g_array_sort (samples, compare_samples);
  for (gsize i = 0; i < G_N_ELEMENTS (places) && samples->len > 0; i++)
    g_print ("%8.*f", n_decimals, g_array_index (samples, double, places[i]));
  g_array_unref (samples);
}

static void
row_finish (Row *self, const char *name)
{
  g_print ("%-24s%6u", name, self->times->len);
  print_and_free (self->times, 0);
  print_and_free (self->tries, 2);
  print_and_free (self->odds, 1);
  g_print ("\n");
}

static void
bench_hop_shape (const PwBoard *board)
{
  Row row = row_new ();

  for (int day = 1; row.times->len < REMIXES_PER_SHAPE; day++)
    {
      PwDaily daily = pw_bank_get (day);
      PwHopGrade grade;
      double began, factor;
      PwRun remix;
      int aim;

      if (daily.solution.start.board != board)
        continue;

      aim = pw_grade (&(PwPuzzle){ daily.solution.start }).difficulty;
      began = cpu_ms ();
      pw_remix_hop (&daily.solution.start, day, NULL, &remix);
      row_add (&row, began, &(PwPuzzle){ remix.start }, aim);

      pw_hop_grade (&remix.start, G_MAXUINT, NULL, &grade);
      factor = (double) MAX (grade.odds, daily.odds) / (double) MIN (grade.odds, daily.odds);
      g_array_append_val (row.odds, factor);
    }
  row_finish (&row, board->id);
}

static void
bench_hop (void)
{
  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_HOP)
      bench_hop_shape (pw_board_get (i));
}

static void
bench_classic (void)
{
  static const char *const names[] = { "classic, easy", "classic, medium", "classic, hard" };

  for (PwDifficulty band = 0; band <= PW_DIFFICULTY_HARD; band++)
    {
      Row row = row_new ();

      for (int i = 0; i < pw_board_count () * REMIXES_PER_BAND; i++)
        {
          const PwBoard *board = pw_board_get (i / REMIXES_PER_BAND);
          double began = cpu_ms ();
          PwRun remix;

          if (board->rules != PW_RULES_CLASSIC)
            continue;

          pw_remix_classic (board, band, i, NULL, &remix);
          row_add (&row, began, &(PwPuzzle){ remix.start },
                   pw_remix_classic_wish (board, band, &(PwRandom){ i }).difficulty);
        }
      row_finish (&row, names[band]);
    }
}

/* As for one player, who is never dealt a puzzle twice. */
static void
bench_endless (void)
{
  PwSeen seen = { 0 };

  for (int first = 1; first < PW_ENDLESS_TOP_LEVEL; first += LEVELS_PER_ROW)
    {
      g_autofree char *name =
          g_strdup_printf ("endless, %d to %d", first, first + LEVELS_PER_ROW - 1);
      Row row = row_new ();

      for (int i = 0; i < LEVELS_PER_ROW * PUZZLES_PER_LEVEL; i++)
        {
          int level = first + i / PUZZLES_PER_LEVEL;
          double began = cpu_ms ();
          PwPuzzle puzzle;
          PwRun solution;

          pw_endless_make (level, &seen, first * 1000 + i, NULL, &solution);
          puzzle = pw_endless_get_puzzle (&solution);
          row_add (&row, began, &puzzle, pw_endless_get_difficulty (level));
          pw_seen_add (&seen, &puzzle.start);
        }
      row_finish (&row, name);
    }
}

int
main (int argc, char **argv)
{
  g_print ("Median, 95%% and worst. The target is 1000 ms.\n%-24s%6s%24s%24s%24s\n", "", "count",
           "ms", "factor in tries", "factor in odds");
  if (argc == 1 || g_str_equal (argv[1], "hop"))
    bench_hop ();
  if (argc == 1 || g_str_equal (argv[1], "classic"))
    bench_classic ();
  if (argc == 1 || g_str_equal (argv[1], "endless"))
    bench_endless ();
  return 0;
}
