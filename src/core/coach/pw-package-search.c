/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A depth-first search in which a package is one step, in rounds that each allow more of the other,
 * "loose" jumps. */

#include "core/coach/pw-package-search.h"

#include "core/solver/pw-analysis.h"
#include "core/solver/pw-central.h"
#include "core/solver/pw-dead-ends.h"

#include <string.h>

/* Packages take their pegs in threes, so a round allows three more loose jumps than the last. */
#define LOOSE_PER_ROUND 3
#define MAX_ROUNDS (PW_MAX_RUN_JUMPS / LOOSE_PER_ROUND + 1)

/* What pw_package_is_ready() looks at, packed for a quick scan. */
typedef struct
{
  PwHoles touched;
  PwHoles needed;
} Footprint;

typedef struct
{
  PwSpace *space;
  gboolean is_central; /* the table of the central game knows every position that can come */
  GArray *packages;
  Footprint *footprints;
  guint n_allowed; /* of the packages */
  const PwBudget *budget;
  gint64 n_nodes;
  PwRun run;

  /* By the rounds of loose jumps that were left: a position can be reached by a package, or by
   * three loose jumps, and what fails with none to spare may succeed with three. */
  PwDeadEnds dead_ends[MAX_ROUNDS];
} Search;

static gboolean explore (Search *self, PwHoles pegs, int n_loose);

static gboolean
try_packages (Search *self, PwHoles pegs, int n_loose, PwJump *next)
{
  for (guint i = 0; i < self->n_allowed; i++)
    {
      const PwPackage *package = &g_array_index (self->packages, PwPackage, i);

      if ((pegs & self->footprints[i].touched) == self->footprints[i].needed
          && explore (self, pegs ^ package->block, n_loose))
        {
          memcpy (next, package->jumps, pw_holes_count (package->block) * sizeof (PwJump));
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
try_loose_jumps (Search *self, PwHoles pegs, int n_loose, PwJump *next)
{
  PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = n_loose > 0 ? pw_space_list (self->space, pegs, jumps) : 0;

  for (int i = 0; i < n_jumps; i++)
    if (explore (self, pegs ^ self->space->flip[jumps[i]].of[0], n_loose - 1))
      {
        *next = self->space->goal.board->jumps[jumps[i]];
        return TRUE;
      }
  return FALSE;
}

static gboolean
explore (Search *self, PwHoles pegs, int n_loose)
{
  const PwSpaceGoal *goal = &self->space->goal;
  PwDeadEnds *dead_ends = &self->dead_ends[n_loose / LOOSE_PER_ROUND];
  int n_to_go = pw_holes_count (pegs) - goal->n_pegs;
  PwJump *next = &self->run.jumps[self->run.n_jumps - MAX (n_to_go, 0)];

  if (n_to_go <= 0)
    return n_to_go == 0 && (pegs & ~goal->finishes) == 0;
  if (pw_dead_ends_has (dead_ends, pegs) || pw_budget_is_spent (self->budget))
    return FALSE;

  if ((!self->is_central || pw_central_has (self->space, pegs))
      && (try_packages (self, pegs, n_loose, next) || try_loose_jumps (self, pegs, n_loose, next)))
    return TRUE;

  pw_dead_ends_make_room (dead_ends, ++self->n_nodes, NULL);
  pw_dead_ends_add (dead_ends, pegs);
  return FALSE;
}

static gboolean
search_round (Search *self, guint n_allowed, int n_loose)
{
  gboolean is_found;

  self->n_allowed = n_allowed;
  for (int i = 0; i <= n_loose / LOOSE_PER_ROUND; i++)
    pw_dead_ends_init (&self->dead_ends[i]);
  is_found = explore (self, self->run.start.pegs, n_loose);
  for (int i = 0; i <= n_loose / LOOSE_PER_ROUND; i++)
    pw_dead_ends_clear (&self->dead_ends[i]);
  return is_found;
}

static Footprint *
list_footprints (GArray *packages)
{
  Footprint *footprints = g_new (Footprint, packages->len);

  for (guint i = 0; i < packages->len; i++)
    {
      const PwPackage *package = &g_array_index (packages, PwPackage, i);

      footprints[i] = (Footprint){ pw_package_get_holes (package),
                                   package->block | pw_holes_of (package->helper) };
    }
  return footprints;
}

static guint
count_usual (GArray *packages)
{
  guint n = 0;

  while (n < packages->len && g_array_index (packages, PwPackage, n).is_usual)
    n++;
  return n;
}

gboolean
pw_package_search (const PwPuzzle *puzzle,
                   GArray *packages,
                   int max_loose,
                   const PwBudget *budget,
                   PwRun *run)
{
  PwSpaceGoal goal = pw_analysis_goal_by_class (puzzle);
  int n_to_go = pw_position_count (&puzzle->start) - goal.n_pegs;
  guint n_usual = count_usual (packages);
  Search search = { .packages = packages, .budget = budget, .run = { puzzle->start, n_to_go } };
  gboolean is_found = FALSE;

  if (goal.finishes == 0 || n_to_go < 0)
    return FALSE;

  search.space = pw_space_new (goal, 0);
  search.footprints = list_footprints (packages);
  search.is_central =
      pw_central_is_goal (&goal) && pw_central_has (search.space, puzzle->start.pegs);

  for (int n_loose = n_to_go % LOOSE_PER_ROUND; n_loose <= MIN (max_loose, n_to_go) && !is_found;
       n_loose += LOOSE_PER_ROUND)
    is_found = search_round (&search, n_usual, n_loose)
               || (n_usual < packages->len && search_round (&search, packages->len, n_loose));
  if (is_found)
    *run = search.run;

  g_free (search.footprints);
  g_free (search.space);
  return is_found;
}
