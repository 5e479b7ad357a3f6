/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-run.h"

/* A Peg Hop run as emoji, one a move, by how many pegs it popped. It tells no hole and no colour.
 */
char *pw_pop_line_print (const PwRun *run);
