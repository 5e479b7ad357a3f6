/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-editor.h"

#include <gtk/gtk.h>

/* The editor's draft among the cells where it could have more holes. Taps, drags and keys on it are
 * strokes of the editor's tool. */
#define PW_TYPE_LATTICE_VIEW (pw_lattice_view_get_type ())
G_DECLARE_FINAL_TYPE (PwLatticeView, pw_lattice_view, PW, LATTICE_VIEW, GtkDrawingArea)

GtkWidget *pw_lattice_view_new (PwEditor *editor);

/* Follows the draft. The lattice stays as it is during a drag. */
void pw_lattice_view_refresh (PwLatticeView *self);
