/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

/* Where things are. Board units put neighbouring holes one apart, with y downwards. */

typedef struct
{
  double x;
  double y;
} PwPoint;

PwPoint pw_point_of_hole (const PwBoard *board, PwHole hole);
PwPoint pw_point_amid (const PwBoard *board, PwHoles holes);
PwPoint pw_point_between (PwPoint a, PwPoint b, double fraction);
double pw_point_distance (PwPoint a, PwPoint b);

/* The hole among @holes that is nearest to @point, if one is within @reach. */
PwHole pw_point_find_hole (const PwBoard *board, PwPoint point, PwHoles holes, double reach);
