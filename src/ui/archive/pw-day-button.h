/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-archive.h"

#include <gtk/gtk.h>

/* A day in the archive: its date, its board, and what the player earned on it. */
#define PW_TYPE_DAY_BUTTON (pw_day_button_get_type ())
G_DECLARE_FINAL_TYPE (PwDayButton, pw_day_button, PW, DAY_BUTTON, GtkButton)

PwDayButton *pw_day_button_new (void);
void pw_day_button_show (PwDayButton *self, PwProfile *profile, int day);
int pw_day_button_get_day (PwDayButton *self);
