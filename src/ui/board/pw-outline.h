/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-point.h"

#include <cairo.h>

/* The edge passes a hole at most four times, since each time takes two of its eight directions. */
#define PW_MAX_OUTLINE_CORNERS (4 * PW_MAX_HOLES)

/* A run of the outline's corners, with the plate on the right hand, @radius beyond them. */
typedef struct
{
  int first;
  int n_corners;
  double radius;
} PwLoop;

/* The shape of a board's plate, which follows from its holes: a loop around each island, and one
 * inside each opening. */
typedef struct
{
  int n_corners;
  PwPoint corners[PW_MAX_OUTLINE_CORNERS];
  int n_loops;
  PwLoop loops[PW_MAX_OUTLINE_CORNERS];
  PwPoint low; /* the plate's bounds */
  PwPoint high;
} PwOutline;

PwOutline pw_outline_trace (const PwBoard *board);

/* Adds the plate's edge to the path, moved outwards by @growth. */
void pw_outline_add_path (const PwOutline *self, cairo_t *cr, double growth);

/* Adds a line to the path that goes round the holes of @block, @radius from their centres. */
void pw_outline_add_block (cairo_t *cr, const PwBoard *board, PwHoles block, double radius);
