/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-presenter.h"

#include "ui/compat/pw-dialogs.h"
#include "ui/pw-compat.h"
#include "ui/pw-shortcuts.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

#define PRESENTER_KEY "pw-presenter"
#define COPIED_SECONDS 3
#define NOTICE_SECONDS 5
#define MESSAGE_SECONDS 12

/* A toast's margins, padding and close button. */
#define TOAST_FRAME_WIDTH 100
#define NARROWEST_OVERLAY 300

/* A toast that lasts. One cannot move to another page, so it is made again there. */
typedef struct
{
  PwPresenter *presenter;
  AdwToast *toast;
  char *text;
  void (*undo) (gpointer target, gpointer data); /* or NULL */
  gpointer target;
  gpointer data;
  GDestroyNotify free_data;
} Message;

struct _PwPresenter
{
  GObject parent_instance;

  GtkWindow *window;        /* weak */
  AdwToastOverlay *overlay; /* weak */
  AdwToast *notice;
  GPtrArray *messages;

  GtkWidget *dialog;
  const PwDialogSpec *dialog_spec;
  gpointer dialog_data;
};

G_DEFINE_FINAL_TYPE (PwPresenter, pw_presenter, G_TYPE_OBJECT)

static void
drop_toast (Message *message)
{
  g_signal_handlers_disconnect_by_data (message->toast, message);
  g_clear_object (&message->toast);
}

static void
message_free (gpointer data)
{
  Message *message = data;

  drop_toast (message);
  if (message->free_data != NULL)
    message->free_data (message->data);
  g_free (message->text);
  g_free (message);
}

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
  g_ptr_array_unref (self->messages);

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
  self->messages = g_ptr_array_new_with_free_func (message_free);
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

/* A shortcut works while a menu is open, which would then stay over what the shortcut shows. */
static void
close_menu (PwPresenter *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (menu != NULL && gtk_widget_get_mapped (menu))
    gtk_popover_popdown (GTK_POPOVER (menu));
}

gboolean
pw_presenter_close_dialog (PwPresenter *self)
{
  close_menu (self);
  if (self->dialog == NULL)
    return FALSE;

  pw_compat_dialog_close (g_steal_pointer (&self->dialog));
  return TRUE;
}

AdwToast *
pw_toast_new (const char *text, guint seconds)
{
  GtkWidget *label = pw_label_new (NULL, "heading");

  g_object_set (label, "label", text, "natural-wrap-mode", GTK_NATURAL_WRAP_INHERIT, "justify",
                GTK_JUSTIFY_LEFT, "xalign", 0.0, "margin-top", 6, "margin-bottom", 6, NULL);
  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", seconds, NULL);
}

/* A page that has just opened has no size yet. In a wide window its board gets about half. */
static int
guess_width (GtkWidget *overlay, GtkWidget *window)
{
  int width = gtk_widget_get_width (window);

  if (gtk_widget_get_width (overlay) > 0)
    return gtk_widget_get_width (overlay);
  return width > gtk_widget_get_height (window) ? width / 2 : width;
}

/* A toast is only as tall as its text is at its natural width, which must therefore fit. */
static void
fit_toast (AdwToast *toast, GtkWidget *overlay, GtkWidget *window)
{
  GtkWidget *label = adw_toast_get_custom_title (toast);
  const char *button = adw_toast_get_button_label (toast);
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (overlay, NULL);
  int room = MAX (guess_width (overlay, window), NARROWEST_OVERLAY) - TOAST_FRAME_WIDTH;
  int digit_width;
  int n_chars;

  pango_layout_set_markup (digit, "<b>0</b>", -1);
  pango_layout_get_pixel_size (digit, &digit_width, NULL);
  n_chars =
      room / MAX (digit_width, 1) - (button != NULL ? (int) g_utf8_strlen (button, -1) + 2 : 0);
  gtk_label_set_max_width_chars (GTK_LABEL (label), CLAMP (n_chars, 6, 50));
}

static void
show_toast (PwPresenter *self, AdwToast *toast)
{
  fit_toast (toast, GTK_WIDGET (self->overlay), GTK_WIDGET (self->window));
  pw_compat_guard_toast (toast);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  pw_compat_add_toast (self->overlay, toast);
}

static void
on_undo (Message *message)
{
  message->undo (message->target, message->data);
}

static void
on_dismissed (Message *message)
{
  g_ptr_array_remove (message->presenter->messages, message);
}

static void
show_message (Message *message)
{
  AdwToast *toast = pw_toast_new (message->text, MESSAGE_SECONDS);

  if (message->undo != NULL)
    pw_translation_bind (toast, "button-label", N_ ("Undo"));
  message->toast = g_object_ref (toast);
  show_toast (message->presenter, toast);
  g_signal_connect_swapped (toast, "button-clicked", G_CALLBACK (on_undo), message);
  g_signal_connect_swapped (toast, "dismissed", G_CALLBACK (on_dismissed), message);
}

void
pw_presenter_set_toast_overlay (PwPresenter *self, AdwToastOverlay *overlay)
{
  if (!g_set_weak_pointer (&self->overlay, overlay))
    return;

  for (guint i = 0; i < self->messages->len; i++)
    {
      Message *message = self->messages->pdata[i];
      g_autoptr (AdwToast) left_behind = g_object_ref (message->toast);

      drop_toast (message);
      adw_toast_dismiss (left_behind);
      show_message (message);
    }
}

void
pw_presenter_offer_undo (PwPresenter *self,
                         const char *text,
                         GCallback undo,
                         gpointer target,
                         gpointer data,
                         GDestroyNotify free_data)
{
  Message *message = g_new (Message, 1);

  *message = (Message){ self,   NULL, g_strdup (text), (void (*) (gpointer, gpointer)) undo,
                        target, data, free_data };
  g_ptr_array_add (self->messages, message);
  show_message (message);
}

void
pw_presenter_warn (PwPresenter *self, const char *text)
{
  pw_presenter_offer_undo (self, text, NULL, NULL, NULL, NULL);
}

void
pw_presenter_show_notice (PwPresenter *self, AdwToast *toast)
{
  pw_presenter_withdraw_notice (self);
  self->notice = g_object_ref (toast);
  show_toast (self, toast);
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
  pw_presenter_copy_and_offer (self, text, confirmation, NULL, NULL);
}

void
pw_presenter_copy_and_offer (PwPresenter *self,
                             const char *text,
                             const char *confirmation,
                             const char *button,
                             const char *action)
{
  AdwToast *toast = pw_toast_new (confirmation, button != NULL ? NOTICE_SECONDS : COPIED_SECONDS);

  g_object_set (toast, "button-label", button, "action-name", action, NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), text);
  pw_presenter_show_notice (self, toast);
}
