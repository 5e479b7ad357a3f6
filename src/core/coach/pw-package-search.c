/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-package-search.h"

#include "core/solver/pw-dead-ends.h"

#include <string.h>

typedef struct
{
  PwGoal goal;
  GArray *packages;
  const PwBudget *budget;
  PwDeadEnds dead_ends;
  gint64 n_nodes;
  PwRun run;
} Search;

static gboolean
explore (Search *self, PwPosition position, int n_loose)
{
  int n_to_go = pw_position_count (&position) - pw_goal_count_pegs (self->goal);
  int n_made = self->run.n_jumps;
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps;

  if (n_to_go <= 0)
    return n_to_go == 0 && (self->goal.holes == 0 || position.pegs == self->goal.holes);
  if (pw_dead_ends_has (&self->dead_ends, position.pegs) || pw_budget_is_spent (self->budget))
    return FALSE;

  for (guint i = 0; i < self->packages->len; i++)
    {
      const PwPackage *package = &g_array_index (self->packages, PwPackage, i);

      if (!pw_package_is_ready (package, position.pegs))
        continue;

      self->run.n_jumps = n_made + pw_holes_count (package->block);
      memcpy (&self->run.jumps[n_made], package->jumps,
              pw_holes_count (package->block) * sizeof (PwJump));
      if (explore (self, (PwPosition){ position.board, position.pegs ^ package->block }, n_loose))
        return TRUE;
    }

  n_jumps = n_loose > 0 ? pw_rules_list (&position, jumps) : 0;
  for (int i = 0; i < n_jumps; i++)
    {
      PwPosition next = position;

      pw_rules_apply (&next, jumps[i], NULL);
      self->run.jumps[n_made] = jumps[i];
      self->run.n_jumps = n_made + 1;
      if (explore (self, next, n_loose - 1))
        return TRUE;
    }

  pw_dead_ends_make_room (&self->dead_ends, ++self->n_nodes, self->budget);
  pw_dead_ends_add (&self->dead_ends, position.pegs);
  return FALSE;
}

gboolean
pw_package_search (const PwPuzzle *puzzle,
                   GArray *packages,
                   int max_loose,
                   const PwBudget *budget,
                   PwRun *run)
{
  int n_to_go = pw_position_count (&puzzle->start) - pw_goal_count_pegs (puzzle->goal);
  gboolean is_found = FALSE;

  /* Packages take their pegs in threes. */
  for (int n_loose = n_to_go % 3; n_loose <= max_loose && !is_found; n_loose += 3)
    {
      Search search = { puzzle->goal, packages, budget, .run.start = puzzle->start };

      pw_dead_ends_init (&search.dead_ends);
      is_found = explore (&search, puzzle->start, n_loose);
      pw_dead_ends_clear (&search.dead_ends);
      if (is_found)
        *run = search.run;
    }
  return is_found;
}
