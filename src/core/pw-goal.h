/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"

typedef enum
{
  PW_GOAL_USUAL,    /* a win, whose target is the start hole where that can be reached */
  PW_GOAL_ANY_HOLE, /* a win, with no target */
  PW_GOAL_HOLES,    /* the pegs end in just these holes: one is a target, more are a pattern */
} PwGoalKind;

typedef struct
{
  PwGoalKind kind;
  PwHoles holes;
} PwGoal;

/* No holes stand for any hole. */
PwGoal pw_goal_new (PwHoles holes);

/* In both, PW_NO_HOLE stands for no target. A pattern has none. */
PwGoal pw_goal_new_target (PwHole target);
PwHole pw_goal_get_target (PwGoal self);

gboolean pw_goal_equal (PwGoal self, PwGoal other);

/* What follows the "=" of a puzzle: "d4", "c3,e3" or "any". The usual goal is the empty text. */
gboolean pw_goal_read (const char *text, const PwBoard *board, PwGoal *goal, GError **error);
char *pw_goal_print (PwGoal self, const PwBoard *board);

static inline gboolean
pw_goal_is_pattern (PwGoal self)
{
  return (self.holes & (self.holes - 1)) != 0;
}

/* No holes if it is not a pattern. */
static inline PwHoles
pw_goal_get_pattern (PwGoal self)
{
  return pw_goal_is_pattern (self) ? self.holes : 0;
}

/* The pegs that a classic win leaves. */
static inline int
pw_goal_count_pegs (PwGoal self)
{
  return MAX (pw_holes_count (self.holes), 1);
}

/* Whether the game ends here though jumps may remain: no more pegs are left than a pattern has. */
static inline gboolean
pw_goal_ends_game (PwGoal self, const PwPosition *position)
{
  return pw_goal_is_pattern (self) && pw_position_count (position) <= pw_goal_count_pegs (self);
}
