/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-play.h"

#include "model/journey/pw-journey.h"
#include "model/pw-assistance.h"
#include "model/pw-signals.h"

struct _PwPlay
{
  GObject parent_instance;

  PwProfile *profile;
  PwSavedGames *games;
  PwPlace place;
  PwGame *game;
  PwCoach *coach;
  PwGhost *ghost;

  PwSavedGame saved; /* as it was last stored */
  PwBoard *board;
  int opened_on;
  gboolean is_stand_in; /* for a kept game that may yet come, as from a disk that is mounted late */
  gboolean is_new_best;
};

G_DEFINE_FINAL_TYPE (PwPlay, pw_play, G_TYPE_OBJECT)

static guint opened_signal;

static int
get_day (PwPlay *self)
{
  return pw_today_get_day (pw_profile_get_today (self->profile));
}

static gboolean
is_begun (const PwSavedGame *saved)
{
  return saved != NULL && pw_game_state_is_begun (&saved->game);
}

static gboolean
have_one_key (const PwSavedGame *one, const PwSavedGame *other)
{
  g_autofree char *key = pw_saved_game_get_key (one);
  g_autofree char *other_key = pw_saved_game_get_key (other);

  return g_str_equal (key, other_key);
}

static void
set_saved (PwPlay *self, const PwSavedGame *saved)
{
  pw_board_hold (&self->board, saved->game.puzzle.start.board);
  self->saved = *saved;
}

static void
make_ghost (PwPlay *self)
{
  g_clear_object (&self->ghost);
  if (self->saved.has_rival)
    self->ghost = pw_ghost_new (self->game, &self->saved.game.puzzle, &self->saved.rival);
}

/* The ghost finds its place when the game is loaded. */
static void
show_saved (PwPlay *self)
{
  self->is_new_best = FALSE;
  make_ghost (self);
  pw_game_load (self->game, &self->saved.game);
  g_signal_emit (self, opened_signal, 0);
}

static void
set_bookmark (PwPlay *self, const PwSavedGame *previous)
{
  pw_saved_games_set_bookmark (self->games, self->place,
                               &(PwBookmark){ &self->saved, previous, self->opened_on });
}

static gboolean
is_bookmarked (PwPlay *self)
{
  const PwSavedGame *game = pw_saved_games_get_bookmark (self->games, self->place).game;

  return game != NULL && game->serial == self->saved.serial;
}

static void
save (PwPlay *self)
{
  self->is_stand_in = FALSE;
  self->saved.game = *pw_game_get_state (self->game);
  pw_saved_games_put (self->games, &self->saved);
  if (!is_bookmarked (self))
    set_bookmark (self, NULL);
}

static void
note_help (PwPlay *self)
{
  if (pw_game_get_state (self->game)->practice || pw_coach_get_advice (self->coach) != NULL
      || pw_level_is_guided (pw_play_get_level (self)))
    pw_assistance_note_help (self->profile, &self->saved, pw_game_get_position (self->game));
}

static void
on_changed (PwPlay *self)
{
  if (pw_game_state_is_played_alike (&self->saved.game, pw_game_get_state (self->game)))
    return;

  save (self);
  note_help (self);
}

/* Release 1.0 counted no tries, but a result shows that there was one. */
static void
count_try (PwPlay *self)
{
  const PwPuzzle *puzzle = &self->saved.game.puzzle;
  gboolean has_result =
      puzzle->daily > 0
      && pw_results_get_best (pw_profile_get_results (self->profile), puzzle) != NULL;

  self->saved.try_number = pw_tries_add (pw_profile_get_tries (self->profile), puzzle, has_result);
}

static void
on_jumped (PwPlay *self)
{
  PwScore score = pw_game_get_score (self->game);
  const PwResult *best = pw_play_get_best (self);

  pw_today_refresh (pw_profile_get_today (self->profile));
  if (!is_begun (&self->saved))
    self->saved.begun_on = get_day (self);
  if (self->saved.try_number == 0)
    count_try (self);
  self->saved.ended_on = score.over ? get_day (self) : 0;
  self->is_new_best = score.over && best != NULL
                      && pw_puzzle_rank (&self->saved.game.puzzle, &score, &best->score) < 0;

  if (score.over && pw_assistance_sticks (self->profile, &self->saved.game.puzzle))
    pw_game_mark_assisted (self->game);
  on_changed (self);
  pw_profile_credit (self->profile, &self->saved, get_day (self));
  if (pw_position_is_hop (&self->saved.game.puzzle.start))
    pw_journey_withdraw_invitation (self->profile, PW_RULES_HOP);
}

/* The game may be in view in two places, or in two instances. */
static void
follow_store (PwPlay *self)
{
  const PwSavedGame *stored = pw_saved_games_get (self->games, &self->saved);

  if (stored == NULL || stored->is_discarded || self->is_stand_in)
    {
      stored = pw_saved_games_find (self->games, &self->saved);
      if (stored == NULL || (self->is_stand_in && !is_begun (stored)))
        return;
    }
  if (stored->serial == self->saved.serial && stored->stamp == self->saved.stamp)
    return;

  set_saved (self, stored);
  self->is_stand_in = FALSE;
  show_saved (self);
}

static void
pw_play_finalize (GObject *object)
{
  PwPlay *self = PW_PLAY (object);

  pw_board_unref (self->board);
  g_clear_object (&self->ghost);
  g_object_unref (self->coach);
  g_object_unref (self->game);
  g_object_unref (self->profile);

  G_OBJECT_CLASS (pw_play_parent_class)->finalize (object);
}

static void
pw_play_class_init (PwPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_play_finalize;

  opened_signal = pw_signal_new (klass, "opened");
}

static void
pw_play_init (PwPlay *self)
{
}

PwPlay *
pw_play_new (PwProfile *profile, PwPlace place, const PwSavedGame *fallback)
{
  PwPlay *self = g_object_new (PW_TYPE_PLAY, NULL);
  PwBookmark bookmark = pw_saved_games_get_bookmark (pw_profile_get_games (profile), place);

  self->profile = g_object_ref (profile);
  self->games = pw_profile_get_games (profile);
  self->place = place;
  self->is_stand_in = bookmark.game == NULL;
  set_saved (self, self->is_stand_in ? fallback : bookmark.game);
  self->opened_on = self->is_stand_in ? get_day (self) : bookmark.opened_on;

  self->game = pw_game_new (&self->saved.game);
  self->coach = pw_coach_new (self->game);
  make_ghost (self);

  pw_signal_watch (self->game, "jumped", on_jumped, self);
  pw_signal_watch (self->game, "changed", on_changed, self);
  pw_signal_watch (self->coach, "changed", note_help, self);
  pw_signal_watch (self->games, "changed", follow_store, self);
  follow_store (self);
  return self;
}

PwProfile *
pw_play_get_profile (PwPlay *self)
{
  return self->profile;
}

PwPlace
pw_play_get_place (PwPlay *self)
{
  return self->place;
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

const PwSavedGame *
pw_play_get_saved (PwPlay *self)
{
  return &self->saved;
}

const char *
pw_play_get_title (PwPlay *self)
{
  return self->place == PW_PLACE_GUEST ? self->saved.title : "";
}

const PwLevel *
pw_play_get_level (PwPlay *self)
{
  return self->saved.game.puzzle.level;
}

PwGhost *
pw_play_get_ghost (PwPlay *self)
{
  return self->ghost;
}

int
pw_play_get_opened_on (PwPlay *self)
{
  return self->opened_on;
}

gboolean
pw_play_lacks_todays_board (PwPlay *self)
{
  return self->place == PW_PLACE_DAILY
         && self->saved.game.puzzle.daily
                != pw_today_get_daily (pw_profile_get_today (self->profile));
}

gboolean
pw_play_offers_yesterday (PwPlay *self)
{
  return self->saved.game.puzzle.daily == get_day (self) && !self->saved.has_rival
         && pw_profile_count_mendable_streak (self->profile) > 0;
}

gboolean
pw_play_is_assisted (PwPlay *self)
{
  const PwGameState *state = pw_game_get_state (self->game);

  return state->assisted
         || (!pw_game_is_over (self->game) && pw_assistance_sticks (self->profile, &state->puzzle));
}

gboolean
pw_play_is_in_par (PwPlay *self, const PwRun *run)
{
  PwPuzzle puzzle = pw_game_state_settled (pw_game_get_state (self->game));
  PwScore score = pw_puzzle_score (&puzzle, run);

  return pw_puzzle_is_in_par (&puzzle, &score, pw_coach_get_survey (self->coach)->par);
}

gboolean
pw_play_is_new_best (PwPlay *self)
{
  return self->is_new_best;
}

/* A finish on the target is set against its like, since another hole may take fewer moves. */
const PwResult *
pw_play_get_best (PwPlay *self)
{
  PwResults *results = pw_profile_get_results (self->profile);
  PwPuzzle puzzle = pw_game_state_settled (pw_game_get_state (self->game));
  PwScore score = pw_game_get_score (self->game);
  const PwResult *best;

  if (puzzle.level != NULL)
    return pw_level_results_get_best (pw_profile_get_level_results (self->profile), puzzle.level);

  best = pw_puzzle_is_passed (&puzzle, &score) ? pw_results_get_best_pass (results, &puzzle) : NULL;
  return best != NULL ? best : pw_results_get_best (results, &puzzle);
}

const PwResult *
pw_play_get_days_best (PwPlay *self)
{
  return self->saved.game.puzzle.daily > 0 ? pw_play_get_best (self) : NULL;
}

PwResult
pw_play_get_result_to_share (PwPlay *self)
{
  const PwGameState *state = pw_game_get_state (self->game);
  const PwResult *days_best = pw_play_get_days_best (self);
  PwPuzzle puzzle = pw_game_state_settled (state);
  PwRun run = pw_game_state_played (state);
  gboolean is_helped = pw_play_is_assisted (self) || pw_level_is_guided (puzzle.level);
  PwResult result = pw_result_new (&puzzle, &run, run.n_jumps > 0 && is_helped);

  result.try_number = self->saved.try_number;
  return days_best != NULL ? *days_best : result;
}

/* Shows self->saved, which is stored. Restore is to lead back to @previous, which may be NULL. */
static void
open_saved (PwPlay *self, const PwSavedGame *previous)
{
  self->opened_on = get_day (self);
  set_bookmark (self,
                is_begun (previous) && !have_one_key (previous, &self->saved) ? previous : NULL);
  show_saved (self);
  if (pw_level_is_guided (pw_play_get_level (self)))
    note_help (self);
}

/* A name that comes with the puzzle or its rival is the newer one. Returns whether it differs. */
static gboolean
take_name (char *name, const char *newer, gsize size)
{
  gboolean differs = *newer != '\0' && !g_str_equal (name, newer);

  if (differs)
    g_strlcpy (name, newer, size);
  return differs;
}

/* One run can be both a friend's and the player's own best. */
static gboolean
take_rival_name (PwRival *rival, const PwRival *newer)
{
  gboolean was_own_best = rival->is_own_best;

  if (newer->is_own_best)
    {
      rival->is_own_best = TRUE;
      *rival->name = '\0';
      return !was_own_best;
    }

  rival->is_own_best = was_own_best && *newer->name == '\0';
  return take_name (rival->name, newer->name, sizeof rival->name);
}

void
pw_play_resume (PwPlay *self, const PwSavedGame *game)
{
  PwSavedGame wanted = *game;
  g_autoptr (PwSavedGame) left = pw_saved_game_copy (&self->saved);
  const PwSavedGame *kept = pw_saved_games_get (self->games, &wanted);
  gboolean is_renamed;

  g_return_if_fail (PW_IS_PLAY (self));

  if (kept == NULL || kept->is_discarded)
    kept = pw_saved_games_find (self->games, &wanted);

  set_saved (self, kept != NULL ? kept : &wanted);
  self->is_stand_in = kept == NULL && !is_begun (&wanted);
  is_renamed = take_name (self->saved.title, wanted.title, sizeof wanted.title);
  is_renamed |= take_rival_name (&self->saved.rival, &wanted.rival);
  if (kept == NULL || is_renamed)
    pw_saved_games_put (self->games, &self->saved);
  else if (self->saved.serial == left->serial && is_bookmarked (self))
    return;

  /* The puzzle's own discarded game comes before the way back. */
  open_saved (self, pw_saved_games_find_other (self->games, &self->saved) == NULL
                            && pw_game_state_is_in_progress (&left->game)
                        ? left
                        : NULL);
}

gboolean
pw_play_start (PwPlay *self, const PwSavedGame *fresh)
{
  g_autoptr (PwSavedGame) left = pw_saved_game_copy (&self->saved);
  const PwSavedGame *kept =
      have_one_key (fresh, left) ? left : pw_saved_games_find (self->games, fresh);
  const PwSavedGame *earlier = pw_saved_games_get_bookmark (self->games, self->place).previous;
  g_autoptr (PwSavedGame) previous =
      pw_saved_game_copy (is_begun (left) || earlier == NULL ? left : earlier);
  gboolean discards = is_begun (kept);

  g_return_val_if_fail (PW_IS_PLAY (self), FALSE);

  set_saved (self, fresh);
  self->is_stand_in = FALSE;
  if (kept != NULL)
    pw_saved_games_replace (self->games, kept, &self->saved);
  else
    pw_saved_games_put (self->games, &self->saved);

  open_saved (self, discards ? NULL : previous);
  return discards || is_begun (left);
}

gboolean
pw_play_restart (PwPlay *self)
{
  PwSavedGame fresh = pw_saved_game_restarted (&self->saved);
  const PwLevel *level = pw_play_get_level (self);

  fresh.game.goal = pw_game_get_state (self->game)->goal;

  /* Help before the first jump uses up Endless's first try, as a jump does. */
  if (fresh.game.puzzle.is_endless && self->saved.game.assisted && self->saved.try_number == 0)
    count_try (self);

  /* Such a level asks for a restart after help, which would be in vain in Practice. */
  if (level != NULL && level->demand == PW_DEMAND_UNASSISTED)
    fresh.game.practice = FALSE;
  return pw_play_start (self, &fresh);
}

const PwSavedGame *
pw_play_find_restorable (PwPlay *self)
{
  const PwSavedGame *previous = pw_saved_games_get_bookmark (self->games, self->place).previous;

  if (is_begun (previous) && is_bookmarked (self))
    return previous;
  return pw_saved_games_find_other (self->games, &self->saved);
}

gboolean
pw_play_restore (PwPlay *self)
{
  const PwSavedGame *restorable = pw_play_find_restorable (self);
  g_autoptr (PwSavedGame) left = pw_saved_game_copy (&self->saved);

  if (restorable == NULL)
    return FALSE;

  set_saved (self, restorable);
  self->is_stand_in = FALSE;
  if (have_one_key (&self->saved, left))
    pw_saved_games_replace (self->games, left, &self->saved);
  open_saved (self, left);
  return is_begun (left);
}

gboolean
pw_play_can_restore (PwPlay *self)
{
  return pw_play_find_restorable (self) != NULL;
}
