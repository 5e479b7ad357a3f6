/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-results.h"

#include "core/pw-notation.h"
#include "model/pw-signals.h"
#include "model/store/pw-store-fields.h"

typedef struct
{
  PwResult result;
  GStrv fields; /* kept, so that saving ten years of results prints only the new one */
} Entry;

struct _PwResults
{
  GObject parent_instance;

  PwStorage *storage;
  GHashTable *puzzles; /* key_of() to an array of Entry */
  GPtrArray *entries;  /* owns them, oldest first */
};

G_DEFINE_FINAL_TYPE (PwResults, pw_results, G_TYPE_OBJECT)

static const PwStoreFormat format = { "results", 1 };
static guint changed_signal;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_strfreev (entry->fields);
  g_free (entry);
}

static char *
key_of (const PwPosition *start, int daily)
{
  return daily != 0 ? g_strdup_printf ("%d", daily) : pw_notation_print_puzzle (start);
}

static GPtrArray *
entries_of (PwResults *self, const PwPosition *start, int daily)
{
  g_autofree char *key = key_of (start, daily);

  return g_hash_table_lookup (self->puzzles, key);
}

/* Returns FALSE if as good a result of the same kind is there already. */
static gboolean
keep (PwResults *self, const PwResult *result, GStrv fields)
{
  GPtrArray *rivals = entries_of (self, &result->run.start, result->daily);
  Entry *entry = NULL;

  if (rivals == NULL)
    {
      rivals = g_ptr_array_new ();
      g_hash_table_insert (self->puzzles, key_of (&result->run.start, result->daily), rivals);
    }

  for (guint i = 0; i < rivals->len; i++)
    {
      Entry *rival = rivals->pdata[i];

      if (rival->result.assisted == result->assisted
          && rival->result.score.finish == result->score.finish)
        entry = rival;
    }

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      g_ptr_array_add (rivals, entry);
      g_ptr_array_add (self->entries, entry);
    }
  else if (pw_score_compare (&result->score, &entry->result.score) >= 0)
    return FALSE;

  g_strfreev (entry->fields);
  *entry = (Entry){ *result, g_strdupv (fields) };
  return TRUE;
}

static gboolean
read_result (gpointer data, GStrv fields)
{
  PwResult result;

  if (!pw_fields_are (fields, "result", 5)
      || !pw_fields_read_run (fields[1], fields[2], &result.run)
      || !pw_fields_read_daily (fields[3], &result.run.start, &result.daily)
      || !pw_fields_read_int (fields[4], FALSE, TRUE, &result.assisted))
    return FALSE;

  result.score = pw_run_score (&result.run);
  if (result.score.over)
    keep (data, &result, fields);
  return result.score.over;
}

static void
save (PwResults *self)
{
  g_autoptr (GPtrArray) records = pw_store_records_new ();

  for (guint i = 0; i < self->entries->len; i++)
    g_ptr_array_add (records, g_strdupv (((Entry *) self->entries->pdata[i])->fields));
  pw_storage_save (self->storage, &format, records);
}

/* A @finish of PW_NO_HOLE admits every result. */
static const PwResult *
best_of (GPtrArray *entries, PwHole finish)
{
  const PwResult *best = NULL;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const PwResult *result = &((Entry *) entries->pdata[i])->result;
      int order = best == NULL ? -1 : pw_score_compare (&result->score, &best->score);

      if (finish != PW_NO_HOLE && result->score.finish != finish)
        continue;
      if (order < 0 || (order == 0 && !result->assisted))
        best = result;
    }
  return best;
}

static gboolean
is_win_at (const PwResult *result, PwHole finish)
{
  return result->score.left == pw_rules_winning_count (result->run.start.board)
         && (finish == PW_NO_HOLE || result->score.finish == finish);
}

/* With a @par, only a crown counts. */
static gboolean
has_win (GPtrArray *entries, PwHole finish, int par)
{
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const PwResult *result = &((Entry *) entries->pdata[i])->result;

      if (par > 0 ? pw_result_is_crowned (result, finish, par) : is_win_at (result, finish))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_symmetric_win (PwResults *self, const PwPosition *start, PwHole finish, int par)
{
  for (int i = 0; i < start->board->n_symmetries; i++)
    {
      PwPosition image = pw_position_transform (start, i);
      PwHole hole = finish == PW_NO_HOLE ? finish : start->board->symmetry[i][finish];

      if (has_win (entries_of (self, &image, 0), hole, par))
        return TRUE;
    }
  return FALSE;
}

static void
pw_results_finalize (GObject *object)
{
  PwResults *self = PW_RESULTS (object);

  g_hash_table_unref (self->puzzles);
  g_ptr_array_unref (self->entries);
  g_object_unref (self->storage);

  G_OBJECT_CLASS (pw_results_parent_class)->finalize (object);
}

static void
pw_results_class_init (PwResultsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_results_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_results_init (PwResults *self)
{
  self->puzzles =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->entries = g_ptr_array_new_with_free_func (entry_free);
}

PwResults *
pw_results_new (PwStorage *storage)
{
  PwResults *self = g_object_new (PW_TYPE_RESULTS, NULL);

  self->storage = g_object_ref (storage);
  pw_storage_load (storage, &format, read_result, self);
  return self;
}

void
pw_results_add (PwResults *self, const PwRun *run, int daily, gboolean assisted)
{
  PwResult result = { *run, daily, assisted, pw_run_score (run) };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) fields = NULL;

  g_return_if_fail (PW_IS_RESULTS (self));
  g_return_if_fail (result.score.over);

  g_strv_builder_add (builder, "result");
  pw_fields_add_run (builder, run);
  pw_fields_add_int (builder, daily);
  pw_fields_add_int (builder, assisted);
  fields = g_strv_builder_end (builder);

  if (keep (self, &result, fields))
    {
      save (self);
      g_signal_emit (self, changed_signal, 0);
    }
}

const PwResult *
pw_results_get_best (PwResults *self, const PwPosition *start, int daily)
{
  return best_of (entries_of (self, start, daily), PW_NO_HOLE);
}

const PwResult *
pw_results_get_best_at (PwResults *self, const PwPosition *start, PwHole finish)
{
  return best_of (entries_of (self, start, 0), finish);
}

GPtrArray *
pw_results_list_bests (PwResults *self)
{
  GPtrArray *bests = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer entries;

  g_hash_table_iter_init (&iter, self->puzzles);
  while (g_hash_table_iter_next (&iter, NULL, &entries))
    g_ptr_array_add (bests, (gpointer) best_of (entries, PW_NO_HOLE));
  return bests;
}

gboolean
pw_results_has_finish (PwResults *self, const PwPosition *start, PwHole finish)
{
  return has_symmetric_win (self, start, finish, 0);
}

gboolean
pw_results_has_crown (PwResults *self, const PwPosition *start, PwHole finish, int par)
{
  return par > 0 && has_symmetric_win (self, start, finish, par);
}

gboolean
pw_results_has_daily_crown (PwResults *self, int daily, int par)
{
  return par > 0 && has_win (entries_of (self, NULL, daily), PW_NO_HOLE, par);
}

gboolean
pw_result_is_crowned (const PwResult *result, PwHole finish, int par)
{
  return par > 0 && !result->assisted && is_win_at (result, finish) && result->score.moves <= par;
}
