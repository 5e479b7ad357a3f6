/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-make-actions.h"

#include "model/pw-signals.h"
#include "ui/pw-compat.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

void
pw_make_actions_share (PwPresenter *presenter, const PwCustomPuzzle *puzzle)
{
  g_autofree char *board = pw_wording_puzzle (&puzzle->puzzle);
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

  pw_presenter_copy (presenter, message, _ ("Puzzle copied. Paste it wherever you talk."));
}

static void
show_remixing (GtkWidget *window, GParamSpec *property, PwAppModel *model)
{
  gboolean is_remixing;

  g_object_get (model, "remixing", &is_remixing, NULL);
  gtk_widget_set_cursor_from_name (window, is_remixing ? "progress" : NULL);
}

static void
on_remixed (GtkWidget *window, gboolean is_found)
{
  if (is_found)
    pw_compat_announce (window, _ ("A new puzzle is on the board."));
  else
    pw_presenter_tell (pw_presenter_for (window),
                       _ ("No new puzzle was found in time. Try again."));
}

static void
remix (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_app_model_remix (model, &pw_play_get_saved (pw_app_model_get_play (model))->game.puzzle.start);
}

/* Under a review or the editor it would not be plain what is remixed. */
static gboolean
can_remix (PwAppModel *model)
{
  return PW_IS_PLAY (pw_navigation_get_current (pw_app_model_get_navigation (model)));
}

static void
open_editor (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_app_model_edit (model, NULL);
}

void
pw_make_actions_attach (PwAppModel *model, PwPresenter *presenter)
{
  static const PwAction actions[] = {
    { "editor", open_editor },
    { "remix", remix, can_remix },
    { NULL },
  };

  pw_actions_add (actions, model, presenter);
  pw_signal_watch (model, "notify::remixing", show_remixing, pw_presenter_get_window (presenter));
  pw_signal_watch (model, "remixed", on_remixed, pw_presenter_get_window (presenter));
}
