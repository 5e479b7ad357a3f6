/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-window.h"

#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/pw-awards.h"
#include "ui/pw-button-row.h"
#include "ui/pw-compat.h"
#include "ui/pw-shortcuts.h"
#include "ui/pw-widgets.h"
#include "ui/pw-window-actions.h"
#include "ui/pw-window-content.h"
#include "ui/sound/pw-speaker.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 360
#define LEAST_HEIGHT 480
#define RESTORE_SECONDS 8

struct _PwWindow
{
  AdwApplicationWindow parent_instance;

  PwProfile *profile;
  PwNavigation *navigation;
  PwSpeaker *speaker;
  GtkWidget *toasts;

  GtkWidget *dialog;
  GtkWidget *dialog_toasts;
  const PwDialogSpec *dialog_spec;

  AdwToast *notice;        /* the last toast that had no button */
  AdwToast *restore_toast; /* weak */
  PwSavedGame
      replaced[PW_N_TABLES]; /* each table's last begun game; with no jumps if there is none */
};

G_DEFINE_FINAL_TYPE (PwWindow, pw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
play_sound (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PwWindow *self = PW_WINDOW (widget);
  int sound;
  int step;

  g_variant_get (parameter, "(ii)", &sound, &step);
  if (g_settings_get_boolean (pw_profile_get_settings (self->profile), "sound"))
    pw_speaker_play (self->speaker, sound, step);
}

void
pw_window_withdraw_restore (PwWindow *self)
{
  if (self->restore_toast != NULL)
    adw_toast_dismiss (self->restore_toast);
  g_clear_weak_pointer (&self->restore_toast);
}

static void
on_restore_toast_dismissed (PwWindow *self, AdwToast *toast)
{
  if (self->restore_toast == toast)
    g_clear_weak_pointer (&self->restore_toast);
}

static void
offer_restore (PwWindow *self)
{
  AdwToast *toast = pw_toast_new (_ ("New game started"));

  pw_window_withdraw_restore (self);
  g_object_set (toast, "button-label", _ ("Restore"), "action-name", "win.restore", "timeout",
                RESTORE_SECONDS, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  pw_signal_watch (toast, "dismissed", on_restore_toast_dismissed, self);
  g_set_weak_pointer (&self->restore_toast, toast);
  pw_toast_show (self->toasts, toast);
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
      N_ ("A saved file cannot be read. It is left as it is, so changes to it are not saved.") },
  };
  PwTroubles troubles = pw_storage_take_troubles (pw_profile_get_storage (self->profile));

  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    if ((troubles & messages[i].trouble) != 0)
      {
        AdwToast *toast = pw_toast_new (_ (messages[i].text));

        adw_toast_set_timeout (toast, 15);
        pw_toast_show (self->toasts, toast);
      }
}

/* After a suspend the day may have turned before the next tick says so. */
static void
on_active_changed (PwWindow *self)
{
  if (self->profile != NULL)
    pw_today_refresh (pw_profile_get_today (self->profile));
}

static void
on_dialog_closed (PwWindow *self, GtkWidget *dialog)
{
  if (self->dialog == dialog)
    self->dialog = NULL;
}

static void
pw_window_dispose (GObject *object)
{
  PwWindow *self = PW_WINDOW (object);

  pw_window_close_dialog (self);
  g_clear_weak_pointer (&self->restore_toast);

  G_OBJECT_CLASS (pw_window_parent_class)->dispose (object);

  g_clear_object (&self->notice);
  g_clear_pointer (&self->speaker, pw_speaker_free);
  g_clear_object (&self->navigation);
  g_clear_object (&self->profile);
}

static void
pw_window_class_init (PwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pw_window_dispose;

  gtk_widget_class_install_action (widget_class, "sound.play", "(ii)", play_sound);

  /* The widgets that templates all over the interface use. */
  g_type_ensure (PW_TYPE_AWARDS);
  g_type_ensure (PW_TYPE_BOARD_VIEW);
  g_type_ensure (PW_TYPE_BUTTON_ROW);
  g_type_ensure (PW_TYPE_THUMBNAIL);
}

static void
pw_window_init (PwWindow *self)
{
  self->speaker = pw_speaker_new ();
  self->toasts = adw_toast_overlay_new ();
  gtk_widget_add_css_class (self->toasts, "main-toasts");
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), self->toasts);
  gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH, LEAST_HEIGHT);
  pw_shortcuts_attach (GTK_WIDGET (self));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
}

PwWindow *
pw_window_new (GtkApplication *application, PwProfile *profile)
{
  PwWindow *self =
      g_object_new (PW_TYPE_WINDOW, "application", application, "title", "Pegwise", NULL);
  GSettings *settings = pw_profile_get_settings (profile);
  GSettingsBindFlags flags = G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_GET
                             | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;

  self->profile = g_object_ref (profile);
  self->navigation = pw_navigation_new (profile);
  g_settings_bind (settings, "window-width", self, "default-width", flags);
  g_settings_bind (settings, "window-height", self, "default-height", flags);
  g_settings_bind (settings, "window-maximized", self, "maximized", flags);

  pw_window_actions_attach (self);
  pw_window_retranslate (self);

  pw_signal_watch (self->navigation, "changed", pw_window_withdraw_restore, self);
  for (PwTableKind kind = 0; kind < PW_N_TABLES; kind++)
    pw_signal_watch (pw_play_get_game (pw_profile_get_table (profile, kind)), "jumped",
                     pw_window_withdraw_restore, self);

  pw_signal_watch (pw_profile_get_storage (profile), "troubled", tell_troubles, self);
  tell_troubles (self);
  return self;
}

PwProfile *
pw_window_get_profile (PwWindow *self)
{
  return self->profile;
}

PwNavigation *
pw_window_get_navigation (PwWindow *self)
{
  return self->navigation;
}

PwRunStore *
pw_window_get_run_store (PwWindow *self)
{
  return pw_profile_get_run_store (self->profile);
}

GObject *
pw_window_get_current (PwWindow *self)
{
  return pw_navigation_get_current (self->navigation);
}

PwPlay *
pw_window_get_table (PwWindow *self)
{
  return pw_profile_get_table (self->profile, pw_navigation_get_table_kind (self->navigation));
}

static GSimpleAction *
get_action (PwWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
pw_window_enable_action (PwWindow *self, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (get_action (self, name), is_enabled);
}

void
pw_window_set_action_state (PwWindow *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (get_action (self, name), state);
}

void
pw_window_retranslate (PwWindow *self)
{
  gboolean had_dialog;
  GtkWidget *shell;

  g_return_if_fail (PW_IS_WINDOW (self));

  had_dialog = pw_window_close_dialog (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  shell = pw_window_content_new (self);
  adw_toast_overlay_set_child (ADW_TOAST_OVERLAY (self->toasts), shell);
  gtk_widget_grab_focus (shell);

  if (self->restore_toast != NULL)
    offer_restore (self);
  if (had_dialog)
    pw_window_show_dialog (self, self->dialog_spec);
}

void
pw_window_set_up (PwWindow *self, PwTableKind kind, const PwSavedGame *saved)
{
  PwSavedGame wanted = *saved;
  PwSavedGame before;
  PwPlay *play;

  g_return_if_fail (PW_IS_WINDOW (self));

  play = pw_profile_get_table (self->profile, kind);
  before = pw_play_get_setup (play);
  if (before.game.run.n_jumps > 0 || saved == &self->replaced[kind])
    self->replaced[kind] = before;

  pw_play_set_up (play, &wanted);
  pw_window_close_dialog (self);
  pw_navigation_show_table (self->navigation, kind);
  if (before.game.run.n_jumps > 0)
    offer_restore (self);
}

const PwSavedGame *
pw_window_get_replaced (PwWindow *self, PwTableKind kind)
{
  return self->replaced[kind].game.run.n_jumps > 0 ? &self->replaced[kind] : NULL;
}

void
pw_window_open_activity (PwWindow *self, gpointer activity)
{
  g_return_if_fail (PW_IS_WINDOW (self));

  pw_window_close_dialog (self);
  pw_navigation_push (self->navigation, activity);
}

void
pw_window_show_dialog (PwWindow *self, const PwDialogSpec *spec)
{
  g_return_if_fail (PW_IS_WINDOW (self));

  pw_window_close_dialog (self);
  self->dialog_spec = spec;
  self->dialog_toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", spec->build (self), NULL);
  self->dialog =
      pw_compat_present_dialog (GTK_WINDOW (self), self->dialog_toasts, _ (spec->title),
                                spec->width, spec->height, G_CALLBACK (on_dialog_closed));
  pw_shortcuts_attach (self->dialog);
}

gboolean
pw_window_close_dialog (PwWindow *self)
{
  if (self->dialog == NULL)
    return FALSE;

  pw_compat_close_dialog (g_steal_pointer (&self->dialog));
  return TRUE;
}

void
pw_window_tell (PwWindow *self, const char *text)
{
  pw_window_show_toast (self, pw_toast_new (text));
}

void
pw_window_show_toast (PwWindow *self, AdwToast *toast)
{
  pw_window_withdraw_notice (self);
  if (adw_toast_get_button_label (toast) == NULL)
    self->notice = g_object_ref (toast);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  pw_toast_show (self->dialog != NULL ? self->dialog_toasts : self->toasts, toast);
}

void
pw_window_withdraw_notice (PwWindow *self)
{
  g_autoptr (AdwToast) notice = g_steal_pointer (&self->notice);

  if (notice != NULL)
    adw_toast_dismiss (notice);
}
