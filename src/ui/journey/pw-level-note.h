/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/journey/pw-guidance.h"
#include "model/pw-play.h"
#include "ui/board/pw-scene.h"

/* What a level says and draws in its present position. */

typedef struct
{
  char *title;
  char *text;
  const char *package; /* the name of the one under way, or NULL */
  char *par;           /* "par 5", or NULL */
  char *progress;      /* "Package 3 of 6", or NULL */
  char *demand;        /* what passing takes, or NULL */
  gboolean is_lost;
  gboolean suggests_undo;
} PwLevelNote;

/* Without @names_holes it points to the board instead. */
PwLevelNote pw_level_note_new (PwPlay *play, const PwGuidance *guidance, gboolean names_holes);
void pw_level_note_clear (PwLevelNote *self);

/* All of the note, with the holes of its package, for a screen reader. */
char *pw_level_note_speak (PwPlay *play, const PwGuidance *guidance);

/* The same for the rings and the arrow, which change more often. Empty if there are none. */
char *pw_level_note_speak_marks (PwPlay *play, const PwGuidance *guidance);

void pw_level_note_mark (PwPlay *play, const PwGuidance *guidance, PwMarks *marks);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PwLevelNote, pw_level_note_clear)
