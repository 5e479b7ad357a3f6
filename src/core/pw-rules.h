/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"

#define PW_SHORTEST_LINE 3
#define PW_MAX_WAVES 20

typedef enum
{
  PW_JUMP_LEGAL,
  PW_JUMP_SAME_HOLE,
  PW_JUMP_OFF_BOARD,
  PW_JUMP_NOT_IN_LINE,
  PW_JUMP_NO_LINE,
  PW_JUMP_NO_PEG,
  PW_JUMP_NOTHING_TO_JUMP,
  PW_JUMP_OCCUPIED,
  PW_JUMP_GAME_OVER, /* for a goal to say: see pw_goal_ends_game() */
} PwJumpFault;

/* What a Peg Hop jump pops: first the lines of three, then each wave of the chain reaction. */
typedef struct
{
  PwHoles all;
  int n_waves;
  PwHoles waves[PW_MAX_WAVES];
} PwPops;

static inline gboolean
pw_rules_allow (const PwPosition *position, PwJump jump)
{
  return (position->pegs >> jump.from & position->pegs >> jump.over & ~(position->pegs >> jump.to)
          & 1)
         != 0;
}

/* Either hole may be PW_NO_HOLE. Sets @jump, which may be NULL, if the jump is legal. */
PwJumpFault pw_rules_check (const PwPosition *position, PwHole from, PwHole to, PwJump *jump);

/* The cause in English, as a clause: "it starts and ends in the same hole". */
const char *pw_jump_fault_describe (PwJumpFault fault);

/* Makes a legal jump, with all that follows from it. @pops may be NULL. */
void pw_rules_apply (PwPosition *position, PwJump jump, PwPops *pops);

/* Lists the legal jumps in the board's order, and returns their number. */
int pw_rules_list (const PwPosition *position, PwJump jumps[PW_MAX_BOARD_JUMPS]);

/* The holes that the peg at @from can jump to. */
PwHoles pw_rules_landings (const PwPosition *position, PwHole from);

gboolean pw_rules_is_over (const PwPosition *position);

/* The pegs that stand in a line of three of a colour, which no Peg Hop start may have. */
PwHoles pw_rules_standing_lines (const PwPosition *position);

/* The pegs left after a win: one in the classic game, none in Peg Hop. */
int pw_rules_winning_count (const PwBoard *board);

/* The stars, 0 to 3, for ending a Peg Hop game with so many pegs. */
int pw_rules_stars (int pegs_left);
