/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-presenter.h"

#include "ui/compat/pw-dialogs.h"
#include "ui/pw-compat.h"
#include "ui/pw-shortcuts.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#define PRESENTER_KEY "pw-presenter"
#define COPIED_SECONDS 3
#define NOTICE_SECONDS 5

/* A toast's margins, padding and close button. */
#define TOAST_FRAME_WIDTH 100
#define NARROWEST_OVERLAY 300

struct _PwPresenter
{
  GObject parent_instance;

  GtkWindow *window;        /* weak */
  AdwToastOverlay *overlay; /* weak */
  AdwToast *notice;

  GtkWidget *dialog;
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
retranslate (PwPresenter *self)
{
  if (self->dialog != NULL && !self->dialog_spec->follows_language)
    pw_presenter_show_dialog (self, self->dialog_spec, self->dialog_data);
}

static void
pw_presenter_finalize (GObject *object)
{
  PwPresenter *self = PW_PRESENTER (object);

  g_clear_weak_pointer (&self->window);
  g_clear_weak_pointer (&self->overlay);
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
  pw_translation_watch (G_CALLBACK (retranslate), self);
}

PwPresenter *
pw_presenter_new (GtkWindow *window)
{
  PwPresenter *self = g_object_new (PW_TYPE_PRESENTER, NULL);

  g_set_weak_pointer (&self->window, window);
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
  return self->window;
}

void
pw_presenter_show_dialog (PwPresenter *self, const PwDialogSpec *spec, gpointer data)
{
  g_return_if_fail (PW_IS_PRESENTER (self));

  pw_presenter_close_dialog (self);
  self->dialog_spec = spec;
  self->dialog_data = data;
  self->dialog = spec->build (data);
  pw_shortcuts_attach (self->dialog);
  pw_compat_dialog_present (self->dialog, self->window, G_CALLBACK (on_dialog_closed));
}

gboolean
pw_presenter_close_dialog (PwPresenter *self)
{
  if (self->dialog == NULL)
    return FALSE;

  pw_compat_dialog_close (g_steal_pointer (&self->dialog));
  return TRUE;
}

void
pw_presenter_set_toast_overlay (PwPresenter *self, AdwToastOverlay *overlay)
{
  g_set_weak_pointer (&self->overlay, overlay);
}

AdwToast *
pw_toast_new (const char *text, guint seconds)
{
  GtkWidget *label = pw_label_new (NULL, "heading");

  g_object_set (label, "label", text, "natural-wrap-mode", GTK_NATURAL_WRAP_INHERIT, "justify",
                GTK_JUSTIFY_LEFT, "xalign", 0.0, "margin-top", 6, "margin-bottom", 6, NULL);
  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", seconds, NULL);
}

/* A toast is only as tall as its text is at its natural width, which must therefore fit. */
static void
fit_toast (AdwToast *toast, GtkWidget *overlay)
{
  GtkWidget *label = adw_toast_get_custom_title (toast);
  const char *button = adw_toast_get_button_label (toast);
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (overlay, NULL);
  int room = MAX (gtk_widget_get_width (overlay), NARROWEST_OVERLAY) - TOAST_FRAME_WIDTH;
  int digit_width;
  int n_chars;

  pango_layout_set_markup (digit, "<b>0</b>", -1);
  pango_layout_get_pixel_size (digit, &digit_width, NULL);
  n_chars =
      room / MAX (digit_width, 1) - (button != NULL ? (int) g_utf8_strlen (button, -1) + 2 : 0);
  gtk_label_set_max_width_chars (GTK_LABEL (label), CLAMP (n_chars, 6, 50));
}

void
pw_presenter_show_toast (PwPresenter *self, AdwToast *toast)
{
  fit_toast (toast, GTK_WIDGET (self->overlay));
  pw_compat_announce (GTK_WIDGET (self->window),
                      gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))));
  pw_compat_guard_toast (toast);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->overlay, toast);
}

void
pw_presenter_show_notice (PwPresenter *self, AdwToast *toast)
{
  pw_presenter_withdraw_notice (self);
  self->notice = g_object_ref (toast);
  pw_presenter_show_toast (self, toast);
}

void
pw_presenter_tell (PwPresenter *self, const char *text)
{
  pw_presenter_show_notice (self, pw_toast_new (text, NOTICE_SECONDS));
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
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), text);
  pw_presenter_show_notice (self, pw_toast_new (confirmation, COPIED_SECONDS));
}
