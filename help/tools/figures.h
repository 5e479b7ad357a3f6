/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-scene.h"

#define MAX_PANELS 4

/* One board of a figure. Jumps and holes are in the usual notation; all but the puzzle may be left
 * out. */
typedef struct
{
  const char *puzzle;
  const char *played;   /* the jumps that lead to the position shown */
  const char *next;     /* an arrow, with rings around the pegs that the jump pops */
  const char *fatal;    /* a crossed-out arrow, for a jump that loses where @next wins */
  const char *plan;     /* jumps from the start, whose package under way is outlined */
  const char *selected; /* a lifted peg, with its landings */
  const char *edited;   /* a hole that gets a red peg, as in the editor */
  const char *cursor;
  const char *target;
  const char *pattern; /* such as "c3,e3" */
  gboolean is_ghost;
  gboolean judges_landings;
  gboolean shows_finishes;
  gboolean shows_names;
  PwOverlay overlay;
} Panel;

typedef struct
{
  const char *name;
  int panel_size; /* as shown; the file has more pixels, for sharp screens */
  Panel panels[MAX_PANELS];
} Figure;

const Figure *figures_list (gsize *n_figures);
