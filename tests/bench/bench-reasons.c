/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many losses get a plain reason, and what it costs to look for one. See docs/losses.md. */

#include "core/coach/pw-grade.h"
#include "core/coach/pw-reason.h"
#include "core/hop/pw-hop-solver.h"
#include "core/solver/pw-solver.h"
#include "support.h"

#include <time.h>

static const char *const kind_names[PW_N_REASONS] = {
  "none",    "too few", "stranded", "no finisher", "out of reach",
  "colours", "corners", "no three", "no pop",
};

typedef struct
{
  int n_lost;
  int at_fatal_jump[PW_N_REASONS];
  int at_first[PW_N_REASONS];
  int n_before_end; /* games in which a reason shows while jumps remain */
  int n_jumps_waited;
  int n_asked;
  double total_ms;
  double most_ms;
} Tally;

static PwReasonKind
time_reason (const PwPuzzle *puzzle, Tally *tally)
{
  clock_t start = clock ();
  PwReason reason = pw_reason_find (puzzle, NULL);
  double ms = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  tally->n_asked++;
  tally->total_ms += ms;
  tally->most_ms = MAX (tally->most_ms, ms);
  return reason.kind;
}

static gboolean
is_winnable (PwSolver *solver, const PwPuzzle *puzzle)
{
  PwBest best;

  if (!pw_position_is_hop (&puzzle->start))
    return pw_solver_solve (solver, puzzle, NULL).verdict == PW_VERDICT_WINNABLE;

  best = pw_hop_solve (&puzzle->start, NULL);
  return pw_run_count_left (&best.run) == 0;
}

static void
add_game (PwSolver *solver, PwGoal goal, const PwRun *run, Tally *tally)
{
  PwReasonKind kinds[PW_MAX_RUN_JUMPS + 1] = { 0 };
  int fatal = run->n_jumps + 1;
  int first;

  for (int n = 0; n <= run->n_jumps; n++)
    kinds[n] = time_reason (&(PwPuzzle){ pw_run_position_after (run, n), goal }, tally);
  while (fatal > 0
         && !is_winnable (solver, &(PwPuzzle){ pw_run_position_after (run, fatal - 1), goal }))
    fatal--;
  if (fatal > run->n_jumps)
    return;

  for (first = fatal; first < run->n_jumps && kinds[first] == PW_REASON_NONE;)
    first++;
  tally->n_lost++;
  tally->at_fatal_jump[kinds[fatal]]++;
  tally->at_first[kinds[first]]++;
  tally->n_before_end += first < run->n_jumps;
  tally->n_jumps_waited += first - fatal;
}

static void
print_kinds (const char *moment, const int counts[PW_N_REASONS])
{
  g_print ("  %s:", moment);
  for (int kind = 0; kind < PW_N_REASONS; kind++)
    if (counts[kind] > 0)
      g_print (" %s %d;", kind_names[kind], counts[kind]);
  g_print ("\n");
}

/* Without a @text the puzzles are the first dailies. */
static void
measure (const char *text, int n_games, gboolean is_random)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (PwSolver) solver = pw_solver_new ();
  Tally tally = { 0 };

  for (int i = 1; i <= n_games; i++)
    {
      g_auto (PwPuzzle) puzzle = text != NULL ? test_puzzle (text) : pw_puzzle_new_daily (i);
      PwRun run = is_random ? test_random_game (&puzzle, rand) : pw_grade_play (&puzzle, i);

      add_game (solver, puzzle.goal, &run, &tally);
    }

  g_print ("%s%s: %d of %d games lost\n", text != NULL ? text : "dailies",
           is_random ? ", at random" : "", tally.n_lost, n_games);
  print_kinds ("at the fatal jump", tally.at_fatal_jump);
  print_kinds ("the first to show", tally.at_first);
  g_print ("  it shows before the end in %d, and %.1f jumps after the fatal one on average\n",
           tally.n_before_end, (double) tally.n_jumps_waited / MAX (tally.n_lost, 1));
  g_print ("  %d positions: %.2f ms of CPU on average, %.1f at most\n", tally.n_asked,
           tally.total_ms / tally.n_asked, tally.most_ms);
}

int
main (void)
{
  measure ("english=d4", 1000, FALSE);
  measure ("english=d4", 1000, TRUE);
  measure ("english", 1000, FALSE);
  measure ("triangle-15", 1000, FALSE);
  measure ("think-and-jump", 100, FALSE);
  measure (NULL, 300, FALSE);
  return 0;
}
