/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-profile.h"

#include "core/share/pw-signature.h"
#include "model/pw-signals.h"
#include "model/store/pw-settings-guard.h"

struct _PwProfile
{
  GObject parent_instance;

  GSettings *settings;
  PwStorage *storage;
  PwSettingsGuard *guard;
  PwToday *today;
  PwSavedGames *games;
  PwResults *results;
  PwLevelResults *level_results;
  PwRounds *rounds;
  PwTries *tries;
  PwStreak *streak;
  PwStudies *studies;
  PwPuzzleStore *puzzle_store;
  PwRunStore *run_store;
};

G_DEFINE_FINAL_TYPE (PwProfile, pw_profile, G_TYPE_OBJECT)

#define SETTINGS_VERSION 1

/* The day whose board the puzzle is. One that does not say so counts while it can still join. */
static int
find_day (PwProfile *self, const PwPuzzle *puzzle, int when)
{
  if (puzzle->daily > 0 || !pw_position_is_hop (&puzzle->start))
    return puzzle->daily;

  for (int day = when; day >= when - 1; day--)
    if (pw_puzzle_is_board_of (puzzle, day))
      return day;
  return pw_streak_find_begun (self->streak, puzzle);
}

static void
note_jump (PwProfile *self, const PwSavedGame *game, int when, gboolean ended)
{
  pw_streak_note_jump (self->streak, find_day (self, &game->game.puzzle, when), when, ended);
}

/* A game may have been saved where its result could not be, or come from release 1.0. */
static void
credit_saved_games (PwProfile *self)
{
  g_autoptr (GPtrArray) games = pw_saved_games_list (self->games);

  for (guint i = 0; i < games->len; i++)
    if (pw_game_state_is_begun (&((PwSavedGame *) games->pdata[i])->game))
      note_jump (self, games->pdata[i], ((PwSavedGame *) games->pdata[i])->begun_on, FALSE);

  for (guint i = 0; i < games->len; i++)
    if (pw_game_state_score (&((PwSavedGame *) games->pdata[i])->game).over)
      pw_profile_credit (self, games->pdata[i], ((PwSavedGame *) games->pdata[i])->ended_on);
}

static void
pw_profile_finalize (GObject *object)
{
  PwProfile *self = PW_PROFILE (object);

  pw_profile_flush (self);

  g_object_unref (self->run_store);
  g_object_unref (self->puzzle_store);
  g_object_unref (self->studies);
  g_object_unref (self->streak);
  g_object_unref (self->tries);
  g_object_unref (self->rounds);
  g_object_unref (self->level_results);
  g_object_unref (self->results);
  g_object_unref (self->games);
  g_object_unref (self->today);
  g_object_unref (self->guard);
  g_object_unref (self->storage);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (pw_profile_parent_class)->finalize (object);
}

static void
pw_profile_class_init (PwProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_profile_finalize;
}

static void
pw_profile_init (PwProfile *self)
{
}

PwProfile *
pw_profile_new (PwFolder *folder, GSettings *settings, const PwTimer *timer)
{
  PwProfile *self = g_object_new (PW_TYPE_PROFILE, NULL);

  self->settings = g_object_ref (settings);
  self->storage = pw_storage_new (folder, timer);
  self->guard = pw_settings_guard_new (settings, self->storage);
  if (g_settings_get_int (settings, "version") < SETTINGS_VERSION)
    g_settings_set_int (settings, "version", SETTINGS_VERSION);

  /* They are written in this order, so a kill saves no game without what it earned. */
  self->today = pw_today_new (timer->now);
  self->results = pw_results_new (self->storage);
  self->level_results = pw_level_results_new (self->storage);
  self->rounds = pw_rounds_new (self->storage);
  self->streak = pw_streak_new (settings, self->storage);
  self->tries = pw_tries_new (self->storage);
  self->games = pw_saved_games_new (self->storage);
  self->studies = pw_studies_new (self->storage);
  self->puzzle_store = pw_puzzle_store_new (self->storage);
  self->run_store = pw_run_store_new (self->storage);

  pw_signal_watch (self->games, "merged", credit_saved_games, self);
  credit_saved_games (self);
  return self;
}

GSettings *
pw_profile_get_settings (PwProfile *self)
{
  return self->settings;
}

PwStorage *
pw_profile_get_storage (PwProfile *self)
{
  return self->storage;
}

PwResults *
pw_profile_get_results (PwProfile *self)
{
  return self->results;
}

PwLevelResults *
pw_profile_get_level_results (PwProfile *self)
{
  return self->level_results;
}

PwRounds *
pw_profile_get_rounds (PwProfile *self)
{
  return self->rounds;
}

PwRunStore *
pw_profile_get_run_store (PwProfile *self)
{
  return self->run_store;
}

PwStreak *
pw_profile_get_streak (PwProfile *self)
{
  return self->streak;
}

PwToday *
pw_profile_get_today (PwProfile *self)
{
  return self->today;
}

PwSavedGames *
pw_profile_get_games (PwProfile *self)
{
  return self->games;
}

PwTries *
pw_profile_get_tries (PwProfile *self)
{
  return self->tries;
}

PwStudies *
pw_profile_get_studies (PwProfile *self)
{
  return self->studies;
}

PwPuzzleStore *
pw_profile_get_puzzle_store (PwProfile *self)
{
  return self->puzzle_store;
}

char *
pw_profile_get_nickname (PwProfile *self)
{
  g_autofree char *typed = g_settings_get_string (self->settings, "nickname");

  return pw_signature_clean (typed);
}

void
pw_profile_refresh (PwProfile *self)
{
  pw_today_refresh (self->today);
  pw_storage_refresh (self->storage);
}

void
pw_profile_flush (PwProfile *self)
{
  /* The last look at the folder may bring runs, which are then ranked on a worker. */
  do
    {
      pw_run_store_flush (self->run_store);
      pw_storage_flush (self->storage);
    }
  while (pw_run_store_is_busy (self->run_store));
}

void
pw_profile_credit (PwProfile *self, const PwSavedGame *game, int when)
{
  PwRun run = pw_game_state_played (&game->game);
  PwResult result = pw_result_new (&game->game.puzzle, &run, game->game.assisted);

  result.try_number = game->try_number;
  if (result.puzzle.level != NULL)
    pw_level_results_add (self->level_results, &result);
  if (result.score.over && !pw_level_is_guided (result.puzzle.level))
    pw_results_add (self->results, &result);
  pw_rounds_credit (self->rounds, game);
  note_jump (self, game, when, result.score.over);
}

int
pw_profile_count_streak (PwProfile *self)
{
  return pw_streak_get_current (self->streak, pw_today_get_day (self->today));
}

int
pw_profile_count_mendable_streak (PwProfile *self)
{
  return pw_streak_get_mendable (self->streak, pw_today_get_day (self->today));
}
