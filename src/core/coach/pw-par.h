/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

/* Whether a game can still end in par, with the moves that it has made. */

typedef struct
{
  PwRun played;
  PwRun solution; /* of the same start, in par */
  PwGoal goal;
} PwParQuestion;

/* Sets @line to the rest of the solution, if the game is on it, in any orientation and in as few
 * moves. Needs no search. */
gboolean pw_par_follow_solution (const PwParQuestion *question, PwRun *line);

/* Sets @line to a way on in par, if there is one. */
PwVerdict pw_par_judge (const PwParQuestion *question, const PwBudget *budget, PwRun *line);

/* The number of jumps played at the last position that is known to allow par. */
int pw_par_find_rewind (const PwParQuestion *question, const PwBudget *budget);

/* The moves of the whole game, if @line follows @played. A peg that jumps on makes no new move. */
int pw_par_count_moves (const PwRun *played, const PwRun *line);
