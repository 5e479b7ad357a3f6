/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/journey/pw-guidance.h"

PwPlan
pw_guidance_plan (const PwLevel *level)
{
  PwRun route = pw_level_get_route (level);

  return pw_plan_new (&route);
}

/* The route is followed wherever its position is reached, in whatever order. */
static void
follow_route (PwGuidance *self, const PwRun *route, const PwRun *played)
{
  PwPosition position = pw_run_end (played);
  PwPosition planned;

  if (played->n_jumps >= route->n_jumps)
    return;

  planned = pw_run_position_after (route, played->n_jumps);
  self->has_arrow = pw_position_equal (&planned, &position);
  self->arrow = route->jumps[played->n_jumps];
}

static void
follow_plan (PwGuidance *self, const PwLevel *level, const PwPlan *plan, const PwRun *played)
{
  PwPosition position = pw_run_end (played);
  PwRun rest;
  int index = pw_plan_locate (plan, &position, &rest);

  self->n_packages = pw_plan_count_packages (plan);
  for (int i = 0; i < plan->n_steps; i++)
    {
      int end = plan->steps[i].first_jump + plan->steps[i].n_jumps;

      if (end <= played->n_jumps && plan->steps[i].kind != PW_PACKAGE_NONE
          && (index >= 0
              || pw_run_position_after (played, end).pegs
                     == pw_run_position_after (&plan->run, end).pegs))
        self->n_cleared++;
    }
  self->is_astray = index < 0 && self->n_cleared < self->n_packages;
  if (index < 0)
    return;

  self->step = plan->steps[index];
  self->is_outlined = level->guide == PW_GUIDE_PACKAGES && self->step.kind != PW_PACKAGE_NONE;
  self->has_arrow = level->shows_way;
  self->arrow = rest.jumps[0];
}

/* A jump goes two holes, so a peg keeps the parity of its row and of its column. */
static PwHoles
find_finishers (const PwPosition *position, PwHole target)
{
  const PwBoard *board = position->board;
  PwHoles finishers = 0;

  PW_FOREACH_HOLE (hole, target != PW_NO_HOLE ? position->pegs : 0)
    if (board->row[hole] % 2 == board->row[target] % 2
        && board->column[hole] % 2 == board->column[target] % 2)
      finishers |= pw_holes_of (hole);
  return finishers;
}

static PwHoles
find_touched (const PwRun *run)
{
  PwHoles touched = 0;

  for (int i = 1; i <= run->n_jumps; i++)
    touched |= run->start.pegs ^ pw_run_position_after (run, i).pegs;
  return touched;
}

PwGuidance
pw_guidance_find (const PwLevel *level, const PwPlan *plan, const PwRun *played)
{
  PwGuidance self = { .ringed = pw_level_get_rings (level) & ~find_touched (played) };
  PwPosition position = pw_run_end (played);

  if (level->guide == PW_GUIDE_ARROWS)
    follow_route (&self, &plan->run, played);
  else if (level->guide == PW_GUIDE_PACKAGES || level->guide == PW_GUIDE_STEPS)
    follow_plan (&self, level, plan, played);
  else if (level->guide == PW_GUIDE_FINISHERS)
    self.ringed |=
        find_finishers (&position, pw_goal_get_target (pw_level_get_puzzle (level).goal));
  return self;
}
