/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-sounds.h"

#include "ui/sound/pw-speaker.h"

/* Longer than a player thinks without touching anything. */
#define AWAKE_AFTER_INPUT (5 * G_TIME_SPAN_MINUTE)

typedef struct
{
  PwSpeaker *speaker;
  GSettings *settings;
  gboolean is_on;
} Sounds;

static void
sounds_free (gpointer data)
{
  Sounds *self = data;

  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_object_unref (self->settings);
  pw_speaker_free (self->speaker);
  g_free (self);
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Sounds *self = data;
  int sound;
  int step;

  g_variant_get (parameter, "(ii)", &sound, &step);
  if (self->is_on)
    pw_speaker_play (self->speaker, sound, step);
}

/* The pointer moves before it presses, so the output is awake for the very first sound. */
static gboolean
on_event (GtkEventController *controller, GdkEvent *event, Sounds *self)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean is_input = type == GDK_MOTION_NOTIFY || type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS
                      || type == GDK_TOUCH_BEGIN;

  if (is_input && self->is_on
      && gtk_window_is_active (GTK_WINDOW (gtk_event_controller_get_widget (controller))))
    pw_speaker_stay_awake (self->speaker, AWAKE_AFTER_INPUT);
  return GDK_EVENT_PROPAGATE;
}

static void
on_active_changed (GtkWindow *window, GParamSpec *pspec, Sounds *self)
{
  if (!gtk_window_is_active (window))
    pw_speaker_stay_awake (self->speaker, 0);
}

static void
follow_setting (Sounds *self)
{
  self->is_on = g_settings_get_boolean (self->settings, "sound");
  if (!self->is_on)
    pw_speaker_stay_awake (self->speaker, 0);
}

void
pw_sounds_attach (GtkWindow *window, GSettings *settings)
{
  static const GActionEntry entries[] = { { "play", play, "(ii)" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Sounds *self = g_new (Sounds, 1);

  *self = (Sounds){ pw_speaker_new (), g_object_ref (settings) };
  g_object_set_data_full (G_OBJECT (window), "pw-sounds", self, sounds_free);
  g_signal_connect_swapped (settings, "changed::sound", G_CALLBACK (follow_setting), self);
  follow_setting (self);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "sound", G_ACTION_GROUP (actions));

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), self);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active_changed), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
