/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-text-intake.h"

#include "model/pw-importer.h"
#include "ui/share/pw-reading-wording.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

#define NOTICE_SECONDS 12

static const char *const text_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

/* One text on its way in. */
typedef struct
{
  PwAppModel *model;
  PwPresenter *presenter;
  GdkDrop *drop; /* if it was dropped */
  gboolean has_arrived;
} Intake;

static Intake *
intake_new (PwAppModel *model, PwPresenter *presenter)
{
  Intake *self = g_new (Intake, 1);

  *self = (Intake){ g_object_ref (model), g_object_ref (presenter) };
  return self;
}

static void
intake_free (Intake *self)
{
  if (self->drop != NULL)
    gdk_drop_finish (self->drop, self->has_arrived ? GDK_ACTION_COPY : 0);
  g_clear_object (&self->drop);
  g_object_unref (self->presenter);
  g_object_unref (self->model);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Intake, intake_free)

/* The window may be closed while a text is read. */
static gboolean
is_wanted (Intake *self)
{
  return pw_presenter_get_window (self->presenter) != NULL;
}

/* Nothing is guessed in silence. */
static void
tell_reading (Intake *self, const PwReadings *readings)
{
  const PwReading *reading = pw_importer_get_reading_in_view (self->model);
  g_autofree char *text = NULL;
  AdwToast *toast;

  if (reading != pw_readings_get (readings, 0))
    return;

  text = pw_reading_wording_notice (reading);
  if (*text == '\0')
    return;

  toast = pw_toast_new (text, NOTICE_SECONDS);
  if (readings->all->len > 1)
    /* Translators: leads to the other ways in which a pasted text can be read. Keep it short. */
    g_object_set (toast, "button-label", _ ("Change"), "action-name", "win.readings", NULL);
  pw_presenter_show_notice (self->presenter, toast);
}

static void
on_imported (GObject *model, GAsyncResult *result, gpointer data)
{
  g_autoptr (Intake) self = data;
  g_autoptr (PwPaste) paste = pw_importer_import_finish (result);
  g_autofree char *faults = paste != NULL
                                ? pw_share_wording_faults (paste)
                                : g_strdup (_ ("The text did not arrive whole. Try again."));

  self->has_arrived = paste != NULL;
  if (!is_wanted (self))
    return;

  if (*faults != '\0')
    pw_presenter_show_notice (self->presenter, pw_toast_new (faults, NOTICE_SECONDS));
  else if (paste != NULL && paste->readings != NULL)
    tell_reading (self, paste->readings);
}

/* Takes over both. @stream is NULL if no text was to be had. */
static void
read_stream (Intake *intake, GInputStream *stream)
{
  g_autoptr (Intake) self = intake;
  g_autoptr (GInputStream) text = stream;

  if (!is_wanted (self))
    return;

  /* What was wrong with the last text would seem to be about this one. */
  pw_presenter_withdraw_notice (self->presenter);
  pw_presenter_close_dialog (self->presenter);
  if (text == NULL)
    pw_presenter_tell (self->presenter, _ ("There is no text to open. Copy a run code first."));
  else
    pw_importer_import (intake->model, text, on_imported, g_steal_pointer (&self));
}

void
pw_text_intake_open (PwAppModel *model, PwPresenter *presenter, const char *text)
{
  read_stream (intake_new (model, presenter),
               g_memory_input_stream_new_from_data (g_strdup (text), -1, g_free));
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer intake)
{
  read_stream (intake, gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL));
}

void
pw_text_intake_paste (PwAppModel *model, PwPresenter *presenter)
{
  gdk_clipboard_read_async (
      gtk_widget_get_clipboard (GTK_WIDGET (pw_presenter_get_window (presenter))),
      (const char **) text_types, G_PRIORITY_DEFAULT, NULL, on_clipboard_opened,
      intake_new (model, presenter));
}

static void
on_drop_opened (GObject *drop, GAsyncResult *result, gpointer intake)
{
  read_stream (intake, gdk_drop_read_finish (GDK_DROP (drop), result, NULL, NULL));
}

static gboolean
on_drop (GtkEventController *target, GdkDrop *drop, double x, double y, PwAppModel *model)
{
  Intake *intake = intake_new (model, pw_presenter_for (gtk_event_controller_get_widget (target)));

  intake->drop = g_object_ref (drop);
  gdk_drop_read_async (drop, (const char **) text_types, G_PRIORITY_DEFAULT, NULL, on_drop_opened,
                       intake);
  return TRUE;
}

void
pw_text_intake_accept_drops (PwAppModel *model, PwPresenter *presenter)
{
  GtkDropTargetAsync *target = gtk_drop_target_async_new (
      gdk_content_formats_new ((const char **) text_types, G_N_ELEMENTS (text_types) - 1),
      GDK_ACTION_COPY);

  g_signal_connect (target, "drop", G_CALLBACK (on_drop), model);
  gtk_widget_add_controller (GTK_WIDGET (pw_presenter_get_window (presenter)),
                             GTK_EVENT_CONTROLLER (target));
}
