/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

#define PW_MAX_IMAGES 4

/* The two axes through the middle of a shape, and which of them reflect. */
typedef struct
{
  PwGrid grid;
  gboolean flips_sideways;
  gboolean flips_upside_down;
  int x_sum; /* of a cell and its image, by pw_cell_get_x() */
  int row_sum;
} PwMirror;

/* For @board with its a1 at @origin. Neither axis reflects yet. Where the hex grid has no axis
 * through the very middle, the next one to the right or below is taken. */
PwMirror pw_mirror_new (const PwBoard *board, PwCell origin);

/* Lists @cell and then its images, all different, and returns their number. */
int pw_mirror_reflect (const PwMirror *self, PwCell cell, PwCell images[PW_MAX_IMAGES]);
