/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-readings.h"

/* What a text says beside its jumps: puzzles, positions, boards and how it names the holes. */
typedef struct
{
  PwReadings *starts;     /* the first that it spells or draws, in each way that can be read */
  PwReadings *positions;  /* every one, or why one is none */
  gboolean has_title;     /* the start is spelt in the first line, so there is no other */
  guint64 named_boards;   /* by their places in the catalogue */
  guint64 hinted_namings; /* by their places among the namings */
  char *rest;             /* the text with all that made harmless, byte for byte */
} PwClues;

void pw_clues_init (PwClues *self, const char *text);
void pw_clues_clear (PwClues *self);

gboolean pw_clues_name_board (const PwClues *self, const PwBoard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PwClues, pw_clues_clear)
