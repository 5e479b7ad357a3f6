/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-game-actions.h"

#include "core/hop/pw-bank.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "model/coach/pw-review.h"
#include "model/pw-lesson.h"
#include "model/pw-signals.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static PwGame *
get_table_game (PwWindow *window)
{
  return pw_play_get_game (pw_window_get_table (window));
}

static PwGame *
get_game_of (PwWindow *window, PwTableKind kind)
{
  return pw_play_get_game (pw_profile_get_table (pw_window_get_profile (window), kind));
}

static PwTableKind
get_table_kind (PwWindow *window)
{
  return pw_navigation_get_table_kind (pw_window_get_navigation (window));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_game_undo (get_table_game (window));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_game_redo (get_table_game (window));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PwSavedGame saved = pw_play_get_setup (pw_window_get_table (window));

  saved.game = pw_game_state_restarted (&saved.game);
  pw_window_set_up (window, get_table_kind (window), &saved);
}

static void
restore (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PwTableKind kind = get_table_kind (window);

  pw_window_set_up (window, kind, pw_window_get_replaced (window, kind));
}

void
pw_game_actions_start_classic (PwWindow *window, const PwGameState *state)
{
  PwSavedGame saved = { .game = *state };

  saved.game.practice = pw_game_get_state (get_game_of (window, PW_TABLE_CLASSIC))->practice;
  pw_window_set_up (window, PW_TABLE_CLASSIC, &saved);
}

void
pw_game_actions_open_daily (PwWindow *window, int daily)
{
  const PwSavedGame *replaced = pw_window_get_replaced (window, PW_TABLE_DAILY);
  PwSavedGame saved = pw_saved_game_new_daily (daily);

  if (pw_game_get_state (get_game_of (window, PW_TABLE_DAILY))->daily != daily)
    {
      /* A day that was left for another is found as it was, and so can still join the streak. */
      pw_window_set_up (window, PW_TABLE_DAILY,
                        replaced != NULL && replaced->game.daily == daily ? replaced : &saved);
      return;
    }

  pw_window_close_dialog (window);
  pw_navigation_show_table (pw_window_get_navigation (window), PW_TABLE_DAILY);
}

static int
get_todays_daily (PwWindow *window)
{
  return pw_today_get_daily (pw_profile_get_today (pw_window_get_profile (window)));
}

static void
open_today (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_game_actions_open_daily (window, get_todays_daily (window));
}

/* A Peg Hop board has no standard start, so its bare id means its latest daily. */
static gboolean
open_latest_daily_on (PwWindow *window, const PwBoard *board)
{
  if (board == NULL || board->rules != PW_RULES_HOP)
    return FALSE;

  for (int daily = get_todays_daily (window); daily > 0; daily--)
    if (pw_bank_get (daily).solution.start.board == board)
      {
        pw_game_actions_open_daily (window, daily);
        return TRUE;
      }
  return FALSE;
}

static void
open_board (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *text = g_variant_get_string (parameter, NULL);
  g_autoptr (GError) error = NULL;
  PwPosition start;
  PwSavedGame saved;

  if (open_latest_daily_on (window, pw_board_lookup (text)))
    return;

  if (!pw_notation_read_puzzle (text, &start, &error))
    {
      g_autofree char *quoted = pw_text_excerpt (text, -1, 30);
      /* Translators: the second %s is a whole sentence that gives the cause. */
      g_autofree char *message =
          g_strdup_printf (_ ("Cannot open “%s”. %s"), quoted, pw_wording_puzzle_error (error));

      pw_window_tell (window, message);
      return;
    }

  saved = pw_saved_game_new (&start);
  if (pw_position_is_hop (&start))
    pw_window_set_up (window, PW_TABLE_GUEST, &saved);
  else
    pw_game_actions_start_classic (window, &saved.game);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_window_withdraw_restore (window);
  pw_coach_request_hint (pw_play_get_coach (pw_window_get_table (window)));
}

static void
rewind_to_winnable (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  int n_played = pw_coach_get_rewind (pw_play_get_coach (pw_window_get_table (window)));

  if (n_played >= 0)
    pw_game_rewind (get_table_game (window), n_played);
}

static void
change_practice (GSimpleAction *action, GVariant *state, gpointer window)
{
  pw_game_set_practice (get_table_game (window), g_variant_get_boolean (state));
}

static void
open_review (PwWindow *window, PwReviewKind kind)
{
  g_autoptr (PwReview) review = pw_review_new (kind, pw_game_get_state (get_table_game (window)));

  pw_game_mark_explained (get_table_game (window));
  pw_window_open_activity (window, review);
}

static void
review_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  open_review (window, PW_REVIEW_OWN_GAME);
}

static void
show_solution (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  open_review (window, PW_REVIEW_SOLUTION);
}

static void
open_lesson (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (PwLesson) lesson = pw_lesson_new (pw_game_get_board (get_table_game (window))->rules);

  pw_window_open_activity (window, lesson);
}

static void
update (PwWindow *window)
{
  PwGame *game = get_table_game (window);
  const PwGameState *state = pw_game_get_state (game);
  gboolean in_view = PW_IS_PLAY (pw_window_get_current (window));

  pw_window_enable_action (window, "new-game",
                           in_view || PW_IS_REVIEW (pw_window_get_current (window)));
  pw_window_enable_action (window, "restore",
                           in_view
                               && pw_window_get_replaced (window, get_table_kind (window)) != NULL);
  pw_window_enable_action (window, "undo", in_view && pw_game_can_undo (game));
  pw_window_enable_action (window, "redo", in_view && pw_game_can_redo (game));
  pw_window_enable_action (window, "hint", in_view && !pw_game_is_over (game));
  pw_window_enable_action (window, "rewind", in_view);
  pw_window_enable_action (window, "practice", in_view);
  pw_window_enable_action (window, "show-solution", in_view);
  pw_window_enable_action (window, "review",
                           in_view && state->n_played > 0 && pw_game_is_over (game));
  pw_window_set_action_state (window, "practice", g_variant_new_boolean (state->practice));
}

void
pw_game_actions_attach (PwWindow *window)
{
  static const GActionEntry entries[] = {
    { "board", open_board, "s" },
    { "hint", hint },
    { "lesson", open_lesson },
    { "new-game", new_game },
    { "practice", NULL, NULL, "false", change_practice },
    { "redo", redo },
    { "restore", restore },
    { "review", review_game },
    { "rewind", rewind_to_winnable },
    { "show-solution", show_solution },
    { "today", open_today },
    { "undo", undo },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);

  for (PwTableKind kind = 0; kind < PW_N_TABLES; kind++)
    pw_signal_watch (get_game_of (window, kind), "changed", update, window);
  pw_signal_watch (pw_window_get_navigation (window), "changed", update, window);
  update (window);
}
