/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-point.h"

#include <cairo.h>

#define PW_MAX_OUTLINE_LOOPS 4

/* Corners in order, with the plate on the right hand. */
typedef struct
{
  int n_corners;
  PwPoint corners[PW_MAX_HOLES];
} PwLoop;

/* The shape of a board's plate, which follows from its holes: all within @radius of the loops. */
typedef struct
{
  int n_loops;
  PwLoop loops[PW_MAX_OUTLINE_LOOPS];
  double radius;
  PwPoint low; /* the plate's bounds */
  PwPoint high;
} PwOutline;

PwOutline pw_outline_trace (const PwBoard *board);

/* Adds the plate's edge to the path, moved outwards by @growth. */
void pw_outline_add_path (const PwOutline *self, cairo_t *cr, double growth);
