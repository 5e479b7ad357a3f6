/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-profile.h"

#include <gtk/gtk.h>

/* A week of dailies, with what was earned on each day. */
#define PW_TYPE_WEEK (pw_week_get_type ())
G_DECLARE_FINAL_TYPE (PwWeek, pw_week, PW, WEEK, GtkBox)

GtkWidget *pw_week_new (void);

/* The week of @day, which is ringed. It is hidden for a @day of 0. */
void pw_week_show (PwWeek *self, PwProfile *profile, int day);
