/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-plan.h"

static PwPlanStep
make_single_step (int first)
{
  return (PwPlanStep){ .helper = PW_NO_HOLE, .first_jump = first, .n_jumps = 1 };
}

static PwPlanStep
make_step (const PwPackage *package, int first, PwHoles pegs)
{
  return (PwPlanStep){
    .kind = package->kind,
    .block = package->block,
    .helper = package->helper,
    .gaps = package->gaps,
    .first_jump = first,
    .n_jumps = pw_holes_count (package->block),
    .bystanders = pegs & ~pw_package_get_holes (package),
  };
}

/* From the end, since a package that is taken too early can spoil a larger one. */
PwPlan
pw_plan_new (const PwRun *run)
{
  g_autoptr (GArray) packages = pw_package_list (run->start.board);
  PwPlanStep best[PW_MAX_RUN_JUMPS];
  int n_single[PW_MAX_RUN_JUMPS + 1] = { 0 }; /* in the best cut from each jump on */
  PwPlan self = { *run };

  for (int first = run->n_jumps - 1; first >= 0; first--)
    {
      PwHoles pegs = pw_run_position_after (run, first).pegs;

      best[first] = make_single_step (first);
      n_single[first] = n_single[first + 1] + 1;

      /* Backwards, so that of two that are as good the earlier, more usual one stays. */
      for (guint i = packages->len; i-- > 0;)
        {
          const PwPackage *package = &g_array_index (packages, PwPackage, i);

          if (pw_package_is_ready (package, pegs) && pw_package_is_cleared_by (package, run, first)
              && n_single[first + pw_holes_count (package->block)] <= n_single[first])
            {
              best[first] = make_step (package, first, pegs);
              n_single[first] = n_single[first + best[first].n_jumps];
            }
        }
    }

  for (int first = 0; first < run->n_jumps; first += best[first].n_jumps)
    self.steps[self.n_steps++] = best[first];
  return self;
}

PwPlan
pw_plan_new_of_jumps (const PwRun *run)
{
  PwPlan self = { *run, run->n_jumps };

  for (int i = 0; i < run->n_jumps; i++)
    self.steps[i] = make_single_step (i);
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

  return pw_package_find_way (goal, step->block | step->gaps | pw_holes_of (step->helper), way)
         || pw_package_find_way (goal, way->start.board->holes, way);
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
