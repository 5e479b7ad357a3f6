/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-grade.h"

/* How near a puzzle is to the difficulty that a generator aims at. */
typedef struct
{
  int miss;   /* in points of the grade, with the doubt added; 0 if it is near enough */
  int effort; /* about how many jumps the simulated player made */
} PwAim;

/* Spends few games on a puzzle that is far off. */
PwAim pw_aim (const PwPuzzle *puzzle, int difficulty);
