/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-collection.h"

#include <string.h>

/* Look-ups use trees, since a stranger's codes could make a hash table quadratic. */

static int
compare_codes (gconstpointer a, gconstpointer b)
{
  return strcmp (pw_named_run_get_code ((PwNamedRun *) a),
                 pw_named_run_get_code ((PwNamedRun *) b));
}

static int
compare_puzzles (gconstpointer a, gconstpointer b)
{
  const PwSharedRun *first = a;
  const PwSharedRun *second = b;
  const PwPosition *one = &first->run.start;
  const PwPosition *other = &second->run.start;

  if (first->daily != second->daily)
    return first->daily - second->daily;
  if (one->board != other->board)
    return one->board->index - other->board->index;
  if (one->pegs != other->pegs)
    return one->pegs < other->pegs ? -1 : 1;
  return memcmp (one->coloured, other->coloured, sizeof one->coloured);
}

static int
compare_standings (gconstpointer a, gconstpointer b)
{
  PwNamedRun *first = *(PwNamedRun *const *) a;
  PwNamedRun *second = *(PwNamedRun *const *) b;
  int order = pw_named_run_has_jumps (second) - pw_named_run_has_jumps (first);

  if (order == 0)
    order = pw_named_run_compare (first, second);
  if (order == 0)
    order = pw_named_run_get_shared (first)->assisted - pw_named_run_get_shared (second)->assisted;
  return order;
}

/* Of entries with one code, the last is found. */
static GTree *
index_by_code (GPtrArray *runs)
{
  GTree *tree = g_tree_new (compare_codes);

  for (guint i = 0; i < runs->len; i++)
    g_tree_insert (tree, runs->pdata[i], runs->pdata[i]);
  return tree;
}

static void
rank (PwCollection *self)
{
  for (guint i = self->runs->len; i-- > 0;)
    {
      const PwSharedRun *puzzle = pw_named_run_get_shared (self->runs->pdata[i]);

      if (pw_collection_get_ranking (self, puzzle) == NULL)
        {
          GPtrArray *ranking = pw_named_runs_new ();

          g_ptr_array_add (self->rankings, ranking);
          g_tree_insert (self->rankings_by_puzzle, (gpointer) puzzle, ranking);
        }
    }

  /* The sort is stable, so of equal runs the older stands first. */
  for (guint i = 0; i < self->runs->len; i++)
    g_ptr_array_add (
        pw_collection_get_ranking (self, pw_named_run_get_shared (self->runs->pdata[i])),
        g_object_ref (self->runs->pdata[i]));
  for (guint i = 0; i < self->rankings->len; i++)
    g_ptr_array_sort (self->rankings->pdata[i], compare_standings);
}

static void
append_new (PwCollection *self, const PwCollection *before, GPtrArray *runs, GTree *last_by_code)
{
  g_autoptr (GTree) known = index_by_code (before->runs);

  for (guint i = 0; i < runs->len; i++)
    {
      PwNamedRun *run = runs->pdata[i];
      PwNamedRun *old = g_tree_lookup (known, run);

      if (g_tree_lookup (last_by_code, run) == run)
        g_ptr_array_add (
            self->runs,
            g_object_ref (old != NULL && *pw_named_run_get_name (old) != '\0' ? old : run));
    }

  if (self->runs->len > PW_MAX_KEPT_RUNS)
    {
      self->n_dropped = self->runs->len - PW_MAX_KEPT_RUNS;
      g_ptr_array_remove_range (self->runs, 0, self->n_dropped);
    }
}

PwCollection *
pw_collection_new (void)
{
  PwCollection *self = g_new0 (PwCollection, 1);

  self->runs = pw_named_runs_new ();
  self->rankings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->rankings_by_puzzle = g_tree_new (compare_puzzles);
  return self;
}

PwCollection *
pw_collection_change (const PwCollection *self, PwChangeKind kind, GPtrArray *runs)
{
  g_autoptr (GTree) changed = index_by_code (runs);
  PwCollection *collection = pw_collection_new ();

  for (guint i = 0; i < self->runs->len; i++)
    {
      PwNamedRun *namesake = g_tree_lookup (changed, self->runs->pdata[i]);

      if (namesake == NULL)
        g_ptr_array_add (collection->runs, g_object_ref (self->runs->pdata[i]));
      else if (kind == PW_CHANGE_RENAME)
        g_ptr_array_add (collection->runs, g_object_ref (namesake));
    }
  if (kind == PW_CHANGE_ADD)
    append_new (collection, self, runs, changed);

  rank (collection);
  return collection;
}

void
pw_collection_free (PwCollection *self)
{
  g_tree_unref (self->rankings_by_puzzle);
  g_ptr_array_unref (self->rankings);
  g_ptr_array_unref (self->runs);
  g_free (self);
}

GPtrArray *
pw_collection_get_ranking (const PwCollection *self, const PwSharedRun *puzzle)
{
  return g_tree_lookup (self->rankings_by_puzzle, puzzle);
}
