/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-importer.h"

typedef struct
{
  GCancellable *awaited;
  PwPaste *paste;
  void (*open) (PwAppModel *model); /* without a paste */
} Import;

static void
import_free (gpointer data)
{
  Import *self = data;

  g_object_unref (self->awaited);
  g_clear_pointer (&self->paste, pw_paste_free);
  g_free (self);
}

static GTask *
task_new (PwAppModel *model, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (model, NULL, callback, data);
  Import *import = g_new0 (Import, 1);

  import->awaited = g_object_ref (pw_app_model_await (model));
  g_task_set_task_data (task, import, import_free);
  return task;
}

static PwRunStore *
get_run_store (PwAppModel *model)
{
  return pw_profile_get_run_store (pw_app_model_get_profile (model));
}

static gboolean
is_one_code (const PwPaste *paste)
{
  for (int status = 0; status < PW_N_CODE_STATUSES; status++)
    if (paste->bad_codes[status].count > 0)
      return FALSE;
  return paste->runs->len == 1;
}

static gboolean
is_puzzle_code (const PwPaste *paste)
{
  return is_one_code (paste) && !pw_named_run_has_jumps (paste->runs->pdata[0]);
}

static gboolean
are_of_one_puzzle (GPtrArray *runs)
{
  g_autofree char *first = pw_puzzle_get_results_key (pw_named_run_get_puzzle (runs->pdata[0]));

  for (guint i = 1; i < runs->len; i++)
    {
      g_autofree char *key = pw_puzzle_get_results_key (pw_named_run_get_puzzle (runs->pdata[i]));

      if (!g_str_equal (key, first))
        return FALSE;
    }
  return TRUE;
}

/* As in a chat with friends, whose page then says who won. */
static gboolean
has_friends_daily (GPtrArray *runs)
{
  for (guint i = 0; i < runs->len; i++)
    if (pw_named_run_get_puzzle (runs->pdata[i])->daily > 0
        && pw_named_run_has_jumps (runs->pdata[i])
        && *pw_named_run_get_name (runs->pdata[i]) != '\0')
      return TRUE;
  return FALSE;
}

static void
visit (PwAppModel *model, const PwPuzzle *puzzle)
{
  PwSavedGame game = pw_saved_game_new (puzzle);

  pw_app_model_visit (model, &game);
}

static void
open_runs (PwAppModel *model)
{
  pw_navigation_push (pw_app_model_get_navigation (model), get_run_store (model));
}

static void
open_friends (PwAppModel *model)
{
  pw_navigation_push_listing (pw_app_model_get_navigation (model), PW_LISTING_FRIENDS);
}

void
pw_importer_open_reading (PwAppModel *model, PwReadingChoice *choice, guint index)
{
  const PwReading *reading = pw_reading_choice_choose (choice, index);
  PwPuzzle puzzle = reading->puzzle;
  PwHole finish = pw_puzzle_score (&puzzle, &reading->run).finish;
  PwGameState jumps;

  /* A solution that names no target cannot have missed one. */
  if (puzzle.goal.kind == PW_GOAL_USUAL && finish != PW_NO_HOLE
      && !pw_position_is_hop (&puzzle.start))
    puzzle.goal = pw_goal_new_target (finish);
  jumps = pw_game_state_new_for_run (&puzzle, &reading->run);

  pw_app_model_set_reading_choice (model, choice);
  if (reading->run.n_jumps > 0)
    pw_app_model_review (model, PW_REVIEW_NOTATION, &jumps);
  else
    visit (model, &reading->puzzle);
}

/* A game shows at once whether it was read rightly, but a position has to be asked about. */
static void
open_readings (PwAppModel *model, PwReadings *readings)
{
  g_autoptr (PwReadingChoice) choice = pw_reading_choice_new (readings);

  if (readings->n_likely > 1 && pw_readings_get (readings, 0)->run.n_jumps == 0)
    pw_navigation_push (pw_app_model_get_navigation (model), choice);
  else
    pw_importer_open_reading (model, choice, 0);
}

const PwReading *
pw_importer_get_reading_in_view (PwAppModel *model)
{
  GObject *current = pw_navigation_get_current (pw_app_model_get_navigation (model));
  PwReadingChoice *choice = pw_app_model_get_reading_choice (model);
  const PwReading *reading = choice != NULL ? pw_reading_choice_get_chosen (choice) : NULL;
  PwGame *game = NULL;

  if (PW_IS_REVIEW (current) && pw_review_get_kind (PW_REVIEW (current)) == PW_REVIEW_NOTATION)
    game = pw_review_get_game (PW_REVIEW (current));
  else if (PW_IS_PLAY (current) && pw_play_get_place (PW_PLAY (current)) == PW_PLACE_GUEST)
    game = pw_play_get_game (PW_PLAY (current));

  return reading != NULL && game != NULL
                 && pw_position_equal (&pw_game_get_state (game)->puzzle.start, &reading->run.start)
             ? reading
             : NULL;
}

static void
open_paste (PwAppModel *model, const PwPaste *paste)
{
  if (paste->readings != NULL && paste->readings->all->len > 0)
    open_readings (model, paste->readings);
  else if (is_puzzle_code (paste))
    visit (model, pw_named_run_get_puzzle (paste->runs->pdata[0]));
  else if (is_one_code (paste))
    pw_navigation_push (pw_app_model_get_navigation (model), paste->runs->pdata[0]);
  else if (paste->runs->len > 0 && are_of_one_puzzle (paste->runs))
    pw_app_model_open_leaderboard (model, paste->runs->pdata[0]);
  else if (has_friends_daily (paste->runs))
    open_friends (model);
  else if (paste->runs->len > 0)
    open_runs (model);
}

static void
conclude (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Import *import = g_task_get_task_data (task);

  if (import->paste != NULL && !g_cancellable_is_cancelled (import->awaited))
    open_paste (g_task_get_source_object (task), import->paste);
  g_task_return_pointer (task, g_steal_pointer (&import->paste), (GDestroyNotify) pw_paste_free);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer task)
{
  PwAppModel *model = g_task_get_source_object (task);
  PwRunStore *run_store = get_run_store (model);
  Import *import = g_task_get_task_data (task);
  g_autofree char *nickname = pw_profile_get_nickname (pw_app_model_get_profile (model));

  import->paste = pw_paste_read_finish (result, NULL);
  if (import->paste == NULL || import->paste->runs->len == 0 || is_puzzle_code (import->paste))
    {
      conclude (source, result, task);
      return;
    }

  pw_run_store_paste (run_store, import->paste->runs, nickname);
  pw_run_store_settle (run_store, conclude, task);
}

void
pw_importer_import (PwAppModel *model,
                    GInputStream *stream,
                    GAsyncReadyCallback callback,
                    gpointer data)
{
  PwPuzzle in_view =
      pw_puzzle_strip (&pw_play_get_saved (pw_app_model_get_play (model))->game.puzzle);
  int today = pw_today_get_daily (pw_profile_get_today (pw_app_model_get_profile (model)));

  pw_paste_read_async (stream, &in_view, today, on_read, task_new (model, callback, data));
}

PwPaste *
pw_importer_import_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static void
on_runs_read (GObject *run_store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Import *import = g_task_get_task_data (task);

  if (!g_cancellable_is_cancelled (import->awaited))
    import->open (g_task_get_source_object (task));
  g_task_return_boolean (task, TRUE);
}

static void
open_when_read (PwAppModel *model, void (*open) (PwAppModel *model))
{
  GTask *task = task_new (model, NULL, NULL);

  ((Import *) g_task_get_task_data (task))->open = open;
  pw_run_store_settle (get_run_store (model), on_runs_read, task);
}

void
pw_importer_open_runs (PwAppModel *model)
{
  open_when_read (model, open_runs);
}

void
pw_importer_open_friends (PwAppModel *model)
{
  open_when_read (model, open_friends);
}
