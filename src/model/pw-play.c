/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-play.h"

#include "model/pw-signals.h"

struct _PwPlay
{
  GObject parent_instance;

  PwStorage *storage;
  const PwStoreFormat *format;
  PwResults *results;
  PwToday *today;

  PwGame *game;
  PwCoach *coach;
  PwGhost *ghost;
  char *title;
  gboolean is_begun;
  gboolean is_new_best;
};

G_DEFINE_FINAL_TYPE (PwPlay, pw_play, G_TYPE_OBJECT)

static guint set_up_signal;
static guint finished_signal;

static void
save (PwPlay *self)
{
  PwSavedGame saved = pw_play_get_setup (self);
  g_autoptr (GPtrArray) results = pw_saved_game_write (&saved);

  pw_storage_save (self->storage, self->format, results);
}

static gboolean
is_perfect (PwPlay *self)
{
  PwHole target = pw_game_get_state (self->game)->target;

  return target != PW_NO_HOLE && pw_game_get_score (self->game).finish == target;
}

/* A perfect finish is measured against its like, since another hole may take fewer moves. */
static const PwResult *
get_best (PwPlay *self)
{
  const PwGameState *state = pw_game_get_state (self->game);
  const PwResult *best =
      is_perfect (self) ? pw_results_get_best_at (self->results, &state->run.start, state->target)
                        : NULL;

  return best != NULL ? best : pw_results_get_best (self->results, &state->run.start, state->daily);
}

/* Returns FALSE if the game is not over. */
static gboolean
record (PwPlay *self)
{
  const PwGameState *state = pw_game_get_state (self->game);
  const PwResult *best = get_best (self);
  PwRun run = pw_game_state_played (state);
  PwScore score = pw_run_score (&run);

  if (!score.over || run.n_jumps == 0)
    return FALSE;

  self->is_new_best = best != NULL && pw_score_compare (&score, &best->score) < 0;
  pw_results_add (self->results, &run, state->daily, state->assisted);
  return TRUE;
}

static void
on_jumped (PwPlay *self)
{
  pw_today_refresh (self->today);
  if (!self->is_begun)
    pw_game_set_begun_on (self->game, pw_today_get_day (self->today));
  self->is_begun = TRUE;

  if (record (self))
    g_signal_emit (self, finished_signal, 0);
}

static void
on_loaded (PwPlay *self)
{
  self->is_new_best = FALSE;
  self->is_begun = pw_game_get_state (self->game)->run.n_jumps > 0;
  if (!self->is_begun)
    pw_game_set_begun_on (self->game, pw_today_get_day (self->today));
}

static void
seat_rival (PwPlay *self, const PwSavedGame *saved)
{
  self->ghost = saved->has_rival ? pw_ghost_new (self->game, &saved->rival) : NULL;
}

static void
pw_play_finalize (GObject *object)
{
  PwPlay *self = PW_PLAY (object);

  g_clear_object (&self->ghost);
  g_object_unref (self->coach);
  g_object_unref (self->game);
  g_object_unref (self->today);
  g_object_unref (self->results);
  g_object_unref (self->storage);
  g_free (self->title);

  G_OBJECT_CLASS (pw_play_parent_class)->finalize (object);
}

static void
pw_play_class_init (PwPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_play_finalize;

  set_up_signal = pw_signal_new (klass, "set-up");
  finished_signal = pw_signal_new (klass, "finished");
}

static void
pw_play_init (PwPlay *self)
{
}

PwPlay *
pw_play_new (PwStorage *storage,
             const PwStoreFormat *format,
             PwResults *results,
             PwToday *today,
             const PwSavedGame *fallback)
{
  PwPlay *self = g_object_new (PW_TYPE_PLAY, NULL);
  PwSavedGame saved = *fallback;

  self->storage = g_object_ref (storage);
  self->format = format;
  self->results = g_object_ref (results);
  self->today = g_object_ref (today);

  saved.game.begun_on = pw_today_get_day (today);
  pw_storage_load (storage, format, pw_saved_game_read, &saved);
  self->title = g_strdup (saved.title);
  self->is_begun = saved.game.run.n_jumps > 0;
  self->game = pw_game_new (&saved.game);
  self->coach = pw_coach_new (self->game);
  seat_rival (self, &saved);

  pw_signal_watch (self->game, "jumped", on_jumped, self);
  pw_signal_watch (self->game, "loaded", on_loaded, self);
  pw_signal_watch (self->game, "changed", save, self);

  /* The app may have been killed between saving the last jump and saving its result. */
  record (self);
  return self;
}

PwGame *
pw_play_get_game (PwPlay *self)
{
  return self->game;
}

PwCoach *
pw_play_get_coach (PwPlay *self)
{
  return self->coach;
}

PwGhost *
pw_play_get_ghost (PwPlay *self)
{
  return self->ghost;
}

const char *
pw_play_get_title (PwPlay *self)
{
  return self->title;
}

PwSavedGame
pw_play_get_setup (PwPlay *self)
{
  PwSavedGame saved = { .game = *pw_game_get_state (self->game), .has_rival = self->ghost != NULL };

  if (self->ghost != NULL)
    saved.rival = *pw_ghost_get_rival (self->ghost);
  g_strlcpy (saved.title, self->title, sizeof saved.title);
  return saved;
}

void
pw_play_set_up (PwPlay *self, const PwSavedGame *saved)
{
  g_return_if_fail (PW_IS_PLAY (self));

  g_clear_object (&self->ghost);
  g_free (self->title);
  self->title = g_utf8_make_valid (saved->title, -1);

  /* The ghost finds its place when the game is loaded, and is saved with it. */
  seat_rival (self, saved);
  pw_game_load (self->game, &saved->game);
  g_signal_emit (self, set_up_signal, 0);
}

PwOutcome
pw_play_get_outcome (PwPlay *self)
{
  const PwGameState *state = pw_game_get_state (self->game);
  const PwSurvey *survey = pw_coach_get_survey (self->coach);
  PwScore score = pw_game_get_score (self->game);
  PwOutcome outcome = {
    .result = { pw_game_state_played (state), state->daily, state->assisted, score },
    .best = get_best (self),
    .is_new_best = self->is_new_best,
  };

  if (score.left == pw_rules_winning_count (state->run.start.board))
    outcome.ending = is_perfect (self) ? PW_ENDING_PERFECT : PW_ENDING_WIN;
  else if (survey->proven && score.left == survey->left)
    outcome.ending = PW_ENDING_BEST_POSSIBLE;

  outcome.is_off_target = outcome.ending == PW_ENDING_WIN && state->target != PW_NO_HOLE;
  outcome.is_crowned = pw_result_is_crowned (&outcome.result, state->target, survey->par);
  return outcome;
}
