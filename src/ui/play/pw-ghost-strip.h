/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-ghost.h"

#include <gtk/gtk.h>

/* The ghost's small board, with its name and how it stands. Hidden without a ghost. */
#define PW_TYPE_GHOST_STRIP (pw_ghost_strip_get_type ())
G_DECLARE_FINAL_TYPE (PwGhostStrip, pw_ghost_strip, PW, GHOST_STRIP, GtkBox)

GtkWidget *pw_ghost_strip_new (void);
void pw_ghost_strip_set_ghost (PwGhostStrip *self, PwGhost *ghost);
