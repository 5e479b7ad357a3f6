/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-share-actions.h"

#include "model/coach/pw-review.h"
#include "model/pw-signals.h"
#include "ui/pw-widgets.h"
#include "ui/share/pw-opener.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

#define COPIED_SECONDS 3
#define UNDO_SECONDS 10
#define REMOVED_KEY "removed-entries"

static const PwGameState *
get_table_state (PwWindow *window)
{
  return pw_game_get_state (pw_play_get_game (pw_window_get_table (window)));
}

static const PwResult *
get_best (PwWindow *window)
{
  const PwGameState *state = get_table_state (window);

  return pw_results_get_best (pw_profile_get_results (pw_window_get_profile (window)),
                              &state->run.start, state->daily);
}

void
pw_share_actions_copy (PwWindow *window, const char *text, const char *confirmation)
{
  AdwToast *toast = pw_toast_new (confirmation);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  adw_toast_set_timeout (toast, COPIED_SECONDS);
  pw_window_show_toast (window, toast);
}

static void
copy_run (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *message = pw_share_wording_message (pw_window_get_table (window));

  pw_share_actions_copy (window, message,
                         get_table_state (window)->n_played > 0
                             ? _ ("Run copied. Paste it wherever you talk.")
                             : _ ("Puzzle copied. Paste it wherever you talk."));
}

static void
copy_notation (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GObject *current = pw_window_get_current (window);
  PwRun run = PW_IS_REVIEW (current)
                  ? pw_game_get_state (pw_review_get_game (PW_REVIEW (current)))->run
                  : pw_game_state_played (get_table_state (window));
  g_autofree char *notation = pw_paste_print_notation (&run);

  pw_share_actions_copy (window, notation, _ ("Jumps copied"));
}

static void
paste_runs (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_opener_open_clipboard (window);
}

static void
open_text (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_opener_open_text (window, g_variant_get_string (parameter, NULL));
}

static void
open_leaderboards (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_opener_open_library (window);
}

static void
race_best (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (PwNamedRun) best = pw_named_run_new_for_result (get_best (window), _ ("Your Best"));
  PwSavedGame saved = pw_named_run_set_up_race (best);

  saved.game = pw_game_state_restarted (get_table_state (window));
  saved.game.practice = FALSE;
  g_strlcpy (saved.title, pw_play_get_title (pw_window_get_table (window)), sizeof saved.title);
  pw_window_set_up (window, PW_TABLE_GUEST, &saved);
}

static void
resume_race (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_window_close_dialog (window);
  pw_navigation_show_table (pw_window_get_navigation (window), PW_TABLE_GUEST);
}

static gboolean
is_left_unfinished (PwWindow *window)
{
  PwPlay *guest = pw_profile_get_table (pw_window_get_profile (window), PW_TABLE_GUEST);
  PwGame *game = pw_play_get_game (guest);
  const PwRun *run = &pw_game_get_state (game)->run;

  /* A full classic board with nothing played is to be had from the picker too. */
  return pw_window_get_current (window) != G_OBJECT (guest) && !pw_game_is_over (game)
         && (pw_play_get_ghost (guest) != NULL || run->n_jumps > 0
             || pw_position_is_hop (&run->start)
             || pw_position_vacancy (&run->start) == PW_NO_HOLE);
}

static void
update (PwWindow *window)
{
  GObject *current = pw_window_get_current (window);
  gboolean is_review = PW_IS_REVIEW (current);
  gboolean is_own_game =
      PW_IS_PLAY (current)
      || (is_review && pw_review_get_kind (PW_REVIEW (current)) == PW_REVIEW_OWN_GAME);

  pw_window_enable_action (window, "copy-run", is_own_game);
  pw_window_enable_action (window, "copy-notation", is_own_game || is_review);
  pw_window_enable_action (window, "race-best", is_own_game && get_best (window) != NULL);
  pw_window_enable_action (window, "resume-race", is_left_unfinished (window));
}

static void
on_overflowed (PwWindow *window, int count)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("Pegwise keeps up to %d runs, so %d old run was removed.",
                "Pegwise keeps up to %d runs, so %d old runs were removed.", count),
      PW_MAX_KEPT_RUNS, count);

  /* Not as a notice, which the paste's faults would replace. */
  pw_window_close_dialog (window);
  pw_toast_show (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                 pw_toast_new (text));
}

void
pw_share_actions_attach (PwWindow *window)
{
  static const GActionEntry runs[] = {
    { "copy-notation", copy_notation },    { "copy-run", copy_run },
    { "leaderboards", open_leaderboards }, { "open-text", open_text, "s" },
    { "paste-runs", paste_runs },          { "race-best", race_best },
    { "resume-race", resume_race },
  };
  PwProfile *profile = pw_window_get_profile (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), runs, G_N_ELEMENTS (runs), window);
  pw_opener_accept_drops (window);

  for (PwTableKind kind = 0; kind < PW_N_TABLES; kind++)
    pw_signal_watch (pw_profile_get_table (profile, kind), "set-up", update, window);
  pw_signal_watch (pw_profile_get_results (profile), "changed", update, window);
  pw_signal_watch (pw_window_get_navigation (window), "changed", update, window);
  pw_signal_watch (pw_profile_get_run_store (profile), "overflowed", on_overflowed, window);
  update (window);
}

static void
put_back (PwRunStore *run_store, GObject *toast)
{
  pw_run_store_change (run_store, PW_CHANGE_ADD, g_object_get_data (toast, REMOVED_KEY));
}

void
pw_share_actions_remove (PwWindow *window, GPtrArray *runs, const char *text)
{
  PwRunStore *run_store = pw_window_get_run_store (window);
  AdwToast *toast = pw_toast_new (text);

  pw_run_store_change (run_store, PW_CHANGE_REMOVE, runs);

  g_object_set (toast, "button-label", _ ("Undo"), "timeout", UNDO_SECONDS, NULL);
  g_object_set_data_full (G_OBJECT (toast), REMOVED_KEY, g_ptr_array_ref (runs),
                          (GDestroyNotify) g_ptr_array_unref);
  pw_signal_watch (toast, "button-clicked", put_back, run_store);
  pw_window_show_toast (window, toast);
}
