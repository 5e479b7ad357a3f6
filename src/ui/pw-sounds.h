/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Gives @window a speaker, and the action "sound.play" with a PwSound and its step. */
void pw_sounds_attach (GtkWindow *window, GSettings *settings);
