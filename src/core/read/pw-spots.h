/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-script.h"
#include "core/read/pw-tokens.h"

/* A hole or a direction, with the tokens that spell it. */
typedef struct
{
  PwMark mark;
  const PwToken *first;
  const PwToken *last;
  guint wording;      /* of the gap before it */
  gboolean has_words; /* in that gap */
  gboolean is_bare;   /* its clause has none */
  guint line;
  gboolean is_line_bare;
} PwSpot;

/* Finds the holes of one @spelling among @tokens, and how each is joined to the one before. Returns
 * an array of PwSpot with a zeroed one after the last. Their marks are not yet weighed. */
GArray *pw_spots_find (const char *text, GArray *tokens, PwSpelling spelling);
