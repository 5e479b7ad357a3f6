/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"

#include <gtk/gtk.h>

/* The picker's second page: one board, on which to choose a start and a target. */
#define PW_TYPE_START_CHOOSER (pw_start_chooser_get_type ())
G_DECLARE_FINAL_TYPE (PwStartChooser, pw_start_chooser, PW, START_CHOOSER, GtkBox)

GtkWidget *pw_start_chooser_new (PwAppModel *model, const PwPuzzle *puzzle);
