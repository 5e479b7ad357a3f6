/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-play.h"

#include <gtk/gtk.h>

/* The ghost's small board, with its name and how it stands. Hidden without a ghost. */
#define PW_TYPE_GHOST_STRIP (pw_ghost_strip_get_type ())
G_DECLARE_FINAL_TYPE (PwGhostStrip, pw_ghost_strip, PW, GHOST_STRIP, GtkBox)

/* It follows @play from game to game, and hides while that is no race. */
GtkWidget *pw_ghost_strip_new (PwPlay *play);
