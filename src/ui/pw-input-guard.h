/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Drops input that the player did not mean: the second half of a double click, if it would land on
 * another control than the first did, and the repeats of a held key that acts. */
void pw_input_guard_attach (GtkWindow *window);
