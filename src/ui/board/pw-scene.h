/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"
#include "ui/board/pw-geometry.h"

/* One frame of a board, as plain data: the animator fills it in and the painter draws it. */

typedef enum
{
  PW_OVERLAY_NONE,
  PW_OVERLAY_COLOURS,
  PW_OVERLAY_RESOURCE,
} PwOverlay;

typedef struct
{
  gboolean is_shown;
  PwJump jump;
} PwArrow;

/* What a board's owner may draw on it. All zeros is nothing. */
typedef struct
{
  PwArrow hint;
  PwArrow fatal;
  PwHoles winning;    /* landings */
  PwHoles off_target; /* some of those that win */
  PwHoles losing;     /* landings */
  PwHoles finishes;
  PwHoles flagged; /* pegs that pop, or would */
  PwHoles movable; /* pegs */
  PwHoles block;   /* a package, outlined */
  PwHoles helper;  /* the hole in which its helper begins and ends, in a dashed ring */
  PwHoles gaps;    /* the empty holes that it needs, in smaller ones */
  PwHoles dimmed;  /* pegs that have no part in it */
  PwHoles ringed;  /* what a hint or a tip speaks of */
  PwHoles blamed;  /* pegs that prove a loss, or that an ending leaves */
  gboolean is_lost;
  gboolean is_crowned;
  gboolean shows_names;
  gboolean names_are_numbers;
  PwOverlay overlay;
} PwMarks;

typedef struct
{
  PwPeg peg;
  PwPoint at;
  double lift; /* 0 in its hole, 1 in the hand */
  double scale;
  double opacity;
  double burst; /* from 0 to 1 while it pops */
} PwSprite;

/* The size of a big pop, shown over it. */
typedef struct
{
  int n_pegs; /* 0 for none */
  PwPoint at;
  double scale;
} PwPopCount;

typedef struct
{
  const PwBoard *board;
  PwSprite sprites[PW_MAX_HOLES]; /* by the hole that each peg belongs to */
  PwHoles landings;
  double landings_opacity;
  PwHole selection;
  PwHole aimed; /* the landing that is pointed at */
  PwHole target;
  PwHole cursor;
  PwHoles pattern;
  double confetti; /* from 0 to 1 while it falls */
  double crown;    /* its size, if the marks have one: 0 until the celebration, then 1 */
  PwPopCount pop_count;
  PwMarks marks;
} PwScene;

/* The position at rest, with no marks. */
void pw_scene_init (PwScene *self, const PwPosition *position);

/* The holes that an overlay leaves alone: the lifted peg's, and the landings that Practice marks.
 */
PwHoles pw_scene_get_busy_holes (const PwScene *self);

/* Those of the marks' movable pegs that lie still. None while a peg is up: its landings matter. */
PwHoles pw_scene_get_movable (const PwScene *self);

static inline gboolean
pw_sprite_is_at_rest (const PwSprite *self)
{
  return self->peg != PW_PEG_NONE && self->lift <= 0 && self->scale >= 1 && self->opacity >= 1;
}

static inline PwArrow
pw_arrow_of (const PwJump *jump)
{
  return jump != NULL ? (PwArrow){ TRUE, *jump } : (PwArrow){ FALSE };
}
