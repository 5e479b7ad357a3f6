/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-profile.h"

#include "model/pw-signals.h"
#include "model/store/pw-settings-guard.h"

struct _PwProfile
{
  GObject parent_instance;

  GSettings *settings;
  PwStorage *storage;
  PwSettingsGuard *guard;
  PwToday *today;
  PwResults *results;
  PwRunStore *run_store;
  PwStreak *streak;
  PwPuzzleStore *puzzle_store;
  PwEditor *editor;
  PwPlay *tables[PW_N_TABLES];
};

G_DEFINE_FINAL_TYPE (PwProfile, pw_profile, G_TYPE_OBJECT)

#define SETTINGS_VERSION 1

static const PwStoreFormat table_formats[PW_N_TABLES] = {
  [PW_TABLE_CLASSIC] = { "classic-game", 1 },
  [PW_TABLE_DAILY] = { "daily-game", 1 },
  [PW_TABLE_GUEST] = { "guest-game", 1 },
};

static void
join_streak_if_earned (PwProfile *self, PwPlay *play)
{
  PwGame *game = pw_play_get_game (play);
  const PwGameState *state = pw_game_get_state (game);

  if (state->daily > 0 && state->daily == state->begun_on && pw_game_is_over (game))
    pw_streak_join (self->streak, state->daily);
}

/* A board set up on another day makes way for today's if it is untouched or, with @even_if_over,
 * done. A game in progress never does. */
static void
bring_todays_board (PwProfile *self, gboolean even_if_over)
{
  PwPlay *play = self->tables[PW_TABLE_DAILY];
  PwGame *game = pw_play_get_game (play);
  const PwGameState *state = pw_game_get_state (game);
  int daily = pw_today_get_daily (self->today);

  if (state->begun_on != pw_today_get_day (self->today)
      && (state->run.n_jumps == 0 || (even_if_over && pw_game_is_over (game))))
    {
      PwSavedGame saved = pw_saved_game_new_daily (daily);

      pw_play_set_up (play, &saved);
    }
}

static void
on_day_turned (PwProfile *self)
{
  bring_todays_board (self, FALSE);
}

static void
open_table (PwProfile *self, PwTableKind kind)
{
  const PwBoard *board = pw_board_get (0);
  PwPosition start = pw_position_full (board, board->default_start);
  PwSavedGame fallback = kind == PW_TABLE_DAILY
                             ? pw_saved_game_new_daily (pw_today_get_daily (self->today))
                             : pw_saved_game_new (&start);

  self->tables[kind] =
      pw_play_new (self->storage, &table_formats[kind], self->results, self->today, &fallback);
  pw_signal_watch (self->tables[kind], "finished", join_streak_if_earned, self);
  join_streak_if_earned (self, self->tables[kind]);
}

static void
pw_profile_finalize (GObject *object)
{
  PwProfile *self = PW_PROFILE (object);

  for (int i = 0; i < PW_N_TABLES; i++)
    g_object_unref (self->tables[i]);
  g_clear_object (&self->editor);
  g_clear_object (&self->puzzle_store);
  pw_run_store_flush (self->run_store);
  pw_storage_flush (self->storage);

  g_object_unref (self->run_store);
  g_object_unref (self->streak);
  g_object_unref (self->results);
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
pw_profile_new (const char *folder, GSettings *settings, PwClock clock)
{
  PwProfile *self = g_object_new (PW_TYPE_PROFILE, NULL);

  self->settings = g_object_ref (settings);
  self->storage = pw_storage_new (folder);
  self->guard = pw_settings_guard_new (settings, self->storage);
  if (g_settings_get_int (settings, "version") < SETTINGS_VERSION)
    g_settings_set_int (settings, "version", SETTINGS_VERSION);

  self->today = pw_today_new (clock);
  self->results = pw_results_new (self->storage);
  self->run_store = pw_run_store_new (self->storage);
  self->streak = pw_streak_new (settings, self->storage);
  for (PwTableKind kind = 0; kind < PW_N_TABLES; kind++)
    open_table (self, kind);

  bring_todays_board (self, TRUE);
  pw_signal_watch (self->today, "turned", on_day_turned, self);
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

PwPlay *
pw_profile_get_table (PwProfile *self, PwTableKind kind)
{
  return self->tables[kind];
}

PwPuzzleStore *
pw_profile_get_puzzle_store (PwProfile *self)
{
  if (self->puzzle_store == NULL)
    self->puzzle_store = pw_puzzle_store_new (self->storage);
  return self->puzzle_store;
}

PwEditor *
pw_profile_get_editor (PwProfile *self)
{
  if (self->editor == NULL)
    self->editor = pw_editor_new (self->storage, pw_profile_get_puzzle_store (self));
  return self->editor;
}

int
pw_profile_count_streak (PwProfile *self)
{
  return pw_streak_get_current (self->streak, pw_today_get_day (self->today));
}

static const char *
get_lesson_key (PwRules rules)
{
  return rules == PW_RULES_HOP ? "offer-hop-lesson" : "offer-classic-lesson";
}

gboolean
pw_profile_offers_lesson (PwProfile *self, PwRules rules)
{
  return g_settings_get_boolean (self->settings, get_lesson_key (rules));
}

void
pw_profile_withdraw_lesson (PwProfile *self, PwRules rules)
{
  if (pw_profile_offers_lesson (self, rules))
    g_settings_set_boolean (self->settings, get_lesson_key (rules), FALSE);
}
