/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-presenter.h"

#include "model/pw-signals.h"
#include "ui/pw-compat.h"
#include "ui/pw-shortcuts.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

#define PRESENTER_KEY "pw-presenter"
#define COPIED_SECONDS 3
#define OFFER_SECONDS 8

struct _PwPresenter
{
  GObject parent_instance;

  GtkWidget *toasts; /* weak */
  AdwToast *notice;  /* the last toast that had no button */
  AdwToast *offer;   /* weak */

  GtkWidget *dialog;
  GtkWidget *dialog_toasts;
  const PwDialogSpec *dialog_spec;
  gpointer dialog_data;
};

G_DEFINE_FINAL_TYPE (PwPresenter, pw_presenter, G_TYPE_OBJECT)

static void
on_dialog_closed (GtkWindow *window, GtkWidget *dialog)
{
  PwPresenter *self = pw_presenter_for (window);

  if (self->dialog == dialog)
    self->dialog = NULL;
}

static void
on_offer_dismissed (PwPresenter *self, AdwToast *toast)
{
  if (self->offer == toast)
    g_clear_weak_pointer (&self->offer);
}

static void
pw_presenter_finalize (GObject *object)
{
  PwPresenter *self = PW_PRESENTER (object);

  g_clear_weak_pointer (&self->offer);
  g_clear_weak_pointer (&self->toasts);
  g_clear_object (&self->notice);

  G_OBJECT_CLASS (pw_presenter_parent_class)->finalize (object);
}

static void
pw_presenter_class_init (PwPresenterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_presenter_finalize;
}

static void
pw_presenter_init (PwPresenter *self)
{
}

PwPresenter *
pw_presenter_new (GtkWindow *window, AdwToastOverlay *toasts)
{
  PwPresenter *self = g_object_new (PW_TYPE_PRESENTER, NULL);

  g_set_weak_pointer (&self->toasts, GTK_WIDGET (toasts));
  g_object_set_data_full (G_OBJECT (window), PRESENTER_KEY, self, g_object_unref);
  return self;
}

/* On the older toolkit a dialog is a window of its own. */
PwPresenter *
pw_presenter_for (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  if (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  return g_object_get_data (G_OBJECT (window), PRESENTER_KEY);
}

GtkWindow *
pw_presenter_get_window (PwPresenter *self)
{
  return self->toasts != NULL ? GTK_WINDOW (gtk_widget_get_root (self->toasts)) : NULL;
}

void
pw_presenter_show_dialog (PwPresenter *self, const PwDialogSpec *spec, gpointer data)
{
  g_return_if_fail (PW_IS_PRESENTER (self));

  pw_presenter_close_dialog (self);
  self->dialog_spec = spec;
  self->dialog_data = data;
  self->dialog_toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", spec->build (data), NULL);
  self->dialog = pw_compat_present_dialog (pw_presenter_get_window (self), self->dialog_toasts,
                                           _ (spec->title), spec->width, spec->height,
                                           G_CALLBACK (on_dialog_closed));
  pw_shortcuts_attach (self->dialog);
}

gboolean
pw_presenter_close_dialog (PwPresenter *self)
{
  if (self->dialog == NULL)
    return FALSE;

  pw_compat_close_dialog (g_steal_pointer (&self->dialog));
  return TRUE;
}

void
pw_presenter_reopen_dialog (PwPresenter *self)
{
  pw_presenter_show_dialog (self, self->dialog_spec, self->dialog_data);
}

void
pw_presenter_tell (PwPresenter *self, const char *text)
{
  pw_presenter_show_toast (self, pw_toast_new (text));
}

void
pw_presenter_show_toast (PwPresenter *self, AdwToast *toast)
{
  pw_presenter_withdraw_notice (self);
  if (adw_toast_get_button_label (toast) == NULL)
    self->notice = g_object_ref (toast);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  pw_toast_show (self->dialog != NULL ? self->dialog_toasts : self->toasts, toast);
}

void
pw_presenter_withdraw_notice (PwPresenter *self)
{
  g_autoptr (AdwToast) notice = g_steal_pointer (&self->notice);

  if (notice != NULL)
    adw_toast_dismiss (notice);
}

void
pw_presenter_copy (PwPresenter *self, const char *text, const char *confirmation)
{
  AdwToast *toast = pw_toast_new (confirmation);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->toasts), text);
  adw_toast_set_timeout (toast, COPIED_SECONDS);
  pw_presenter_show_toast (self, toast);
}

void
pw_presenter_offer (PwPresenter *self, const char *text, const char *label, const char *action)
{
  AdwToast *toast = pw_toast_new (text);

  pw_presenter_withdraw_offer (self);
  g_object_set (toast, "button-label", label, "action-name", action, "timeout", OFFER_SECONDS,
                "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  pw_signal_watch (toast, "dismissed", on_offer_dismissed, self);
  g_set_weak_pointer (&self->offer, toast);
  pw_toast_show (self->toasts, toast);
}

gboolean
pw_presenter_withdraw_offer (PwPresenter *self)
{
  if (self->offer == NULL)
    return FALSE;

  adw_toast_dismiss (self->offer);
  g_clear_weak_pointer (&self->offer);
  return TRUE;
}
