/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "core/hop/pw-bank.h"
#include "core/pw-notation.h"
#include "core/share/pw-thread.h"

static gboolean
read_target (PwSharedRun *shared, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (pw_position_is_hop (&shared->run.start))
    {
      pw_cli_complain ("--finish is for classic boards: Peg Hop ends with no peg");
      return FALSE;
    }

  shared->target = pw_notation_read_hole (shared->run.start.board, name, &error);
  if (error != NULL)
    pw_cli_complain ("%s", error->message);
  return error == NULL;
}

static gboolean
read_daily (PwSharedRun *shared, const char *text)
{
  g_autoptr (GError) error = NULL;
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, 1, PW_CODE_MAX_DAILY, &number, &error))
    {
      pw_cli_complain ("--daily: %s", error->message);
      return FALSE;
    }

  shared->daily = (int) number;
  if (pw_shared_run_is_daily (shared))
    return TRUE;

  pw_cli_complain ("--daily: the puzzle is not the board of daily %d", shared->daily);
  return FALSE;
}

PwExit
pw_cli_encode (const PwCommand *command, GStrv *args)
{
  PwSharedRun shared = { .target = PW_NO_HOLE };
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

  if (!pw_cli_parse (command, args, options, 1, 2))
    return PW_EXIT_BAD_INPUT;

  status = pw_cli_read_run ((*args)[0], (*args)[1], &shared.run);
  if (status != PW_EXIT_YES)
    return status;
  if ((finish != NULL && !read_target (&shared, finish))
      || (daily != NULL && !read_daily (&shared, daily)))
    return PW_EXIT_BAD_INPUT;

  if (daily == NULL)
    shared.daily = pw_bank_find (&shared.run.start);

  code = pw_code_encode (&shared);
  pw_cli_print ("code", "%s", code);
  return PW_EXIT_YES;
}

static int
compare_runs (gconstpointer a, gconstpointer b)
{
  const PwPostedRun *const *first = a;
  const PwPostedRun *const *second = b;

  return pw_score_compare (&(*first)->score, &(*second)->score);
}

static void
print_run (const PwPostedRun *run, const char *puzzle, guint rank)
{
  const PwSharedRun *shared = &run->shared;
  g_autofree char *solution = pw_notation_print_jumps (&shared->run);

  pw_cli_begin_record ();
  pw_cli_print ("rank", "%u", rank);
  pw_cli_print ("name", "%s", run->name);
  pw_cli_print ("code", "%s", run->code);
  pw_cli_print ("puzzle", "%s", puzzle);
  pw_cli_print ("solution", "%s", solution);
  pw_cli_print ("left", "%d", run->score.left);
  pw_cli_print ("moves", "%d", run->score.moves);
  pw_cli_print ("assisted", "%s", shared->assisted ? "yes" : "no");
  if (shared->daily != 0)
    pw_cli_print ("daily", "%d", shared->daily);
  if (shared->target != PW_NO_HOLE)
    pw_cli_print ("finish", "%s", shared->run.start.board->hole_name[shared->target]);
}

static void
print_leaderboard (const char *puzzle, GPtrArray *runs)
{
  guint rank = 1;

  g_ptr_array_sort (runs, compare_runs);
  for (guint i = 0; i < runs->len; i++)
    {
      if (i > 0 && compare_runs (&runs->pdata[i - 1], &runs->pdata[i]) != 0)
        rank = i + 1;
      print_run (runs->pdata[i], puzzle, rank);
    }
}

/* One for each puzzle, in the order in which the puzzles first appear. */
static void
print_leaderboards (GPtrArray *runs)
{
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) runs_by_puzzle =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < runs->len; i++)
    {
      PwPostedRun *run = runs->pdata[i];
      g_autofree char *puzzle = pw_notation_print_puzzle (&run->shared.run.start);
      GPtrArray *rivals = g_hash_table_lookup (runs_by_puzzle, puzzle);

      if (rivals == NULL)
        {
          rivals = g_ptr_array_new ();
          g_hash_table_insert (runs_by_puzzle, puzzle, rivals);
          g_ptr_array_add (puzzles, g_steal_pointer (&puzzle));
        }
      g_ptr_array_add (rivals, run);
    }

  for (guint i = 0; i < puzzles->len; i++)
    print_leaderboard (puzzles->pdata[i], g_hash_table_lookup (runs_by_puzzle, puzzles->pdata[i]));
}

static void
report_bad_codes (const PwThread *thread, const char *source)
{
  for (guint i = 0; i < thread->bad->len; i++)
    {
      const PwBadCode *bad = &g_array_index (thread->bad, PwBadCode, i);

      pw_cli_complain ("%s, line %d: code %s: %s", source, bad->line, bad->excerpt,
                       pw_code_status_describe (bad->status));
    }
  if (thread->n_unlisted_bad > 0)
    pw_cli_complain ("%s: %u more codes cannot be read", source, thread->n_unlisted_bad);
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
  thread = pw_thread_read (text);
  report_bad_codes (thread, source);
  print_leaderboards (thread->runs);
  if (thread->runs->len > 0)
    return PW_EXIT_YES;

  pw_cli_complain ("%s holds no valid run code", source);
  return PW_EXIT_NO;
}
