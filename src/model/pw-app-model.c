/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-app-model.h"

#include "core/packs/pw-pack.h"
#include "model/coach/pw-scout.h"
#include "model/endless/pw-ladder.h"
#include "model/journey/pw-journey.h"
#include "model/make/pw-remixer.h"
#include "model/pw-assistance.h"
#include "model/pw-signals.h"
#include "model/share/pw-leaderboard.h"
#include "model/share/pw-rivalry.h"

struct _PwAppModel
{
  GObject parent_instance;

  PwProfile *profile;
  PwNavigation *navigation;
  PwRemixer *remixer;
  PwEditor *editor;
  PwRealBoard *real_board;
  PwReadingChoice *reading_choice;
  GCancellable *awaited;
};

G_DEFINE_FINAL_TYPE (PwAppModel, pw_app_model, G_TYPE_OBJECT)

enum
{
  CHANGED,
  REPLACED,
  REFUSED,
  REMIXED,
  N_SIGNALS
};

enum
{
  PROP_REMIXING = 1,
  N_PROPS
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPS];

static void
emit_changed (PwAppModel *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
notify_remixing (PwAppModel *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REMIXING]);
}

static void
give_up_waiting (PwAppModel *self)
{
  g_cancellable_cancel (self->awaited);
  g_clear_object (&self->awaited);
  if (pw_remixer_is_busy (self->remixer))
    {
      pw_remixer_cancel (self->remixer);
      notify_remixing (self);
    }
}

static void
show (PwAppModel *self, PwPlay *play, gboolean has_replaced)
{
  pw_navigation_show (self->navigation, pw_play_get_place (play));

  /* A finished game can be restored too, but nobody needs to be told. */
  if (has_replaced && pw_play_can_restore (play)
      && !pw_game_state_score (&pw_play_find_restorable (play)->game).over)
    g_signal_emit (self, signals[REPLACED], 0);
}

static PwPlace
choose_place (const PwSavedGame *game)
{
  if (game->has_rival || *game->title != '\0' || game->game.puzzle.is_challenge
      || game->game.puzzle.is_endless || game->game.puzzle.level != NULL)
    return PW_PLACE_GUEST;
  if (game->game.puzzle.daily > 0)
    return PW_PLACE_DAILY;
  return pw_position_is_hop (&game->game.puzzle.start) ? PW_PLACE_GUEST : PW_PLACE_CLASSIC;
}

static void
open_at (PwAppModel *self, PwPlace place, PwSavedGame game, gboolean afresh)
{
  gboolean has_replaced = FALSE;
  PwPlay *play;

  if (!pw_puzzle_is_playable (&game.game.puzzle))
    {
      g_signal_emit (self, signals[REFUSED], 0);
      return;
    }

  if (game.game.puzzle.level != NULL)
    pw_journey_withdraw_invitation (self->profile, PW_RULES_CLASSIC);

  /* On the Classic page a new game leaves Practice as it was. */
  play = pw_navigation_get_play_at (self->navigation, place, &game);
  if (place == PW_PLACE_CLASSIC && game.serial == 0)
    game.game.practice = pw_game_get_state (pw_play_get_game (play))->practice;

  if (afresh)
    has_replaced = pw_play_start (play, &game);
  else if (place == PW_PLACE_DAILY && game.serial == 0)
    pw_navigation_set_day (self->navigation, game.game.puzzle.daily);
  else
    pw_play_resume (play, &game);
  show (self, play, has_replaced);
}

static void
on_remixed (PwAppModel *self)
{
  const PwRun *remix = pw_remixer_get_remix (self->remixer);
  int endless_level = pw_remixer_get_endless_level (self->remixer);

  notify_remixing (self);
  if (remix != NULL && endless_level > 0)
    {
      PwPuzzle puzzle = pw_endless_get_puzzle (remix);

      pw_rounds_deal (pw_profile_get_rounds (self->profile), &puzzle, endless_level);
      pw_app_model_resume (self, &puzzle);
    }
  else if (remix != NULL)
    {
      PwSavedGame game = pw_saved_game_new (&(PwPuzzle){ remix->start });
      gboolean is_visiting = pw_play_get_place (pw_app_model_get_play (self)) == PW_PLACE_GUEST;
      gboolean is_known = pw_saved_games_find (pw_profile_get_games (self->profile), &game) != NULL;

      /* A small board may give the same remix again, whose game is then not to be discarded. */
      open_at (self, is_visiting ? PW_PLACE_GUEST : choose_place (&game), game, !is_known);
    }
  g_signal_emit (self, signals[REMIXED], 0, remix != NULL);
}

static void
note_editors_verdict (PwAppModel *self)
{
  PwAppraisalKind kind = pw_editor_get_appraisal (self->editor).kind;

  if (pw_navigation_get_current (self->navigation) == G_OBJECT (self->editor)
      && (kind == PW_APPRAISAL_SOLVABLE || kind == PW_APPRAISAL_UNSOLVABLE))
    pw_assistance_note_verdict (self->profile, &pw_editor_get_draft (self->editor)->puzzle.start);
}

static void
pw_app_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_REMIXING)
    g_value_set_boolean (value, pw_remixer_is_busy (PW_APP_MODEL (object)->remixer));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pw_app_model_finalize (GObject *object)
{
  PwAppModel *self = PW_APP_MODEL (object);

  g_clear_object (&self->awaited);
  g_clear_object (&self->reading_choice);
  g_clear_object (&self->real_board);
  g_clear_object (&self->editor);
  g_object_unref (self->remixer);
  g_object_unref (self->navigation);
  g_object_unref (self->profile);

  G_OBJECT_CLASS (pw_app_model_parent_class)->finalize (object);
}

static void
pw_app_model_class_init (PwAppModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pw_app_model_get_property;
  object_class->finalize = pw_app_model_finalize;

  properties[PROP_REMIXING] = g_param_spec_boolean ("remixing", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = pw_signal_new (klass, "changed");
  signals[REPLACED] = pw_signal_new (klass, "replaced");
  signals[REFUSED] = pw_signal_new (klass, "refused");
  signals[REMIXED] = pw_signal_new_with_int (klass, "remixed");
}

static void
pw_app_model_init (PwAppModel *self)
{
  self->remixer = pw_remixer_new ();
  pw_signal_watch (self->remixer, "finished", on_remixed, self);
}

PwAppModel *
pw_app_model_new (PwProfile *profile)
{
  PwAppModel *self = g_object_new (PW_TYPE_APP_MODEL, NULL);

  self->profile = g_object_ref (profile);
  self->navigation = pw_navigation_new (profile);

  pw_signal_watch (self->navigation, "moved-on", give_up_waiting, self);
  pw_signal_watch (self->navigation, "changed", emit_changed, self);
  pw_signal_watch (self->navigation, "game-changed", emit_changed, self);
  pw_signal_watch (pw_profile_get_games (profile), "merged", emit_changed, self);
  pw_signal_watch (pw_profile_get_results (profile), "changed", emit_changed, self);
  return self;
}

PwProfile *
pw_app_model_get_profile (PwAppModel *self)
{
  return self->profile;
}

PwNavigation *
pw_app_model_get_navigation (PwAppModel *self)
{
  return self->navigation;
}

PwEditor *
pw_app_model_get_editor (PwAppModel *self)
{
  if (self->editor == NULL)
    {
      self->editor = pw_editor_new (pw_profile_get_puzzle_store (self->profile));
      pw_signal_watch (self->editor, "changed", emit_changed, self);
      pw_signal_watch (self->editor, "appraised", note_editors_verdict, self);
      pw_signal_watch (self->navigation, "changed", note_editors_verdict, self);
    }
  return self->editor;
}

PwRealBoard *
pw_app_model_get_real_board (PwAppModel *self)
{
  if (self->real_board == NULL)
    {
      self->real_board = pw_real_board_new ();
      pw_signal_watch (self->real_board, "answered", pw_assistance_note_answer, self->profile);
      pw_signal_watch (self->navigation, "changed", pw_real_board_stop, self->real_board);
    }
  return self->real_board;
}

PwPlay *
pw_app_model_get_play (PwAppModel *self)
{
  return pw_navigation_get_play (self->navigation);
}

void
pw_app_model_resume (PwAppModel *self, const PwPuzzle *puzzle)
{
  PwSavedGame game = pw_saved_game_new (puzzle);

  pw_app_model_resume_game (self, &game);
}

void
pw_app_model_start (PwAppModel *self, const PwPuzzle *puzzle)
{
  PwSavedGame game = pw_saved_game_new (puzzle);

  open_at (self, choose_place (&game), game, TRUE);
}

void
pw_app_model_resume_game (PwAppModel *self, const PwSavedGame *game)
{
  open_at (self, choose_place (game), *game, FALSE);
}

void
pw_app_model_visit (PwAppModel *self, const PwSavedGame *game)
{
  open_at (self, PW_PLACE_GUEST, *game, FALSE);
}

static gboolean
has_ended (PwAppModel *self, const PwSavedGame *like)
{
  const PwSavedGame *kept = pw_saved_games_find (pw_profile_get_games (self->profile), like);

  return kept != NULL && pw_game_state_score (&kept->game).over;
}

void
pw_app_model_race (PwAppModel *self, const PwSavedGame *race)
{
  open_at (self, PW_PLACE_GUEST, *race, has_ended (self, race));
}

void
pw_app_model_play_custom (PwAppModel *self, const PwCustomPuzzle *puzzle)
{
  PwSavedGame game = pw_saved_game_new (&puzzle->puzzle);
  PwPlay *guest = pw_navigation_get_play_at (self->navigation, PW_PLACE_GUEST, &game);

  g_strlcpy (game.title, puzzle->name, sizeof game.title);
  pw_play_resume (guest, &game);
  pw_navigation_push (self->navigation, guest);
}

void
pw_app_model_play (PwAppModel *self, const PwPuzzle *puzzle)
{
  PwSavedGame game = pw_saved_game_new (puzzle);

  open_at (self, choose_place (&game), game, has_ended (self, &game));
}

void
pw_app_model_play_challenge (PwAppModel *self, const PwLevel *challenge)
{
  PwPuzzle puzzle = pw_level_get_puzzle (challenge);

  pw_app_model_play (self, &puzzle);
}

void
pw_app_model_play_level (PwAppModel *self, const PwLevel *level)
{
  PwPuzzle puzzle = pw_level_get_puzzle (level);

  pw_app_model_play (self, &puzzle);
}

/* A board of the catalogue, full but for one hole, to be played down to one peg. */
static gboolean
is_in_picker (const PwPuzzle *puzzle)
{
  return pw_board_is_listed (puzzle->start.board)
         && pw_position_vacancy (&puzzle->start) != PW_NO_HOLE
         && !pw_goal_is_pattern (puzzle->goal);
}

static gboolean
is_whole_game_on (const PwSavedGame *saved, const PwBoard *board)
{
  const PwPuzzle *puzzle = &saved->game.puzzle;

  return puzzle->start.board == board && is_in_picker (puzzle) && !puzzle->is_challenge
         && puzzle->level == NULL && !saved->has_rival;
}

PwPuzzle
pw_app_model_suggest_start (PwAppModel *self, const PwBoard *board)
{
  const PwSavedGame *in_view =
      pw_play_get_saved (pw_navigation_get_play_at (self->navigation, PW_PLACE_CLASSIC, NULL));
  g_autoptr (GPtrArray) games = NULL;

  if (is_whole_game_on (in_view, board))
    return in_view->game.puzzle;

  games = pw_saved_games_list_in_progress (pw_profile_get_games (self->profile));
  for (guint i = 0; i < games->len; i++)
    if (is_whole_game_on (games->pdata[i], board))
      return ((PwSavedGame *) games->pdata[i])->game.puzzle;
  return (PwPuzzle){ pw_position_full (board, board->default_start) };
}

void
pw_app_model_choose_start (PwAppModel *self, const PwBoard *board)
{
  PwPuzzle puzzle = pw_app_model_suggest_start (self, board);
  g_autoptr (PwScout) scout = pw_scout_new (&puzzle);

  pw_navigation_push (self->navigation, scout);
}

void
pw_app_model_restart (PwAppModel *self)
{
  PwPlay *play = pw_app_model_get_play (self);

  show (self, play, pw_play_restart (play));
}

void
pw_app_model_restore (PwAppModel *self)
{
  PwPlay *play = pw_app_model_get_play (self);

  show (self, play, pw_play_restore (play));
}

void
pw_app_model_race_best (PwAppModel *self)
{
  PwPlay *play = pw_app_model_get_play (self);
  PwSavedGame race = pw_saved_game_restarted (pw_play_get_saved (play));
  const PwResult *best =
      pw_results_get_best (pw_profile_get_results (self->profile), &race.game.puzzle);

  g_return_if_fail (best != NULL);

  race.game.puzzle.level = NULL;
  race.game.puzzle.is_endless = FALSE;
  race.game.practice = FALSE;
  race.has_rival = TRUE;
  race.rival = (PwRival){ best->run, best->assisted, .is_own_best = TRUE };
  pw_app_model_race (self, &race);
}

void
pw_app_model_review_game (PwAppModel *self, PwReviewKind kind)
{
  PwGame *game = pw_play_get_game (pw_app_model_get_play (self));

  pw_game_mark_explained (game);
  pw_app_model_review (self, kind, pw_game_get_state (game));
}

gboolean
pw_app_model_has_left_guest (PwAppModel *self)
{
  const PwSavedGame *guest =
      pw_saved_games_get_bookmark (pw_profile_get_games (self->profile), PW_PLACE_GUEST).game;
  GObject *current = pw_navigation_get_current (self->navigation);

  if (guest == NULL
      || (PW_IS_PLAY (current) && pw_play_get_place (PW_PLAY (current)) == PW_PLACE_GUEST))
    return FALSE;

  return !pw_game_state_score (&guest->game).over
         && (guest->has_rival || pw_game_state_is_begun (&guest->game)
             || !is_in_picker (&guest->game.puzzle));
}

void
pw_app_model_review (PwAppModel *self, PwReviewKind kind, const PwGameState *state)
{
  g_autoptr (PwReview) review = pw_review_new (kind, state);

  pw_assistance_note_review (self->profile, review);
  pw_navigation_push (self->navigation, review);
}

void
pw_app_model_play_from_review (PwAppModel *self, PwReview *review)
{
  const PwGameState *reviewed = pw_game_get_state (pw_review_get_game (review));
  PwGame *game = pw_play_get_game (pw_app_model_get_play (self));
  PwRetry *retry = pw_review_get_retry (review);
  const PwJump *better = retry != NULL ? pw_retry_get_better (retry) : NULL;
  PwJump jump = better != NULL ? *better : (PwJump){ 0 };

  /* Another game may have come while the review lay open. */
  gboolean is_same = pw_run_equal (&pw_game_get_state (game)->run, &reviewed->run);

  if (is_same)
    pw_game_rewind (game, reviewed->n_played);
  pw_navigation_pop (self->navigation);
  if (is_same && better != NULL)
    pw_game_jump (game, jump.from, jump.to);
}

void
pw_app_model_remix (PwAppModel *self, const PwPosition *like)
{
  GSettings *settings = pw_profile_get_settings (self->profile);

  give_up_waiting (self);
  pw_remixer_start (self->remixer, like, g_settings_get_enum (settings, "remix-difficulty"),
                    g_random_int ());
  notify_remixing (self);
}

void
pw_app_model_remix_shape (PwAppModel *self, PwGrid grid)
{
  give_up_waiting (self);
  pw_remixer_start_shape (self->remixer, grid, g_random_int ());
  notify_remixing (self);
}

void
pw_app_model_play_endless (PwAppModel *self)
{
  const PwRound *unfinished = pw_ladder_find_unfinished (self->profile);
  PwSeen seen;

  if (unfinished != NULL)
    {
      pw_app_model_resume (self, &unfinished->puzzle);
      return;
    }

  seen = pw_ladder_list_seen (self->profile);
  give_up_waiting (self);
  pw_remixer_start_endless (self->remixer, pw_ladder_get_level (self->profile), &seen,
                            g_random_int ());
  notify_remixing (self);
}

GCancellable *
pw_app_model_await (PwAppModel *self)
{
  give_up_waiting (self);
  self->awaited = g_cancellable_new ();
  return self->awaited;
}

gboolean
pw_app_model_edit (PwAppModel *self, const PwCustomPuzzle *puzzle)
{
  PwEditor *editor = pw_app_model_get_editor (self);
  gboolean has_put_work_aside = puzzle != NULL && pw_editor_open (editor, puzzle);

  pw_navigation_push (self->navigation, editor);
  return has_put_work_aside;
}

PwReadingChoice *
pw_app_model_get_reading_choice (PwAppModel *self)
{
  return self->reading_choice;
}

void
pw_app_model_set_reading_choice (PwAppModel *self, PwReadingChoice *choice)
{
  g_set_object (&self->reading_choice, choice);
}

void
pw_app_model_open_leaderboard (PwAppModel *self, PwNamedRun *run)
{
  g_autoptr (PwLeaderboard) leaderboard = pw_leaderboard_new (
      pw_profile_get_run_store (self->profile), pw_profile_get_results (self->profile), run);

  pw_navigation_push (self->navigation, leaderboard);
}

void
pw_app_model_open_friend (PwAppModel *self, const char *name)
{
  g_autoptr (PwRivalry) rivalry = pw_rivalry_new (pw_profile_get_run_store (self->profile), name);

  pw_navigation_push (self->navigation, rivalry);
}
