/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-profile.h"

/* Where the player is: on one of the two pages, or in activities opened on top of it, such as a
 * race, a review or a lesson. Being a model, it outlives the widgets when the language changes.
 *
 * Signal: changed () */
#define PW_TYPE_NAVIGATION (pw_navigation_get_type ())
G_DECLARE_FINAL_TYPE (PwNavigation, pw_navigation, PW, NAVIGATION, GObject)

PwNavigation *pw_navigation_new (PwProfile *profile);

/* PW_TABLE_CLASSIC or PW_TABLE_DAILY. */
PwTableKind pw_navigation_get_page (PwNavigation *self);

/* Goes to a page, closing all activities, or opens the guest table on top. */
void pw_navigation_show_table (PwNavigation *self, PwTableKind kind);

/* An activity is the model of a view. */
void pw_navigation_push (PwNavigation *self, gpointer activity);
void pw_navigation_pop (PwNavigation *self);
gboolean pw_navigation_can_pop (PwNavigation *self);

/* The topmost activity, or else the page's table. */
GObject *pw_navigation_get_current (PwNavigation *self);

/* The table in view or, under other activities, the nearest one. */
PwTableKind pw_navigation_get_table_kind (PwNavigation *self);
