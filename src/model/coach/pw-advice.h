/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-searcher.h"
#include "model/pw-game-state.h"

/* The coach's questions, for both games. Each takes time, and runs inside a PwSearchFunc. */

/* What can be achieved from a start. */
typedef struct
{
  PwHole target; /* or PW_NO_HOLE */
  int left;      /* the fewest pegs that can be left; unless proven, as few as a win leaves */
  gboolean proven;
  int par;                      /* 0 if unknown */
  PwProof proof;                /* of why there is no win, if there is none */
  gboolean has_no_win;          /* proven: the best finish leaves more pegs than a win */
  gboolean is_target_undecided; /* time ran out on whether the start hole can be the target */
  PwHoles
      pattern; /* if that is the goal. Then "left" counts it, and "proven" says it can be made */
  gboolean needs_target; /* a win off the target is a loss, as in a level */
  int best_known;        /* the moves of a challenge's shortest known solution; else 0 */
  gboolean needs_par;    /* and so is one in more moves than par */
} PwSurvey;

typedef enum
{
  PW_AIM_TARGET, /* the last peg in the target hole */
  PW_AIM_GOAL,   /* as few pegs as the start allows: a win, where there is one. Or the pattern */
  PW_AIM_FEWEST, /* as few as can still be left, or near the pattern */
} PwAim;

typedef struct
{
  PwVerdict verdict;        /* on leaving as few pegs as the goal does */
  PwVerdict target_verdict; /* the same as verdict when there is no target */
  PwVerdict par_verdict;    /* where par is needed, on the whole game ending in it */
  PwProof proof;            /* of the loss that decided the aim */
  PwAim aim;
  PwRun line;         /* from the position to the end of the game */
  int left;           /* at the end of the line */
  gboolean is_fewest; /* proven: no line leaves fewer */
} PwAdvice;

typedef struct
{
  int last_winnable; /* jumps played at the last position known to be winnable, or -1 */
  gboolean exact;    /* the jump after it is proven to lose */
  PwRun line;        /* wins from there */
} PwTurningPoint;

PwGoal pw_survey_get_goal (const PwSurvey *self);

/* Whether @run ends on the pattern, or else with so few pegs, wherever they are. */
gboolean pw_survey_is_met_by (const PwSurvey *self, const PwRun *run);

/* Whether the exact solver is asked about a goal, and not about the fewest pegs. */
gboolean pw_survey_is_classic_win (const PwSurvey *self, const PwPosition *position);

/* The goal before any search: a win, with the game's own target if it has settled on one. */
PwSurvey pw_survey_assume (const PwGameState *state);

/* Settles the target and the fewest pegs. The par is set if it comes for free. */
PwSurvey pw_survey_make (PwSearch *search, const PwGameState *state);

/* The par of a small classic puzzle, or 0 if it is not proven soon. */
int pw_survey_prove_par (PwSearch *search, const PwPosition *start, const PwSurvey *survey);

/* Sets @line to the rest of a challenge's stored solution, if @played is on it. Needs no search. */
gboolean pw_survey_recall_solution (const PwSurvey *self, const PwRun *played, PwRun *line);

/* Replaces a @line that follows @played to the goal with the shortest that is known or soon found.
 * Sets the par if that is proven on the way. */
void pw_survey_shorten (PwSearch *search, PwSurvey *survey, const PwRun *played, PwRun *line);

/* Whether the pattern or the goal's number of pegs can be reached, and in @finish unless that is
 * PW_NO_HOLE. */
PwAnswer pw_advice_judge (PwSearch *search,
                          const PwPosition *position,
                          const PwSurvey *survey,
                          PwHole finish,
                          double seconds);

/* The verdicts. The line of a lost game takes longer, and may be left for pw_advice_complete(). */
PwAdvice pw_advice_find (PwSearch *search, const PwPosition *position, const PwSurvey *survey);
void pw_advice_complete (PwSearch *search, const PwSurvey *survey, PwAdvice *advice);

/* The same, in at most so many seconds for all of it. */
PwAdvice pw_advice_find_within (PwSearch *search,
                                const PwPosition *position,
                                const PwSurvey *survey,
                                double seconds);

/* Whether time ran out on the goal or on its target. */
gboolean pw_advice_is_unknown (const PwAdvice *advice);

/* Whether the goal, its target or its par is proven out of reach. */
gboolean pw_advice_is_loss (const PwAdvice *advice);

/* Moves the advice on if @jump is the one that it gives. Needs no search. */
gboolean pw_advice_follow (PwAdvice *advice, PwJump jump);

PwTurningPoint pw_advice_find_turning_point (PwSearch *search,
                                             const PwRun *run,
                                             const PwSurvey *survey,
                                             PwHole finish);
