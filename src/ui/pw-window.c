/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-window.h"

#include "model/pw-signals.h"
#include "ui/compat/pw-containers.h"
#include "ui/play/pw-board-page.h"
#include "ui/pw-compat.h"
#include "ui/pw-input-guard.h"
#include "ui/pw-page-stack.h"
#include "ui/pw-presenter.h"
#include "ui/pw-shortcuts.h"
#include "ui/pw-sounds.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-window-actions.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 360
#define LEAST_HEIGHT 340
#define OFFER_SECONDS 8

struct _PwWindow
{
  AdwApplicationWindow parent_instance;

  PwAppModel *model;
  PwPresenter *presenter;
  PwPageStack *pages;
  PwPage *page; /* in view */
  PwLayout layout;
};

G_DEFINE_FINAL_TYPE (PwWindow, pw_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_LAYOUT = 1
};

static void
focus_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (PW_WINDOW (widget)->page));
}

/* A screen reader says only where the focus lands, and one board's hole sounds like another's. */
static void
announce_page (PwWindow *self)
{
  g_autofree char *title = NULL;
  g_autofree char *subtitle = NULL;

  g_object_get (self->page, "title", &title, "subtitle", &subtitle, NULL);
  pw_compat_announce (GTK_WIDGET (self), title);
  pw_compat_announce (GTK_WIDGET (self), subtitle);
}

static void
show_page (PwWindow *self)
{
  /* A page that is left may be freed, and would take an offer to undo with it. */
  PwPage *left = self->page != NULL ? g_object_ref (self->page) : NULL;

  pw_presenter_close_dialog (self->presenter);
  self->page = pw_page_stack_update (self->pages);
  pw_presenter_set_toast_overlay (self->presenter, pw_page_get_toasts (self->page));
  if (self->page != left && PW_IS_BOARD_PAGE (self->page))
    announce_page (self);
  g_clear_object (&left);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

static void
offer_restore (PwWindow *self)
{
  AdwToast *toast = pw_toast_new ("", OFFER_SECONDS);

  pw_translation_bind (adw_toast_get_custom_title (toast), "label", N_ ("New game started"));
  pw_translation_bind (toast, "button-label", N_ ("Restore"));
  adw_toast_set_action_name (toast, "win.restore");
  pw_presenter_show_notice (self->presenter, toast);
}

static void
tell_refusal (PwWindow *self)
{
  pw_presenter_tell (self->presenter, _ ("No peg can jump, so that is not a puzzle."));
}

static void
tell_troubles (PwWindow *self)
{
  static const struct
  {
    PwTroubles trouble;
    const char *text;
  } messages[] = {
    { PW_TROUBLE_DISK_FULL,
      N_ ("The disk is full. You can play on, and Pegwise will save once there is room.") },
    { PW_TROUBLE_CANNOT_WRITE,
      N_ ("Pegwise cannot write to its folder. You can play on, and it will save once it can.") },
    { PW_TROUBLE_DAMAGED,
      N_ ("A saved file was damaged. Pegwise recovered what it could and kept the file aside.") },
    { PW_TROUBLE_NEWER,
      N_ ("Some saved data is from a newer Pegwise. It is left as it is, so changes to it are not saved.") },
    { PW_TROUBLE_UNREADABLE,
      N_ ("A saved file cannot be read. It is left as it is, and Pegwise goes on with its other copy if it can.") },
  };
  PwTroubles troubles =
      pw_storage_take_troubles (pw_profile_get_storage (pw_app_model_get_profile (self->model)));

  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    if ((troubles & messages[i].trouble) != 0)
      pw_presenter_warn (self->presenter, _ (messages[i].text));
}

/* After a suspend the day may have turned before the next tick says so, and meanwhile another
 * instance may have played. */
static void
on_active_changed (PwWindow *self)
{
  if (self->model != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    pw_profile_refresh (pw_app_model_get_profile (self->model));
}

static void
pw_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, PW_WINDOW (object)->layout);
}

static void
pw_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PwWindow *self = PW_WINDOW (object);

  self->layout = g_value_get_enum (value);
  pw_widget_set_css_class (self, "sideways", pw_layout_is_sideways (self->layout));
  pw_widget_set_css_class (self, "phone", pw_layout_is_phone (self->layout));
}

static void
pw_window_dispose (GObject *object)
{
  PwWindow *self = PW_WINDOW (object);

  pw_presenter_close_dialog (self->presenter);

  G_OBJECT_CLASS (pw_window_parent_class)->dispose (object);

  g_clear_object (&self->model);
}

static void
pw_window_class_init (PwWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pw_window_get_property;
  object_class->set_property = pw_window_set_property;
  object_class->dispose = pw_window_dispose;
  g_object_class_install_property (object_class, PROP_LAYOUT, pw_layout_new_property ());

  gtk_widget_class_install_action (widget_class, "win.focus-page", NULL, focus_page);
}

static void
pw_window_init (PwWindow *self)
{
  self->presenter = pw_presenter_new (GTK_WINDOW (self));

  gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH, LEAST_HEIGHT);
  pw_shortcuts_attach (GTK_WIDGET (self));
  pw_input_guard_attach (GTK_WINDOW (self));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
}

PwWindow *
pw_window_new (GtkApplication *application, PwAppModel *model)
{
  PwWindow *self =
      g_object_new (PW_TYPE_WINDOW, "application", application, "title", "Pegwise", NULL);
  PwProfile *profile = pw_app_model_get_profile (model);
  PwNavigation *navigation = pw_app_model_get_navigation (model);
  GSettings *settings = pw_profile_get_settings (profile);
  GSettingsBindFlags flags = G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_GET
                             | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;

  self->model = g_object_ref (model);
  g_settings_bind (settings, "window-width", self, "default-width", flags);
  g_settings_bind (settings, "window-height", self, "default-height", flags);
  g_settings_bind (settings, "window-maximized", self, "maximized", flags);

  pw_signal_watch (navigation, "changed", show_page, self);
  pw_signal_watch (navigation, "moved-on", pw_presenter_withdraw_notice, self->presenter);
  pw_signal_watch (model, "replaced", offer_restore, self);
  pw_signal_watch (model, "refused", tell_refusal, self);
  pw_signal_watch (pw_profile_get_storage (profile), "troubled", tell_troubles, self);

  pw_sounds_attach (GTK_WINDOW (self), settings);
  pw_window_actions_attach (model, self->presenter);
  pw_compat_add_breakpoints (ADW_APPLICATION_WINDOW (self));
  self->pages = pw_page_stack_new (model, GTK_WINDOW (self));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->pages));
  show_page (self);
  tell_troubles (self);
  return self;
}
