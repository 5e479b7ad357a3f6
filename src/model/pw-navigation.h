/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-play.h"

/* Where the player is: on one of the two pages, or in activities opened on top of it, such as a
 * race, a review or a lesson. Being a model, it outlives the widgets when the language changes.
 *
 * Signals:
 *   changed ()
 *   game-changed ()  the game of some place
 *   moved-on ()      the player went somewhere, or made or took back a jump */
#define PW_TYPE_NAVIGATION (pw_navigation_get_type ())
G_DECLARE_FINAL_TYPE (PwNavigation, pw_navigation, PW, NAVIGATION, GObject)

PwNavigation *pw_navigation_new (PwProfile *profile);

/* PW_PLACE_CLASSIC or PW_PLACE_DAILY. */
PwPlace pw_navigation_get_page (PwNavigation *self);

/* The guest's is made when first needed, and opens on @fallback if it has never had a game. It is
 * NULL if there is neither. */
PwPlay *pw_navigation_get_play_at (PwNavigation *self, PwPlace place, const PwSavedGame *fallback);

/* Goes to a page, closing all activities, or opens the guest's game on top. */
void pw_navigation_show (PwNavigation *self, PwPlace place);

/* Puts a day's game on the Daily page, without going there. */
void pw_navigation_set_day (PwNavigation *self, int day);

/* An activity is the model of a view. */
void pw_navigation_push (PwNavigation *self, gpointer activity);
void pw_navigation_pop (PwNavigation *self);
gboolean pw_navigation_can_pop (PwNavigation *self);

/* The topmost activity, or else the page's play. */
GObject *pw_navigation_get_current (PwNavigation *self);

/* The play in view or, under other activities, the nearest one. */
PwPlay *pw_navigation_get_play (PwNavigation *self);
