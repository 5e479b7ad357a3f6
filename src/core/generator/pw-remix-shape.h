/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

#define PW_REMIX_SHAPE_MIN_HOLES 15
#define PW_REMIX_SHAPE_MAX_HOLES 45
#define PW_REMIX_SHAPE_SPAN 9

/* Makes a symmetric board that the catalogue lacks, full but for one hole: the start of @solution,
 * which plays it down to one peg. The caller then holds that board. The same seed gives the same
 * puzzle. Returns FALSE only if the budget ends first. */
gboolean pw_remix_shape (PwGrid grid, guint32 seed, const PwBudget *budget, PwRun *solution);
