/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-plan.h"

static PwHoles
holes_of_jump (PwJump jump)
{
  return pw_holes_of (jump.from) | pw_holes_of (jump.over) | pw_holes_of (jump.to);
}

/* Whether the jumps of @run from @first on clear just that package, with its helper and gaps. */
static gboolean
clears (const PwRun *run, int first, const PwPackage *package)
{
  int end = first + pw_holes_count (package->block);
  PwHoles changed = 0;
  PwHoles touched = 0;

  if (end > run->n_jumps)
    return FALSE;

  for (int i = first; i < end; i++)
    {
      changed ^= holes_of_jump (run->jumps[i]);
      touched |= holes_of_jump (run->jumps[i]);
    }
  return changed == package->block
         && touched == (package->block | package->gaps | pw_holes_of (package->helper));
}

static PwPlanStep
find_step (const PwRun *run, int first, GArray *packages)
{
  PwHoles pegs = pw_run_position_after (run, first).pegs;

  for (guint i = 0; i < packages->len; i++)
    {
      const PwPackage *package = &g_array_index (packages, PwPackage, i);

      if (pw_package_is_ready (package, pegs) && clears (run, first, package))
        return (PwPlanStep){ package->kind,
                             package->block,
                             package->helper,
                             package->gaps,
                             first,
                             pw_holes_count (package->block),
                             pegs & ~(package->block | pw_holes_of (package->helper)) };
    }
  return (PwPlanStep){ .helper = PW_NO_HOLE, .first_jump = first, .n_jumps = 1 };
}

PwPlan
pw_plan_new (const PwRun *run)
{
  g_autoptr (GArray) packages = pw_package_list (run->start.board);
  PwPlan self = { *run };

  for (int first = 0; first < run->n_jumps; first += self.steps[self.n_steps++].n_jumps)
    self.steps[self.n_steps] = find_step (run, first, packages);
  return self;
}

int
pw_plan_count_packages (const PwPlan *self)
{
  int n_packages = 0;

  for (int i = 0; i < self->n_steps; i++)
    n_packages += self->steps[i].kind != PW_PACKAGE_NONE;
  return n_packages;
}

/* Adds jumps to @way that leave just the pegs @end, and touch only the holes @allowed. */
static gboolean
find_way (const PwPosition *position, PwHoles end, PwHoles allowed, PwRun *way)
{
  int n_to_go = pw_position_count (position) - pw_holes_count (end);
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps;

  if (n_to_go <= 0 || pw_holes_count (position->pegs ^ end) > 3 * n_to_go)
    return position->pegs == end;

  n_jumps = pw_rules_list (position, jumps);
  for (int i = 0; i < n_jumps; i++)
    {
      PwPosition next = *position;

      if ((holes_of_jump (jumps[i]) & ~allowed) != 0)
        continue;

      pw_rules_apply (&next, jumps[i], NULL);
      way->jumps[way->n_jumps++] = jumps[i];
      if (find_way (&next, end, allowed, way))
        return TRUE;
      way->n_jumps--;
    }
  return FALSE;
}

/* The plan's own jumps come first, and then those that need no other helper. */
static gboolean
finish_step (const PwPlan *self, const PwPlanStep *step, PwRun *way)
{
  int end = step->first_jump + step->n_jumps;
  PwHoles goal = pw_run_position_after (&self->run, end).pegs;
  PwPosition planned = pw_run_position_after (&self->run, step->first_jump);

  for (int i = step->first_jump; i < end; i++)
    {
      if (way->n_jumps > 0 || pw_position_equal (&planned, &way->start))
        way->jumps[way->n_jumps++] = self->run.jumps[i];
      pw_rules_apply (&planned, self->run.jumps[i], NULL);
    }
  if (way->n_jumps > 0 || step->kind == PW_PACKAGE_NONE
      || pw_position_count (&way->start) > pw_holes_count (goal) + step->n_jumps
      || way->start.pegs == goal)
    return way->n_jumps > 0;

  return find_way (&way->start, goal, step->block | step->gaps | pw_holes_of (step->helper), way)
         || find_way (&way->start, goal, way->start.board->holes, way);
}

int
pw_plan_locate (const PwPlan *self, const PwPosition *position, PwRun *rest)
{
  for (int i = 0; i < self->n_steps && position->board == self->run.start.board; i++)
    {
      PwRun way = { *position };

      if (!finish_step (self, &self->steps[i], &way))
        continue;
      if (rest != NULL)
        *rest = way;
      return i;
    }
  return -1;
}
