/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-listing.h"
#include "model/pw-play.h"

/* Where the player is: on one of three tabs, or in activities opened on top of it, such as a list,
 * a race or a review.
 *
 * Signals:
 *   changed ()
 *   game-changed ()  the game of some place, or a review or a drill
 *   moved-on ()      the player went somewhere, or made or took back a jump */
#define PW_TYPE_NAVIGATION (pw_navigation_get_type ())
G_DECLARE_FINAL_TYPE (PwNavigation, pw_navigation, PW, NAVIGATION, GObject)

typedef enum
{
  PW_TAB_CLASSIC,
  PW_TAB_DAILY,
  PW_TAB_PUZZLES,
  PW_N_TABS
} PwTab;

/* As `win.page` takes them. */
extern const char *const pw_tab_names[PW_N_TABS];

PwNavigation *pw_navigation_new (PwProfile *profile);

PwTab pw_navigation_get_tab (PwNavigation *self);

/* Closes all activities. */
void pw_navigation_show_tab (PwNavigation *self, PwTab tab);

/* What the tab itself shows: a play, or the listing of Puzzles. */
GObject *pw_navigation_get_root (PwNavigation *self);

/* From the bottom up. */
GPtrArray *pw_navigation_get_activities (PwNavigation *self);

/* The guest's is made when first needed, and opens on @fallback if it has never had a game. It is
 * NULL if there is neither. */
PwPlay *pw_navigation_get_play_at (PwNavigation *self, PwPlace place, const PwSavedGame *fallback);

/* Goes to a page, closing all activities, or opens the guest's game on top. A level opens on top of
 * its chapter. */
void pw_navigation_show (PwNavigation *self, PwPlace place);

/* Leaves the guest's game, if that is open, so that a level can open on top. */
void pw_navigation_show_chapter (PwNavigation *self, const PwChapter *chapter);

/* Puts a day's game on the Daily page, without going there. */
void pw_navigation_set_day (PwNavigation *self, int day);

/* An activity is the model of a view. */
void pw_navigation_push (PwNavigation *self, gpointer activity);
void pw_navigation_push_listing (PwNavigation *self, PwListingKind kind);
void pw_navigation_pop (PwNavigation *self);
gboolean pw_navigation_can_pop (PwNavigation *self);

/* The topmost activity, or else the root. */
GObject *pw_navigation_get_current (PwNavigation *self);

/* The play in view or, under other activities, the nearest one. */
PwPlay *pw_navigation_get_play (PwNavigation *self);
