/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-rankings.h"

#include "core/pw-text.h"

static int
compare_standings (gconstpointer a, gconstpointer b)
{
  PwNamedRun *first = *(PwNamedRun *const *) a;
  PwNamedRun *second = *(PwNamedRun *const *) b;
  int order = pw_named_run_compare (first, second);

  return order != 0 ? order
                    : pw_named_run_get_shared (first)->assisted
                          - pw_named_run_get_shared (second)->assisted;
}

PwRankings *
pw_rankings_new (GPtrArray *runs)
{
  PwRankings *self = g_new (PwRankings, 1);

  self->by_key = pw_text_tree_new (g_free, NULL);
  self->puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = runs->len; i-- > 0;)
    {
      const PwPuzzle *puzzle = pw_named_run_get_puzzle (runs->pdata[i]);

      if (pw_rankings_get (self, puzzle) == NULL)
        {
          GPtrArray *ranking = pw_named_runs_new ();

          g_ptr_array_add (self->puzzles, ranking);
          g_tree_insert (self->by_key, pw_puzzle_get_results_key (puzzle), ranking);
        }
    }

  /* The sort is stable, so of equal runs the older stands first. */
  for (guint i = 0; i < runs->len; i++)
    g_ptr_array_add (pw_rankings_get (self, pw_named_run_get_puzzle (runs->pdata[i])),
                     g_object_ref (runs->pdata[i]));
  for (guint i = 0; i < self->puzzles->len; i++)
    g_ptr_array_sort (self->puzzles->pdata[i], compare_standings);
  return self;
}

void
pw_rankings_free (PwRankings *self)
{
  g_tree_unref (self->by_key);
  g_ptr_array_unref (self->puzzles);
  g_free (self);
}

GPtrArray *
pw_rankings_get (const PwRankings *self, const PwPuzzle *puzzle)
{
  g_autofree char *key = pw_puzzle_get_results_key (puzzle);

  return g_tree_lookup (self->by_key, key);
}
