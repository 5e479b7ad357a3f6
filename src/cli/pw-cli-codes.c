/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "cli/pw-cli-readings.h"
#include "core/hop/pw-bank.h"
#include "core/pw-notation.h"
#include "core/share/pw-thread.h"

typedef struct
{
  const PwPostedRun *run;
  PwScore score;
} Entrant;

static gboolean
read_daily (PwPuzzle *puzzle, const char *text)
{
  g_autoptr (GError) error = NULL;
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, 1, PW_CODE_MAX_DAILY, &number, &error))
    {
      pw_cli_complain ("--daily: %s", error->message);
      return FALSE;
    }

  puzzle->daily = (int) number;
  if (pw_puzzle_is_board_of (puzzle, puzzle->daily))
    return TRUE;

  pw_cli_complain ("--daily: the puzzle is not the board of daily %d", puzzle->daily);
  return FALSE;
}

PwExit
pw_cli_encode (const PwCommand *command, GStrv *args)
{
  g_auto (PwSharedRun) shared = { 0 };
  g_autofree char *daily = NULL;
  g_autofree char *finish = NULL;
  g_autofree char *code = NULL;
  const GOptionEntry options[] = {
    { "daily", 0, 0, G_OPTION_ARG_STRING, &daily, "Mark it as a run of this daily board", "N" },
    { "assisted", 0, 0, G_OPTION_ARG_NONE, &shared.assisted, "Mark it as played with help" },
    { "finish", 0, 0, G_OPTION_ARG_STRING, &finish, "Name the hole to finish in", "HOLE" },
    G_OPTION_ENTRY_NULL,
  };
  PwExit status;

  if (!pw_cli_parse (command, args, options, 1, 2)
      || !pw_cli_read_puzzle ((*args)[0], finish, &shared.puzzle))
    return PW_EXIT_BAD_INPUT;

  status = pw_cli_read_run (&shared.puzzle, (*args)[1], &shared.run);
  if (status != PW_EXIT_YES)
    return status;

  if (daily != NULL && !read_daily (&shared.puzzle, daily))
    return PW_EXIT_BAD_INPUT;

  if (daily == NULL)
    shared.puzzle.daily = pw_bank_find (&shared.run.start);

  code = pw_code_encode (&shared);
  pw_cli_print ("code", "%s", code);
  return PW_EXIT_YES;
}

static int
compare_entrants (gconstpointer a, gconstpointer b, gpointer puzzle)
{
  return pw_puzzle_rank (puzzle, &((const Entrant *) a)->score, &((const Entrant *) b)->score);
}

static void
print_other_posters (const PwPoster *first)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const PwPoster *other = first->next; other != NULL; other = other->next)
    g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", other->name);
  if (names->len > 0)
    pw_cli_print ("also", "%s", names->str);
}

static void
print_run (const Entrant *entrant, guint rank)
{
  g_auto (PwSharedRun) shared = pw_posted_run_decode (entrant->run);
  const PwPuzzle *puzzle = &shared.puzzle;
  g_autofree char *start = pw_notation_print_position (&puzzle->start);
  g_autofree char *solution = pw_notation_print_jumps (&shared.run);
  g_autofree char *goal = pw_goal_print (puzzle->goal, puzzle->start.board);

  pw_cli_begin_record ();
  pw_cli_print ("rank", "%u", rank);
  pw_cli_print ("name", "%s", entrant->run->poster.name);
  pw_cli_print ("code", "%s", entrant->run->code);
  pw_cli_print ("puzzle", "%s", start);
  pw_cli_print ("solution", "%s", solution);
  pw_cli_print ("left", "%d", entrant->score.left);
  if (pw_goal_is_pattern (puzzle->goal))
    pw_cli_print ("differ", "%d", entrant->score.distance);
  pw_cli_print ("moves", "%d", entrant->score.moves);
  pw_cli_print ("assisted", "%s", shared.assisted ? "yes" : "no");
  if (puzzle->daily != 0)
    pw_cli_print ("daily", "%d", puzzle->daily);
  if (puzzle->goal.kind == PW_GOAL_HOLES)
    pw_cli_print (pw_goal_is_pattern (puzzle->goal) ? "goal" : "finish", "%s", goal);
  print_other_posters (&entrant->run->poster);
}

static void
print_leaderboard (GArray *leaderboard)
{
  const Entrant *entrants = &g_array_index (leaderboard, Entrant, 0);
  g_auto (PwPuzzle) puzzle = pw_posted_run_decode (entrants[0].run).puzzle;
  guint rank = 1;

  g_array_sort_with_data (leaderboard, compare_entrants, &puzzle);
  for (guint i = 0; i < leaderboard->len; i++)
    {
      if (i > 0 && compare_entrants (&entrants[i - 1], &entrants[i], &puzzle) != 0)
        rank = i + 1;
      print_run (&entrants[i], rank);
    }
}

/* One for each puzzle, in the order in which the puzzles first appear. */
static void
print_leaderboards (GPtrArray *runs)
{
  g_autoptr (GPtrArray) leaderboards =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < runs->len; i++)
    {
      g_auto (PwSharedRun) shared = pw_posted_run_decode (runs->pdata[i]);
      Entrant entrant = { runs->pdata[i], pw_puzzle_score (&shared.puzzle, &shared.run) };
      g_autofree char *key = pw_puzzle_get_results_key (&shared.puzzle);
      GArray *leaderboard = g_hash_table_lookup (by_key, key);

      if (leaderboard == NULL)
        {
          leaderboard = g_array_new (FALSE, FALSE, sizeof (Entrant));
          g_hash_table_insert (by_key, g_steal_pointer (&key), leaderboard);
          g_ptr_array_add (leaderboards, leaderboard);
        }
      g_array_append_val (leaderboard, entrant);
    }

  for (guint i = 0; i < leaderboards->len; i++)
    print_leaderboard (leaderboards->pdata[i]);
}

PwExit
pw_cli_runs (const PwCommand *command, GStrv *args)
{
  g_autoptr (PwThread) thread = NULL;
  g_autofree char *text = NULL;
  const char *source;

  if (!pw_cli_parse (command, args, NULL, 0, 1))
    return PW_EXIT_BAD_INPUT;

  text = pw_cli_read_text ((*args)[0]);
  if (text == NULL)
    return PW_EXIT_BAD_INPUT;

  source = pw_cli_input_name ((*args)[0]);
  thread = pw_thread_read (text, G_MAXUINT);
  pw_cli_report_bad_codes (thread, source);
  print_leaderboards (thread->runs);
  if (thread->runs->len > 0)
    return PW_EXIT_YES;

  pw_cli_complain ("%s holds no valid run code", source);
  return PW_EXIT_NO;
}
