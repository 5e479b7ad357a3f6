/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

/* A line that the player is learning by heart, and how far they have come, as a value that borrows
 * its board. The line is cut into parts of a few jumps. Each part is played with each cue in turn,
 * and then the whole line with none. */

typedef enum
{
  PW_CUE_ARROW,
  PW_CUE_PEG,
  PW_CUE_NONE,
} PwCue;

typedef struct
{
  PwPuzzle puzzle;
  PwRun line;
  int n_known; /* the jumps of the parts that are done; all of them for the last round */
  PwCue cue;
  gboolean is_learnt;
  gint64 made; /* higher for a newer one */
} PwStudy;

/* The stretch of the line that is to be played now. */
typedef struct
{
  int first;
  int end;
  PwCue cue;
  int part; /* from 1; 0 for the whole line with no cue, which is the last round */
  int n_parts;
} PwStudyRound;

/* The same for a line, however it was come by. */
char *pw_study_get_id (const PwStudy *self);

PwStudyRound pw_study_get_round (const PwStudy *self);

/* The round was played well enough. The last one stays, to be played again. */
void pw_study_advance (PwStudy *self);

/* The share of the rounds that lie behind. */
double pw_study_get_fraction (const PwStudy *self);

/* A copy that holds its board. */
PwStudy *pw_study_copy (const PwStudy *self);
void pw_study_free (PwStudy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwStudy, pw_study_free)
