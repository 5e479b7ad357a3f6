/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A drag that paints: the first hole that it enters is picked, and each further one is swept. */

#include "ui/board/pw-board-view-private.h"

#include <math.h>

/* In board units. A stroke along a row always hits, and a slanted one passes between the holes at
 * its sides. */
#define STROKE_REACH 0.52
#define STRIDE 0.05

static void
enter (PwBoardView *self, PwHole hole)
{
  gboolean is_first = self->stroke.holes == 0;

  if (hole == PW_NO_HOLE || pw_holes_has (self->stroke.holes, hole))
    return;

  self->stroke.holes |= pw_holes_of (hole);
  pw_board_cells_focus (self, hole);
  if (is_first)
    pw_board_view_activate_hole (self, hole);
  else
    pw_board_view_sweep_hole (self, hole);
}

void
pw_board_stroke_begin (PwBoardView *self, PwPoint point, PwHole pressed)
{
  self->stroke = (PwStroke){ .is_drawn = TRUE, .start = point, .tip = point };
  enter (self, pressed);
}

/* A fast pointer is reported only now and then, so the way between is walked. */
void
pw_board_stroke_extend (PwBoardView *self, PwPoint point)
{
  PwPoint from = self->stroke.tip;
  int n_strides = (int) ceil (pw_point_distance (from, point) / STRIDE);

  self->stroke.tip = point;
  for (int i = 1; i <= n_strides && self->stroke.is_drawn; i++)
    enter (self,
           pw_point_find_hole (self->board, pw_point_between (from, point, (double) i / n_strides),
                               self->board->holes, STROKE_REACH));
}

void
pw_board_stroke_end (PwBoardView *self)
{
  self->stroke.is_drawn = FALSE;
}
