/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-game-actions.h"

#include "core/pw-calendar.h"
#include "model/companion/pw-companion.h"
#include "model/companion/pw-drill.h"
#include "model/pw-archive.h"
#include "model/pw-challenge-progress.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static PwGame *
get_game (PwAppModel *model)
{
  return pw_play_get_game (pw_app_model_get_play (model));
}

static GObject *
get_current (PwAppModel *model)
{
  return pw_navigation_get_current (pw_app_model_get_navigation (model));
}

static gboolean
is_in_view (PwAppModel *model)
{
  return PW_IS_PLAY (get_current (model));
}

static void
undo (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  if (PW_IS_EDITOR (get_current (model)))
    pw_editor_undo (pw_app_model_get_editor (model));
  else
    pw_game_undo (get_game (model));
}

static gboolean
can_undo (PwAppModel *model)
{
  if (PW_IS_EDITOR (get_current (model)))
    return pw_editor_can_undo (pw_app_model_get_editor (model));
  return is_in_view (model) && pw_game_can_undo (get_game (model));
}

static void
redo (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  if (PW_IS_EDITOR (get_current (model)))
    pw_editor_redo (pw_app_model_get_editor (model));
  else
    pw_game_redo (get_game (model));
}

static gboolean
can_redo (PwAppModel *model)
{
  if (PW_IS_EDITOR (get_current (model)))
    return pw_editor_can_redo (pw_app_model_get_editor (model));
  return is_in_view (model) && pw_game_can_redo (get_game (model));
}

static void
restart (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_app_model_restart (model);
}

static gboolean
can_restart (PwAppModel *model)
{
  GObject *current = get_current (model);

  return is_in_view (model)
         || (PW_IS_REVIEW (current) && pw_review_get_kind (PW_REVIEW (current)) != PW_REVIEW_LINE);
}

static void
restore (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_app_model_restore (model);
}

static gboolean
can_restore (PwAppModel *model)
{
  return is_in_view (model) && pw_play_can_restore (pw_app_model_get_play (model));
}

static int
get_todays_daily (PwAppModel *model)
{
  PwToday *today = pw_profile_get_today (pw_app_model_get_profile (model));

  pw_today_refresh (today);
  return pw_today_get_daily (today);
}

static void
open_daily (PwAppModel *model, int day)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (day);

  pw_app_model_resume (model, &puzzle);
}

static void
open_today (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  open_daily (model, get_todays_daily (model));
}

/* A game that ended without joining the streak, as it could in release 1.0, starts again. */
static void
open_yesterday (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  int day = get_todays_daily (model) - 1;
  PwPuzzle puzzle = pw_puzzle_new_daily (MAX (day, 1));

  pw_app_model_play (model, &puzzle);
}

static void
open_missed_day (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  int day = pw_archive_find_missed_day (pw_app_model_get_profile (model),
                                        pw_game_get_state (get_game (model))->puzzle.daily);

  if (day > 0)
    open_daily (model, day);
}

static void
open_next_challenge (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  const PwLevel *next = pw_challenge_find_next (
      pw_profile_get_results (pw_app_model_get_profile (model)),
      is_in_view (model) ? &pw_game_get_state (get_game (model))->puzzle : NULL);

  if (next != NULL)
    pw_app_model_play_challenge (model, next);
}

static void
open_day (PwAppModel *model, PwPresenter *presenter, GVariant *parameter)
{
  g_autofree char *date = g_strstrip (g_variant_dup_string (parameter, NULL));
  int day = 0;
  PwDateStatus status = pw_calendar_read_day (date, &day);

  if (status == PW_DATE_WRONG_FORM)
    pw_action_refuse (presenter, date,
                      _ ("Write the year, the month and the day, as in 2026-01-31."));
  else if (status == PW_DATE_NOT_IN_CALENDAR)
    pw_action_refuse (presenter, date, _ ("The calendar has no such day."));
  else if (day < 1)
    pw_action_refuse (presenter, date, _ ("The first daily board is that of 1 January 2026."));
  else if (day > get_todays_daily (model))
    pw_action_refuse (presenter, date, _ ("That day’s board is not open yet."));
  else
    open_daily (model, day);
}

/* A Peg Hop board has no standard start, so its bare id means its latest daily. */
static gboolean
open_latest_daily_on (PwAppModel *model, const PwBoard *board)
{
  if (board == NULL || board->rules != PW_RULES_HOP)
    return FALSE;

  for (int day = get_todays_daily (model); day > 0; day--)
    if (pw_puzzle_new_daily (day).start.board == board)
      {
        open_daily (model, day);
        return TRUE;
      }
  return FALSE;
}

static void
open_puzzle (PwAppModel *model,
             PwPresenter *presenter,
             const char *text,
             void (*open) (PwAppModel *model, const PwPuzzle *puzzle))
{
  g_autoptr (GError) error = NULL;
  g_auto (PwPuzzle) puzzle = { 0 };

  if (open_latest_daily_on (model, pw_board_lookup (text)))
    return;

  if (pw_puzzle_read (text, &puzzle, &error))
    open (model, &puzzle);
  else
    pw_action_refuse (presenter, text, pw_wording_puzzle_error (error->code));
}

static void
start_puzzle (PwAppModel *model, PwPresenter *presenter, GVariant *text)
{
  open_puzzle (model, presenter, g_variant_get_string (text, NULL), pw_app_model_start);
}

static void
resume_puzzle (PwAppModel *model, PwPresenter *presenter, GVariant *text)
{
  open_puzzle (model, presenter, g_variant_get_string (text, NULL), pw_app_model_resume);
}

static void
remix_shape (PwAppModel *model, PwPresenter *presenter, GVariant *parameter)
{
  g_autofree char *id = g_strstrip (g_variant_dup_string (parameter, NULL));
  PwGrid grid;

  if (pw_grid_lookup (id, &grid))
    pw_app_model_remix_shape (model, grid);
  else
    /* Translators: the three names are typed as they are, in every language. */
    pw_action_refuse (presenter, id, _ ("The grids are “square”, “hex” and “diagonal”."));
}

static void
ask_for_help (PwAppModel *model, PwPresenter *presenter, void (*ask) (PwCoach *coach))
{
  GSettings *settings = pw_profile_get_settings (pw_app_model_get_profile (model));
  PwPlay *play = pw_app_model_get_play (model);
  PwCoach *coach = pw_play_get_coach (play);
  gboolean costs_crown = pw_coach_get_survey (coach)->par > 0 && !pw_play_is_assisted (play)
                         && !pw_level_is_plain (pw_play_get_level (play))
                         && pw_coach_get_loss (coach) == NULL;

  pw_presenter_withdraw_notice (presenter);
  ask (coach);

  /* The page tells it when this changes. */
  if (costs_crown && !g_settings_get_boolean (settings, "hint-cost-told"))
    g_settings_set_boolean (settings, "hint-cost-told", TRUE);
}

static void
hint (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  if (PW_IS_DRILL (get_current (model)))
    pw_drill_hint (PW_DRILL (get_current (model)));
  else
    ask_for_help (model, presenter, pw_coach_request_hint);
}

static void
nudge (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  if (PW_IS_DRILL (get_current (model)))
    pw_drill_nudge (PW_DRILL (get_current (model)));
  else
    ask_for_help (model, presenter, pw_coach_nudge);
}

static gboolean
can_hint (PwAppModel *model)
{
  if (PW_IS_DRILL (get_current (model)))
    return pw_drill_can_hint (PW_DRILL (get_current (model)));
  return is_in_view (model) && !pw_game_is_over (get_game (model));
}

static void
rewind_to_winnable (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_coach_rewind (pw_play_get_coach (pw_app_model_get_play (model)));
}

static void
change_practice (PwAppModel *model, PwPresenter *presenter, GVariant *state)
{
  pw_game_set_practice (get_game (model), g_variant_get_boolean (state));
}

static GVariant *
get_practice (PwAppModel *model)
{
  return g_variant_new_boolean (pw_game_get_state (get_game (model))->practice);
}

static void
review (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_app_model_review_game (model, PW_REVIEW_OWN_GAME);
}

static gboolean
can_review (PwAppModel *model)
{
  return is_in_view (model) && pw_game_is_over (get_game (model));
}

static void
show_solution (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_app_model_review_game (model, PW_REVIEW_SOLUTION);
}

static void
learn (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  const PwGameState *state = pw_companion_find_line (model);

  pw_companion_learn (model, &state->puzzle, &state->run);
}

static gboolean
can_learn (PwAppModel *model)
{
  return pw_companion_find_line (model) != NULL;
}

void
pw_game_actions_attach (PwAppModel *model, PwPresenter *presenter)
{
  static const PwAction actions[] = {
    { "board", start_puzzle, NULL, "s" },
    { "day", open_day, NULL, "s" },
    { "hint", hint, can_hint },
    { "learn", learn, can_learn },
    { "missed-day", open_missed_day },
    { "new-game", restart, can_restart },
    { "next-challenge", open_next_challenge },
    { "nudge", nudge, can_hint },
    { "practice", change_practice, is_in_view, NULL, get_practice },
    { "redo", redo, can_redo },
    { "remix-shape", remix_shape, NULL, "s" },
    { "restore", restore, can_restore },
    { "resume", resume_puzzle, NULL, "s" },
    { "review", review, can_review },
    { "rewind", rewind_to_winnable, is_in_view },
    { "show-solution", show_solution, is_in_view },
    { "today", open_today },
    { "undo", undo, can_undo },
    { "yesterday", open_yesterday },
    { NULL },
  };

  pw_actions_add (actions, model, presenter);
}
