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
  gboolean is_open; /* later days stay closed */
  gboolean is_in_streak;
} PwArchiveDay;

typedef struct
{
  int first_day;
  int n_days;
  int first_column; /* weeks start on Monday, with the easiest board */
  int n_open;
  int n_played; /* of the open days */
} PwArchiveMonth;

PwArchiveDay pw_archive_get_day (PwProfile *profile, int day);

/* The month that @day is in. */
PwArchiveMonth pw_archive_get_month (PwProfile *profile, int day);

/* The open day that is nearest to so many months and days after @day. */
int pw_archive_step (PwProfile *profile, int day, int months, int days);
