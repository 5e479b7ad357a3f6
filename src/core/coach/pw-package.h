/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-run.h"

/* A package is a block of pegs that a few jumps clear with the help of one more peg, and that
 * leaves all else as it was. The method is that of Berlekamp, Conway and Guy's Winning Ways. */

#define PW_MAX_PACKAGE_JUMPS 6

typedef enum
{
  PW_PACKAGE_NONE,
  PW_PACKAGE_THREE,
  PW_PACKAGE_SIX,
  PW_PACKAGE_L,
} PwPackageKind;

typedef struct
{
  PwPackageKind kind;
  PwHoles block;
  PwHole helper;     /* has a peg before and after */
  PwHoles gaps;      /* are empty before and after */
  gboolean is_usual; /* the way that the Journey teaches: the helper hops across, and back */
  PwJump jumps[PW_MAX_PACKAGE_JUMPS]; /* one way, with a jump for each peg of the block */
} PwPackage;

/* Every PwPackage that fits on the board, the usual ones first. Only the square grid has any. */
GArray *pw_package_list (const PwBoard *board);

/* Whether the jumps of @run from @first on clear just this package, with its helper and gaps. */
gboolean pw_package_is_cleared_by (const PwPackage *self, const PwRun *run, int first);

/* Adds the jumps that clear the package, if it is ready at the start of @run and the jumps so far
 * are a way to begin it. */
gboolean pw_package_finish (const PwPackage *self, PwRun *run);

/* Adds a few jumps that leave just the pegs @end, and touch only the holes @allowed. */
gboolean pw_package_find_way (PwHoles end, PwHoles allowed, PwRun *run);

/* All that its jumps touch. */
static inline PwHoles
pw_package_get_holes (const PwPackage *self)
{
  return self->block | pw_holes_of (self->helper) | self->gaps;
}

static inline gboolean
pw_package_is_ready (const PwPackage *self, PwHoles pegs)
{
  PwHoles needed = self->block | pw_holes_of (self->helper);

  return (pegs & (needed | self->gaps)) == needed;
}
