/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

/* A game id of Simon Tatham's Pegs: "7x7cross:OOPPP…", with P a peg, H a hole and O neither. */

/* The length of what is written like one at @text, or 0. */
gsize pw_pegs_id_measure (const char *text);

/* Reads what that measured. The caller holds the board. It fails without an @error for an id that
 * has a seed in place of the letters, or the wrong number of them. */
gboolean pw_pegs_id_read (const char *text, PwPosition *position, GError **error);
