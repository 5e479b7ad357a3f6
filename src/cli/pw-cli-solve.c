/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-batch.h"
#include "cli/pw-cli-commands.h"
#include "cli/pw-cli-watch.h"
#include "core/hop/pw-hop-solver.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "core/solver/pw-graph.h"
#include "core/solver/pw-solver.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct
{
  const char *finish;
  gboolean shortest;
  gboolean best;
  double seconds;
} Options;

typedef struct
{
  PwVerdict verdict;
  PwBest best;
  gboolean has_left; /* whether the fewest pegs were asked for */
} Result;

static GOptionEntry
finish_option (char **text)
{
  return (GOptionEntry){
    "finish", 0, 0, G_OPTION_ARG_FILENAME, text, "Leave the last peg in this hole", "HOLE",
  };
}

static Result
solve_hop (const PwPuzzle *puzzle, const PwBudget *budget)
{
  Result result = { .best = pw_hop_solve (&puzzle->start, budget), .has_left = TRUE };
  PwScore score = pw_puzzle_score (puzzle, &result.best.run);

  if (result.best.proven)
    result.verdict = pw_puzzle_is_won (puzzle, &score) ? PW_VERDICT_WINNABLE : PW_VERDICT_LOST;
  return result;
}

/* The game of a pattern ends with the pattern's number of pegs, though jumps may remain. */
static PwBest
find_fewest (PwSolver *solver, const PwPuzzle *puzzle, const PwBudget *budget)
{
  PwBest best = pw_solver_best (solver, &puzzle->start, budget);
  int most_jumps = pw_position_count (&puzzle->start) - pw_goal_count_pegs (puzzle->goal);

  if (pw_goal_is_pattern (puzzle->goal) && best.run.n_jumps >= most_jumps)
    {
      best.run.n_jumps = most_jumps;
      best.proven = TRUE;
    }
  return best;
}

static Result
solve_classic (PwSolver *solver,
               const PwPuzzle *puzzle,
               const Options *options,
               const PwBudget *budget)
{
  PwAnswer answer = pw_solver_solve (solver, puzzle, budget);
  Result result = { answer.verdict, { answer.run, answer.verdict == PW_VERDICT_WINNABLE } };

  result.has_left = options->best;
  if (answer.verdict == PW_VERDICT_WINNABLE && options->shortest)
    {
      result.best = pw_solver_shortest (solver, puzzle, budget);
      if (!result.best.proven)
        result.verdict = PW_VERDICT_UNKNOWN;
    }
  else if (answer.verdict != PW_VERDICT_WINNABLE && options->best)
    result.best = find_fewest (solver, puzzle, budget);
  return result;
}

static PwExit
answer (PwSolver *solver,
        const char *text,
        const PwPuzzle *puzzle,
        const Options *options,
        const char *label)
{
  char ms[G_ASCII_DTOSTR_BUF_SIZE];
  PwWatch watch;
  Result result;

  pw_watch_start (&watch, label, options->seconds);
  result = pw_position_is_hop (&puzzle->start)
               ? solve_hop (puzzle, &watch.budget)
               : solve_classic (solver, puzzle, options, &watch.budget);
  g_ascii_formatd (ms, sizeof ms, "%.3f", pw_watch_stop (&watch));

  pw_cli_begin_record ();
  pw_cli_print ("puzzle", "%s", text);
  pw_cli_print_verdict (result.verdict);
  pw_cli_print ("ms", "%s", ms);
  if (result.best.proven)
    {
      g_autofree char *solution = pw_notation_print_jumps (&result.best.run);
      PwScore score = pw_puzzle_score (puzzle, &result.best.run);

      if (result.has_left)
        pw_cli_print ("left", "%d", score.left);
      pw_cli_print ("solution", "%s", solution);
      pw_cli_print ("moves", "%d", score.moves);
    }
  else if (result.has_left)
    pw_cli_print ("left", "unknown");
  fflush (stdout);

  if (result.verdict == PW_VERDICT_UNKNOWN || (result.has_left && !result.best.proven))
    return PW_EXIT_UNDECIDED;
  return result.verdict == PW_VERDICT_WINNABLE ? PW_EXIT_YES : PW_EXIT_NO;
}

/* Returns what is wrong with @row, which is on line @number, or NULL. */
static char *
answer_row (PwSolver *solver, const PwBatchRow *row, int number, const Options *options)
{
  g_autofree char *label = g_strdup_printf ("Solving line %d", number);
  const char *finish = row->finish;
  g_auto (PwPuzzle) puzzle = { 0 };
  char *problem;

  if (row->extra != NULL)
    {
      g_autofree char *quoted = pw_text_excerpt (row->extra, -1, 40);

      return g_strdup_printf ("unexpected '%s' after the puzzle and the hole", quoted);
    }

  if (finish == NULL && strchr (row->puzzle, '=') == NULL)
    finish = options->finish;
  problem = pw_cli_parse_puzzle (row->puzzle, finish, &puzzle);
  if (problem == NULL)
    answer (solver, row->puzzle, &puzzle, options, label);
  return problem;
}

static PwExit
answer_batch (PwSolver *solver, const char *path, const Options *options)
{
  g_autofree char *text = pw_cli_read_text (path);
  PwExit status = text != NULL ? PW_EXIT_YES : PW_EXIT_BAD_INPUT;
  char *rest = text;
  int n_rows = 0;

  for (int number = 1; rest != NULL && !ferror (stdout); number++)
    {
      PwBatchRow row = pw_cli_batch_split (strsep (&rest, "\n"));
      g_autofree char *problem = NULL;

      if (row.puzzle == NULL || (n_rows++ == 0 && pw_cli_batch_is_header (&row)))
        continue;

      problem = answer_row (solver, &row, number, options);
      if (problem != NULL)
        {
          pw_cli_complain ("%s, line %d: %s", pw_cli_input_name (path), number, problem);
          status = PW_EXIT_BAD_INPUT;
        }
    }
  return status;
}

PwExit
pw_cli_solve (const PwCommand *command, GStrv *args)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autofree char *finish = NULL;
  g_autofree char *limit = NULL;
  Options options = { .seconds = PW_CLI_DEFAULT_SECONDS };
  gboolean batch = FALSE;
  const GOptionEntry entries[] = {
    finish_option (&finish),
    { "shortest", 0, 0, G_OPTION_ARG_NONE, &options.shortest, "Prove the fewest moves" },
    { "best", 0, 0, G_OPTION_ARG_NONE, &options.best, "Also find the fewest pegs reachable" },
    pw_watch_limit_option (&limit, "Give up on a puzzle after this long (default: 10)"),
    { "batch", 0, 0, G_OPTION_ARG_NONE, &batch, "Solve each line PUZZLE [HOLE] of FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (PwPuzzle) puzzle = { 0 };

  if (!pw_cli_parse (command, args, entries, 0, 1)
      || !pw_watch_read_limit (limit, &options.seconds))
    return PW_EXIT_BAD_INPUT;

  options.finish = finish;
  if (batch)
    return answer_batch (solver, (*args)[0], &options);

  if ((*args)[0] == NULL)
    {
      pw_cli_complain ("too few arguments\nUsage: pegwise-cli solve %s", command->arguments);
      return PW_EXIT_BAD_INPUT;
    }
  if (!pw_cli_read_puzzle ((*args)[0], finish, &puzzle))
    return PW_EXIT_BAD_INPUT;
  return answer (solver, (*args)[0], &puzzle, &options, "Solving");
}

PwExit
pw_cli_finishes (const PwCommand *command, GStrv *args)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autofree char *limit = NULL;
  g_autofree char *reachable = NULL;
  g_autofree char *undecided = NULL;
  const GOptionEntry entries[] = {
    pw_watch_limit_option (&limit, "Give up after this long (default: 10)"),
    G_OPTION_ENTRY_NULL,
  };
  double seconds = PW_CLI_DEFAULT_SECONDS;
  PwFinishes finishes;
  g_auto (PwPuzzle) puzzle = { 0 };
  PwWatch watch;

  if (!pw_cli_parse (command, args, entries, 1, 1) || !pw_watch_read_limit (limit, &seconds)
      || !pw_cli_read_puzzle ((*args)[0], NULL, &puzzle) || !pw_cli_is_classic (command, &puzzle))
    return PW_EXIT_BAD_INPUT;

  pw_watch_start (&watch, "Trying the finishes", seconds);
  finishes = pw_solver_finishes (solver, &puzzle.start, &watch.budget);
  pw_watch_stop (&watch);

  reachable = pw_notation_print_holes (puzzle.start.board, finishes.reachable);
  undecided = pw_notation_print_holes (puzzle.start.board, finishes.undecided);
  pw_cli_print ("finishes", "%s", reachable);
  pw_cli_print ("undecided", "%s", undecided);
  if (finishes.undecided != 0)
    return PW_EXIT_UNDECIDED;
  return finishes.reachable != 0 ? PW_EXIT_YES : PW_EXIT_NO;
}

PwExit
pw_cli_count (const PwCommand *command, GStrv *args)
{
  g_autoptr (PwGraph) graph = NULL;
  g_autofree char *finish = NULL;
  g_autofree char *limit = NULL;
  g_autofree char *solutions = NULL;
  const GOptionEntry entries[] = {
    finish_option (&finish),
    pw_watch_limit_option (&limit, "Give up after this long (default: never)"),
    G_OPTION_ENTRY_NULL,
  };
  double seconds = INFINITY;
  g_auto (PwPuzzle) puzzle = { 0 };
  PwWatch watch;

  if (!pw_cli_parse (command, args, entries, 1, 1) || !pw_watch_read_limit (limit, &seconds)
      || !pw_cli_read_puzzle ((*args)[0], finish, &puzzle) || !pw_cli_is_classic (command, &puzzle))
    return PW_EXIT_BAD_INPUT;

  pw_watch_start (&watch, "Counting", seconds);
  graph = pw_graph_new (&puzzle, &watch.budget);
  pw_watch_stop (&watch);

  if (graph == NULL)
    {
      pw_cli_complain ("the count needs more than %s",
                       watch.timed_out ? "the time limit" : "the 256 MB of memory that it may use");
      pw_cli_print ("solutions", "unknown");
      pw_cli_print ("positions", "unknown");
      return PW_EXIT_UNDECIDED;
    }

  solutions = pw_count_print (graph->n_solutions);
  pw_cli_print ("solutions", "%s", solutions != NULL ? solutions : "unknown");
  pw_cli_print ("positions", "%" G_GSIZE_FORMAT, graph->n_positions);
  if (solutions == NULL)
    {
      pw_cli_complain ("there are 2^127 solutions or more, which is too many to count");
      return PW_EXIT_UNDECIDED;
    }
  return graph->n_positions > 0 ? PW_EXIT_YES : PW_EXIT_NO;
}
