/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"
#include "ui/board/pw-point.h"

#include <gtk/gtk.h>

/* What all the looks of a board depend on. */
typedef struct
{
  const PwBoard *board;
  PwPalette palette;
  double pitch; /* in device pixels */
  double scale; /* device pixels to a widget pixel */
} PwEasel;

/* How a thing looks, wherever it is: a peg, a ring, a name. Equal looks share one picture, so
 * @paint may depend on nothing but the look and the easel. It draws in board units, around the
 * origin, and gives the fields after it their meaning. */
typedef struct PwLook PwLook;

struct PwLook
{
  void (*paint) (cairo_t *cr, const PwLook *look, const PwEasel *easel);
  int kind;
  PwPeg peg;
  PwHole hole;
  PwHoles holes;
  gboolean spans_plate; /* which spares measuring it */
};

/* Below this pitch a board is a small picture, with less detail. */
static inline gboolean
pw_easel_is_small (const PwEasel *self)
{
  return self->pitch < 22;
}
