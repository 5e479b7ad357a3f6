/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-storage.h"

#include <gio/gio.h>

/* The set of puzzle days that joined the streak. It only ever grows, and is kept both in GSettings
 * and in a file: either restores the other.
 *
 * Signal: changed () */
#define PW_TYPE_STREAK (pw_streak_get_type ())
G_DECLARE_FINAL_TYPE (PwStreak, pw_streak, PW, STREAK, GObject)

PwStreak *pw_streak_new (GSettings *settings, PwStorage *storage);

/* A jump on the board of @day, made on the day @when. The day joins if that @ended a game on the
 * day or the next, or at any later time if there was a jump on the day itself. */
void pw_streak_note_jump (PwStreak *self, int day, int when, gboolean ended);

/* Whether @day has yet to join, and would if a game of its board ended @today. */
gboolean pw_streak_can_join (PwStreak *self, int day, int today);

/* Whether there was a jump on the day itself, and it has yet to join. */
gboolean pw_streak_is_begun (PwStreak *self, int day);

/* Such a day whose board @puzzle is, or 0. */
int pw_streak_find_begun (PwStreak *self, const PwPuzzle *puzzle);

void pw_streak_join (PwStreak *self, int day);
gboolean pw_streak_has_day (PwStreak *self, int day);

/* The run of joined days that ends today or yesterday. */
int pw_streak_get_current (PwStreak *self, int today);

/* The run that is lost unless yesterday's board is finished, or 0. */
int pw_streak_get_mendable (PwStreak *self, int today);
int pw_streak_get_longest (PwStreak *self);
int pw_streak_count_days (PwStreak *self);

/* The lengths worth a word: 3, 7, 14, 30, 50, 100, 200, then every year and every 500 days. The
 * next one is always longer than @length. */
gboolean pw_streak_is_milestone (int length);
int pw_streak_get_next_milestone (int length);
