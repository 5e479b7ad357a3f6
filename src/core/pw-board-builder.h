/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

/* Derives a classic board with no name from its shape. @missing_lines may be NULL, or list pairs of
 * holes that are not neighbours after all: "b1-c1 e2-f3". */
void pw_board_build (PwBoard *self, const PwShape *shape, const char *missing_lines);
