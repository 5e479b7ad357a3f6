/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/sound/pw-sound.h"

/* Plays the game's sounds. No call waits for the sound server, and a speaker that is not awake
 * has no thread and no connection. Without a server it is silent. */
typedef struct PwSpeaker PwSpeaker;

PwSpeaker *pw_speaker_new (void);
void pw_speaker_free (PwSpeaker *self);

/* The pitch rises with @step, from 0. Sounds mix; one that cannot start promptly is dropped. */
void pw_speaker_play (PwSpeaker *self, PwSound sound, int step);

/* Keeps the output awake for @duration from now, in silence. A desktop puts an idle one to sleep,
 * and over HDMI or Bluetooth the sound that wakes it loses its start. */
void pw_speaker_stay_awake (PwSpeaker *self, GTimeSpan duration);

/* Whether this build has sound at all. */
gboolean pw_speaker_is_supported (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwSpeaker, pw_speaker_free)
