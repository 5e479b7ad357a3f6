/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-profile.h"

/* The dailies as a calendar. Days are those of core/pw-calendar.h. */

#define PW_DAYS_IN_WEEK 7

typedef struct
{
  PwPuzzle puzzle;
  const PwGameState *in_progress; /* or NULL */
  const PwResult *best;           /* NULL until a game of it is finished */
  int stars;
  gboolean is_crowned;
  gboolean is_today;
  gboolean is_open; /* later days stay closed, as do those before the first */
  gboolean is_in_streak;
  gboolean is_overdue; /* a past day that can still join the streak */
} PwArchiveDay;

typedef enum
{
  PW_HARDNESS_GENTLE,
  PW_HARDNESS_EASY,
  PW_HARDNESS_MEDIUM,
  PW_HARDNESS_TRICKY,
  PW_HARDNESS_HARD,
} PwHardness;

PwArchiveDay pw_archive_get_day (PwProfile *profile, int day);

/* The Monday of the week that @day is in. It may lie before day 1. */
int pw_archive_get_week_start (int day);

/* By how seldom random play clears that day's board. */
PwHardness pw_archive_get_hardness (int day);

/* The latest day before today, but for @other_than, of which no game was finished; or 0. */
int pw_archive_find_missed_day (PwProfile *profile, int other_than);

/* Whether today's daily has had no jump. */
gboolean pw_archive_is_new_board_waiting (PwProfile *profile);
