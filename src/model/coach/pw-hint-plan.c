/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-hint-plan.h"

#include "core/coach/pw-par.h"
#include "core/coach/pw-planner.h"
#include "core/packs/pw-pack.h"

/* The planner limits its own effort, so this is only for a machine that is very busy. */
#define PLAN_SECONDS 1.0

/* A level's hints speak of packages from the chapter that first outlines one. */
static gboolean
knows_packages (const PwLevel *level)
{
  const PwLevel *end;

  if (level == NULL)
    return TRUE;

  end = level->chapter->levels + level->chapter->n_levels;
  for (const PwLevel *other = level->chapter->pack->levels; other < end; other++)
    if (other->guide == PW_GUIDE_PACKAGES)
      return TRUE;
  return FALSE;
}

static PwPlan
cut (const PwRun *run, const PwGameState *state)
{
  return knows_packages (state->puzzle.level) ? pw_plan_new (run) : pw_plan_new_of_jumps (run);
}

/* A solution in par that no guide shows is no way to learn a board that has packages. */
static gboolean
prefers_route (const PwLevel *level, const PwBoard *board)
{
  return level != NULL
         && (level->route != NULL || level->guide == PW_GUIDE_ARROWS
             || level->guide == PW_GUIDE_PACKAGES || level->guide == PW_GUIDE_STEPS
             || board->grid != PW_GRID_SQUARE || !knows_packages (level));
}

/* The level's route, in whichever orientation the player is on it. */
static gboolean
take_route (PwHintPlan *self, PwSearch *search, const PwGameState *state, const PwSurvey *survey)
{
  PwPosition position = pw_game_state_position (state);
  PwHoles goal = pw_survey_get_goal (survey).holes;
  PwRun route = pw_level_get_route (state->puzzle.level);
  int n_guided = route.n_jumps;

  if (!pw_survey_is_met_by (survey, &route))
    {
      PwPosition end = pw_run_end (&route);
      PwAnswer rest = pw_advice_judge (search, &end, survey, survey->target, PLAN_SECONDS);

      if (rest.verdict != PW_VERDICT_WINNABLE)
        return FALSE;
      pw_run_extend (&route, &rest.run);
    }

  for (int symmetry = 0; symmetry < position.board->n_symmetries; symmetry++)
    {
      PwRun image = pw_run_transform (&route, symmetry);
      PwPlan plan;

      if (!pw_position_equal (&image.start, &route.start)
          || pw_board_transform (position.board, symmetry, goal) != goal)
        continue;

      plan = cut (&image, state);
      if (state->n_played < n_guided && pw_plan_locate (&plan, &position, NULL) >= 0)
        {
          *self = (PwHintPlan){ self->advice, plan, n_guided, symmetry == 0 };
          return TRUE;
        }
    }
  return FALSE;
}

static void
take_choice (PwHintPlan *self, PwSearch *search, const PwGameState *state, const PwSurvey *survey)
{
  PwPlanRequest request = {
    pw_game_state_played (state),
    self->advice.line,
    pw_goal_new (survey->pattern
                 | pw_holes_of (self->advice.aim == PW_AIM_TARGET ? survey->target : PW_NO_HOLE)),
    knows_packages (state->puzzle.level),
  };
  PwChoice choice = pw_planner_choose (pw_search_get_solver (search), &request,
                                       pw_search_allow (search, PLAN_SECONDS));
  PwRun run = pw_run_slice (&self->plan.run, 0, self->n_chosen);

  if (run.n_jumps == 0 || pw_run_end (&run).pegs != choice.run.start.pegs)
    run = (PwRun){ choice.run.start };
  self->n_chosen = run.n_jumps + choice.n_chosen;
  pw_run_extend (&run, &choice.run);
  self->plan = cut (&run, state);
  self->is_route = FALSE;
}

void
pw_hint_plan_renew (PwHintPlan *self,
                    PwSearch *search,
                    const PwGameState *state,
                    const PwSurvey *survey,
                    const PwAdvice *advice)
{
  const PwPosition *position = &advice->line.start;
  gboolean has_choice = advice->verdict == PW_VERDICT_WINNABLE
                        && pw_survey_is_classic_win (survey, position) && !survey->needs_par;

  if (advice->aim != self->advice.aim || advice->target_verdict != self->advice.target_verdict)
    self->n_chosen = 0;
  self->advice = *advice;

  if (!has_choice)
    {
      pw_advice_complete (search, survey, &self->advice);
      *self = (PwHintPlan){ self->advice, pw_plan_new_of_jumps (&self->advice.line),
                            self->advice.line.n_jumps };
    }
  else if (advice->target_verdict != PW_VERDICT_WINNABLE
           || !prefers_route (state->puzzle.level, position->board)
           || !take_route (self, search, state, survey))
    take_choice (self, search, state, survey);
}

const PwPlanStep *
pw_hint_plan_follow (const PwHintPlan *self, const PwGameState *state, PwAdvice *advice)
{
  const PwLevel *level = state->puzzle.level;
  PwPosition position = pw_game_state_position (state);
  PwRun played = pw_game_state_played (state);
  const PwPlanStep *step;
  PwRun later;
  PwRun line;
  int index = pw_plan_locate (&self->plan, &position, &line);

  if (index < 0)
    return NULL;

  step = &self->plan.steps[index];
  later = pw_run_slice (&self->plan.run, step->first_jump + step->n_jumps, self->plan.run.n_jumps);
  pw_run_extend (&line, &later);

  /* The same jumps in another order can be more moves. */
  if (level != NULL && level->demand == PW_DEMAND_PAR
      && pw_par_count_moves (&played, &line) > level->par)
    return NULL;

  *advice = self->advice;
  advice->line = line;
  return step;
}
