/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the first answer to a nudge, each time from a new coach that knows nothing, and counts how
 * often its plan is in packages. */

#include "core/coach/pw-package-search.h"
#include "model/coach/pw-coach.h"
#include "samples.h"
#include "support.h"

#include <stdio.h>

#define N_GAMES 12
#define UNAVOIDABLE_LOOSE 2

typedef struct
{
  GArray *times;
  double worst;
  char *slowest;
  int n_winnable;
  int n_allowing; /* a game of packages, by a search with no limit */
  int n_whole;    /* of those, the ones that got one */
  int n_with_any;
  int n_outlined;
} Tally;

static gboolean
has_first_answer (PwCoach *coach)
{
  return pw_coach_has_answered (coach)
         || (pw_coach_get_survey (coach)->needs_par && pw_coach_get_advice (coach) != NULL);
}

static void
count_packages (Tally *tally, PwCoach *coach)
{
  PwPuzzle puzzle = pw_coach_get_question (coach);
  g_autoptr (GArray) packages = pw_package_list (puzzle.start.board);
  PwPlan plan = pw_plan_new (&pw_coach_get_advice (coach)->line);
  int n_packages = pw_plan_count_packages (&plan);
  gboolean is_outlined = pw_coach_get_step (coach)->kind != PW_PACKAGE_NONE;
  PwRun run;

  tally->n_winnable++;
  tally->n_with_any += n_packages > 0 || is_outlined;
  tally->n_outlined += is_outlined;
  if (plan.run.n_jumps > UNAVOIDABLE_LOOSE
      && pw_package_search (&puzzle, packages, UNAVOIDABLE_LOOSE, NULL, &run))
    {
      tally->n_allowing++;
      tally->n_whole += plan.n_steps - n_packages <= UNAVOIDABLE_LOOSE;
    }
}

static void
nudge (Tally *tally, const PwPuzzle *puzzle, const PwRun *played)
{
  PwGameState state = pw_game_state_new_for_run (puzzle, played);
  g_autoptr (PwGame) game = pw_game_new (&state);
  PwCoach *coach;
  double ms = cpu_ms ();

  if (pw_game_is_over (game))
    return;

  coach = pw_coach_new (game);
  pw_coach_nudge (coach);
  while (!has_first_answer (coach))
    g_main_context_iteration (NULL, TRUE);
  ms = cpu_ms () - ms;

  g_array_append_val (tally->times, ms);
  if (ms > tally->worst)
    {
      tally->worst = ms;
      g_free (tally->slowest);
      tally->slowest = g_strdup_printf (
          "%s, jump %d", puzzle->level != NULL ? puzzle->level->id : puzzle->start.board->id,
          played->n_jumps);
    }
  if (puzzle->level == NULL && pw_coach_get_step (coach) != NULL)
    count_packages (tally, coach);

  /* The searches that it abandons must not be charged to the next one. */
  g_object_unref (coach);
  do
    {
      ms = cpu_ms ();
      g_usleep (2000);
    }
  while (cpu_ms () - ms > 0.5);
}

static void
report (const char *name, Tally *tally)
{
  const double *times = (const double *) tally->times->data;
  guint n = tally->times->len;

  g_array_sort (tally->times, compare_samples);
  printf ("%-26s %5u %7.1f %7.1f %7.1f  %s\n", name, n, times[n / 2], times[n * 95 / 100],
          tally->worst, tally->slowest);
  if (tally->n_winnable > 0)
    printf (
        "  %d of the %d that allow a game of packages got one; of all %d, %d plans have a package and %d begin with one\n",
        tally->n_whole, tally->n_allowing, tally->n_winnable, tally->n_with_any, tally->n_outlined);
  g_array_unref (tally->times);
  g_free (tally->slowest);
}

/* Each jump is drawn from those that are shown to win. */
static PwRun
play_to_win (PwSolver *solver, const PwPuzzle *puzzle, GRand *rand)
{
  PwRun run = { puzzle->start };

  while (pw_run_count_left (&run) > 1)
    {
      PwPuzzle rest = { pw_run_end (&run), puzzle->goal };
      PwJump jump = test_random_run (&rest.start, rand).jumps[0];

      pw_rules_apply (&rest.start, jump, NULL);
      if (pw_solver_solve (solver, &rest, NULL).verdict == PW_VERDICT_WINNABLE)
        run.jumps[run.n_jumps++] = jump;
    }
  return run;
}

/* The first @n_jumps of @run, and then @n_more random ones. */
static PwRun
stray (const PwPuzzle *puzzle, const PwRun *run, int n_jumps, int n_more, GRand *rand)
{
  PwRun strayed = pw_run_slice (run, 0, n_jumps);
  PwRun rest = test_random_game (&(PwPuzzle){ pw_run_end (&strayed), puzzle->goal }, rand);

  rest.n_jumps = MIN (rest.n_jumps, n_more);
  pw_run_extend (&strayed, &rest);
  return strayed;
}

static void
time_english (GRand *rand)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  PwPuzzle puzzle = test_puzzle ("english");
  PwPuzzle central = test_puzzle ("english=d4");
  Tally won = { samples_new () };
  Tally lost = { samples_new () };

  for (int i = 0; i < N_GAMES; i++)
    {
      PwRun run = play_to_win (solver, &central, rand);

      for (int n = 0; n < run.n_jumps; n++)
        {
          PwRun played = pw_run_slice (&run, 0, n);
          PwRun strayed = stray (&central, &run, n, 1 + i % 4, rand);

          nudge (&won, &puzzle, &played);
          if (pw_solver_solve (solver, &(PwPuzzle){ pw_run_end (&strayed), central.goal }, NULL)
                  .verdict
              == PW_VERDICT_LOST)
            nudge (&lost, &puzzle, &strayed);
        }
    }
  report ("English, winnable", &won);
  report ("English, lost", &lost);
}

static void
time_other_starts (void)
{
  const PwBoard *board = pw_board_lookup ("english");
  Tally tally = { samples_new () };

  PW_FOREACH_HOLE (hole, board->holes)
    {
      PwPuzzle puzzle = { pw_position_full (board, hole) };

      nudge (&tally, &puzzle, &(PwRun){ puzzle.start });
    }
  report ("English, every start", &tally);
}

static void
time_levels (GRand *rand)
{
  Tally starts = { samples_new () };
  Tally strays = { samples_new () };

  for (int i = 0; i < pw_pack_journey.n_levels; i++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (&pw_pack_journey.levels[i]);
      PwRun solution = pw_level_get_solution (puzzle.level);

      nudge (&starts, &puzzle, &(PwRun){ puzzle.start });
      for (int n = 0; n < solution.n_jumps; n += 3)
        {
          PwRun strayed = stray (&puzzle, &solution, n, 1 + n % 2, rand);

          nudge (&strays, &puzzle, &strayed);
        }
    }
  report ("Levels, at the start", &starts);
  report ("Levels, after random jumps", &strays);
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  printf ("%-26s %5s %7s %7s %7s\n", "Milliseconds of CPU", "cases", "median", "95%", "worst");
  time_english (rand);
  time_other_starts ();
  time_levels (rand);
  return 0;
}
