/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-profile.h"

/* Figures derived from the player's results and streak. */

/* A daily's best result: 0 to 3 stars, or better still. */
#define PW_GRADE_CROWN 4
#define PW_N_GRADES 5

typedef struct
{
  int current_streak;
  int longest_streak;
  int days_played; /* on the day or from the archive */
  int n_by_grade[PW_N_GRADES];
} PwStatistics;

PwStatistics pw_statistics_count (PwProfile *profile);

/* Only the days played, which is quick. */
int pw_statistics_count_days (PwProfile *profile);

/* The best PwResult from each start hole of a classic board that has one, the best of them first.
 */
GPtrArray *pw_statistics_list_bests (PwProfile *profile, const PwBoard *board);
