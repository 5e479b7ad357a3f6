/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-opener.h"

#include "model/coach/pw-review.h"
#include "ui/pw-widgets.h"
#include "ui/share/pw-leaderboard-view.h"
#include "ui/share/pw-run-card.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

#define FAULT_SECONDS 12

static const char *const text_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

/* One text on its way in. */
typedef struct
{
  PwWindow *window;
  GdkDrop *drop; /* if it was dropped */
  PwPaste *paste;
} Opening;

static Opening *
opening_new (PwWindow *window)
{
  Opening *self = g_new0 (Opening, 1);

  self->window = g_object_ref (window);
  return self;
}

static void
opening_free (Opening *self)
{
  if (self->drop != NULL)
    gdk_drop_finish (self->drop, self->paste != NULL ? GDK_ACTION_COPY : 0);
  g_clear_object (&self->drop);
  g_clear_pointer (&self->paste, pw_paste_free);
  g_object_unref (self->window);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_free)

/* The window may be closed while a text is read. */
static gboolean
is_wanted (Opening *self)
{
  return gtk_widget_get_realized (GTK_WIDGET (self->window));
}

static void
tell_faults (Opening *self)
{
  g_autofree char *faults = pw_share_wording_faults (self->paste);
  AdwToast *toast;

  if (*faults == '\0')
    return;

  toast = pw_toast_new (faults);
  adw_toast_set_timeout (toast, FAULT_SECONDS);
  pw_window_show_toast (self->window, toast);
}

static gboolean
is_one_code (const PwPaste *paste)
{
  for (int status = 0; status < PW_N_CODE_STATUSES; status++)
    if (paste->bad_codes[status].count > 0)
      return FALSE;
  return paste->runs->len == 1;
}

static gboolean
are_of_one_puzzle (PwRunStore *run_store, GPtrArray *runs)
{
  GPtrArray *first = pw_run_store_get_ranking (run_store, pw_named_run_get_shared (runs->pdata[0]));

  for (guint i = 1; i < runs->len; i++)
    if (pw_run_store_get_ranking (run_store, pw_named_run_get_shared (runs->pdata[i])) != first)
      return FALSE;
  return TRUE;
}

static void
on_codes_kept (GObject *run_store, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) self = data;
  GPtrArray *runs = self->paste->runs;

  if (!is_wanted (self))
    return;

  if (is_one_code (self->paste))
    pw_run_card_show (self->window, runs->pdata[0]);
  else if (are_of_one_puzzle (PW_RUN_STORE (run_store), runs))
    pw_leaderboard_view_open (self->window, runs->pdata[0]);
  else
    pw_window_open_activity (self->window, run_store);
  tell_faults (self);
}

static void
open_puzzle (PwWindow *window, PwSavedGame saved)
{
  pw_window_set_up (window, PW_TABLE_GUEST, &saved);
}

static void
open_review (PwWindow *window, const PwRun *run)
{
  g_autoptr (PwReview) review = pw_review_new_for_run (PW_REVIEW_NOTATION, run, PW_NO_HOLE);

  pw_window_open_activity (window, review);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) self = data;
  PwWindow *window = self->window;
  PwPaste *paste = self->paste = pw_paste_read_finish (result, NULL);

  if (!is_wanted (self))
    return;

  /* What was wrong with the last text would seem to be about this one. */
  pw_window_withdraw_notice (window);
  if (paste == NULL)
    pw_window_tell (window, _ ("The text did not arrive whole. Try again."));
  else if (paste->kind == PW_PASTE_PUZZLE)
    open_puzzle (window, pw_saved_game_new (&paste->run.start));
  else if (paste->kind == PW_PASTE_JUMPS)
    open_review (window, &paste->run);
  else if (paste->runs->len == 0)
    tell_faults (self);
  else if (is_one_code (paste) && !pw_named_run_has_jumps (paste->runs->pdata[0]))
    open_puzzle (window, pw_named_run_set_up_puzzle (paste->runs->pdata[0]));
  else
    {
      pw_run_store_change (pw_window_get_run_store (window), PW_CHANGE_ADD, paste->runs);
      pw_run_store_settle (pw_window_get_run_store (window), on_codes_kept,
                           g_steal_pointer (&self));
    }
}

/* Takes over both. @stream is NULL if no text was to be had. */
static void
read_stream (Opening *opening, GInputStream *stream)
{
  g_autoptr (Opening) self = opening;
  g_autoptr (GInputStream) text = stream;
  PwGame *game;

  if (!is_wanted (self))
    return;
  if (text == NULL)
    {
      pw_window_tell (self->window, _ ("There is no text to open. Copy a run code first."));
      return;
    }

  game = pw_play_get_game (pw_window_get_table (self->window));
  pw_paste_read_async (text, &pw_game_get_state (game)->run.start, on_read,
                       g_steal_pointer (&self));
}

void
pw_opener_open_text (PwWindow *window, const char *text)
{
  read_stream (opening_new (window),
               g_memory_input_stream_new_from_data (g_strdup (text), -1, g_free));
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer opening)
{
  read_stream (opening, gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL));
}

void
pw_opener_open_clipboard (PwWindow *window)
{
  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                            (const char **) text_types, G_PRIORITY_DEFAULT, NULL,
                            on_clipboard_opened, opening_new (window));
}

static void
on_drop_opened (GObject *drop, GAsyncResult *result, gpointer opening)
{
  read_stream (opening, gdk_drop_read_finish (GDK_DROP (drop), result, NULL, NULL));
}

static gboolean
on_drop (PwWindow *window, GdkDrop *drop)
{
  Opening *opening = opening_new (window);

  opening->drop = g_object_ref (drop);
  gdk_drop_read_async (drop, (const char **) text_types, G_PRIORITY_DEFAULT, NULL, on_drop_opened,
                       opening);
  return TRUE;
}

void
pw_opener_accept_drops (PwWindow *window)
{
  GtkDropTargetAsync *target = gtk_drop_target_async_new (
      gdk_content_formats_new ((const char **) text_types, G_N_ELEMENTS (text_types) - 1),
      GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

static void
on_library_read (GObject *run_store, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) self = data;

  if (is_wanted (self))
    pw_window_open_activity (self->window, run_store);
}

void
pw_opener_open_library (PwWindow *window)
{
  pw_run_store_settle (pw_window_get_run_store (window), on_library_read, opening_new (window));
}
