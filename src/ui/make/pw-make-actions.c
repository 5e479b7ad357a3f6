/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-make-actions.h"

#include "model/make/pw-remixer.h"
#include "model/pw-signals.h"
#include "ui/play/pw-game-actions.h"
#include "ui/pw-compat.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-share-actions.h"

#include <glib/gi18n.h>

#define REMIXER_KEY "remixer"

static void
on_remixed (PwWindow *window, PwRemixer *remixer)
{
  const PwRun *remix = pw_remixer_get_remix (remixer);
  PwSavedGame saved;

  gtk_widget_set_cursor (GTK_WIDGET (window), NULL);
  if (remix == NULL)
    {
      pw_window_tell (window, _ ("No new puzzle was found in time. Try again."));
      return;
    }

  /* From a race or a shared puzzle it must not replace the classic game that waits behind. */
  saved = pw_saved_game_new (&remix->start);
  if (pw_position_is_hop (&remix->start)
      || pw_navigation_get_table_kind (pw_window_get_navigation (window)) == PW_TABLE_GUEST)
    pw_window_set_up (window, PW_TABLE_GUEST, &saved);
  else
    pw_game_actions_start_classic (window, &saved.game);
  pw_compat_announce (GTK_WIDGET (window), _ ("A new puzzle is on the board."));
}

static PwRemixer *
get_remixer (PwWindow *window)
{
  PwRemixer *remixer = g_object_get_data (G_OBJECT (window), REMIXER_KEY);

  if (remixer == NULL)
    {
      remixer = pw_remixer_new ();
      g_object_set_data_full (G_OBJECT (window), REMIXER_KEY, remixer, g_object_unref);
      pw_signal_watch (remixer, "finished", on_remixed, window);
    }
  return remixer;
}

void
pw_make_actions_remix (PwWindow *window, const PwPosition *like)
{
  GSettings *settings = pw_profile_get_settings (pw_window_get_profile (window));

  gtk_widget_set_cursor_from_name (GTK_WIDGET (window), "progress");
  pw_remixer_start (get_remixer (window), like, g_settings_get_enum (settings, "remix-difficulty"),
                    g_random_int ());
}

void
pw_make_actions_edit (PwWindow *window, const PwCustomPuzzle *puzzle)
{
  PwEditor *editor = pw_profile_get_editor (pw_window_get_profile (window));
  gboolean has_put_work_aside = puzzle != NULL && pw_editor_open (editor, puzzle);

  pw_window_open_activity (window, editor);
  if (has_put_work_aside)
    pw_window_tell (window, _ ("Undo brings your earlier draft back."));
}

void
pw_make_actions_play (PwWindow *window, const PwCustomPuzzle *puzzle)
{
  PwSavedGame saved = pw_saved_game_new (&puzzle->start);

  g_strlcpy (saved.title, puzzle->name, sizeof saved.title);

  /* On top of all else, so that the way back leads to the editor if it is open. */
  pw_window_open_activity (window,
                           pw_profile_get_table (pw_window_get_profile (window), PW_TABLE_GUEST));
  pw_window_set_up (window, PW_TABLE_GUEST, &saved);
}

void
pw_make_actions_share (PwWindow *window, const PwCustomPuzzle *puzzle)
{
  g_autofree char *board = pw_wording_puzzle (&puzzle->start, 0);
  g_autofree char *code = pw_custom_puzzle_encode (puzzle);
  PwPhrases lines = pw_phrases_new ("\n");
  g_autofree char *message = NULL;

  if (*puzzle->name != '\0')
    /* Translators: the name that the player gave a puzzle, and its board. */
    pw_phrases_add (&lines, _ ("Try “%s”, a puzzle I made in Pegwise (%s)"), puzzle->name, board);
  else
    /* Translators: %s is the puzzle’s board. */
    pw_phrases_add (&lines, _ ("Try this puzzle I made in Pegwise (%s)"), board);
  pw_phrases_add (&lines, "`%s`", code);
  message = pw_phrases_finish (&lines);

  pw_share_actions_copy (window, message, _ ("Puzzle copied. Paste it wherever you talk."));
}

static void
remix (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PwGame *game = pw_play_get_game (pw_window_get_table (window));

  pw_make_actions_remix (window, &pw_game_get_state (game)->run.start);
}

static void
open_editor (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pw_make_actions_edit (window, NULL);
}

/* Under a review, a lesson or the editor it would not be plain what is remixed. */
static void
update (PwWindow *window)
{
  pw_window_enable_action (window, "remix", PW_IS_PLAY (pw_window_get_current (window)));
}

void
pw_make_actions_attach (PwWindow *window)
{
  static const GActionEntry entries[] = {
    { "editor", open_editor },
    { "remix", remix },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  pw_signal_watch (pw_window_get_navigation (window), "changed", update, window);
}
