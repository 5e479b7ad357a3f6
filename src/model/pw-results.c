/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-results.h"

#include "model/pw-signals.h"

struct _PwResults
{
  GObject parent_instance;

  PwJournal *journal;
};

G_DEFINE_FINAL_TYPE (PwResults, pw_results, G_TYPE_OBJECT)

static guint changed_signal;

PwResult
pw_result_new (const PwPuzzle *puzzle, const PwRun *run, gboolean assisted)
{
  return (PwResult){ *puzzle, *run, assisted, .score = pw_puzzle_score (puzzle, run) };
}

gboolean
pw_result_is_crowned (const PwResult *self, const PwPuzzle *puzzle, int par)
{
  return !self->assisted && pw_puzzle_is_in_par (puzzle, &self->score, par);
}

gboolean
pw_result_beats (const PwResult *self, const PwResult *other)
{
  int order = other == NULL ? -1 : pw_puzzle_rank (&self->puzzle, &self->score, &other->score);

  return order < 0 || (order == 0 && other->assisted && !self->assisted);
}

void
pw_result_write (const PwResult *self, PwRecord *record)
{
  pw_record_set_puzzle (record, &self->puzzle);
  pw_record_set_jumps (record, "jumps", &self->run);
  pw_record_set_number (record, "assisted", self->assisted);
  pw_record_set_number (record, "try", self->try_number);
}

gboolean
pw_result_read (PwResult *self, PwRecord *record)
{
  if (!pw_record_read_puzzle (record, &self->puzzle)
      || !pw_record_read_run (record, "jumps", &self->puzzle, &self->run)
      || !pw_record_read_flag (record, "assisted", &self->assisted)
      || !pw_record_read_int (record, "try", 0, G_MAXINT, &self->try_number))
    return FALSE;

  self->score = pw_puzzle_score (&self->puzzle, &self->run);
  return self->score.over && self->run.n_jumps > 0;
}

int
pw_result_compare_records (const PwRecord *one, const PwRecord *other)
{
  const PwResult *first = one->value;
  const PwResult *second = other->value;

  return pw_puzzle_rank (&first->puzzle, &first->score, &second->score);
}

/* Results with one id compete for one place. */
static char *
get_id (const PwResult *result)
{
  g_autofree char *key = pw_puzzle_get_results_key (&result->puzzle);
  g_autofree char *finish =
      pw_goal_print (pw_goal_new_target (result->score.finish), result->puzzle.start.board);

  return g_strdup_printf ("%s %d %s %d", key, result->puzzle.daily, finish, result->assisted);
}

static PwRecord *
write_result (const PwResult *result)
{
  g_autofree char *id = get_id (result);
  PwRecord *record = pw_record_new ("result", id, NULL);
  PwResult stripped = *result;

  stripped.puzzle = pw_puzzle_strip (&result->puzzle);
  stripped.puzzle.daily = result->puzzle.daily;
  pw_result_write (&stripped, record);
  return record;
}

static gboolean
read_record (PwRecord *record)
{
  g_autofree char *id = NULL;
  PwResult result;

  if (!pw_record_is (record, "result"))
    return TRUE;
  if (!pw_result_read (&result, record))
    return FALSE;

  id = get_id (&result);
  pw_record_set_value (record, &result, sizeof result);
  return g_str_equal (id, pw_record_get_id (record));
}

static gboolean
upgrade (const char *file, int version, GPtrArray *lines, GPtrArray *records)
{
  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (PwRecord) old =
          pw_record_new_from_places (lines->pdata[i], "result", "puzzle jumps daily assisted");
      PwResult result;

      if (old != NULL && pw_result_read (&result, old))
        g_ptr_array_add (records, write_result (&result));
    }
  return records->len == lines->len;
}

static const PwJournalFormat format = {
  .name = "results",
  .version = 2,
  .read = read_record,
  .compare = pw_result_compare_records,
  .earlier_files = { "results" },
  .upgrade = upgrade,
};

static GPtrArray *
list_records (PwResults *self, const PwPuzzle *puzzle)
{
  g_autofree char *key = pw_puzzle_get_results_key (puzzle);
  g_autofree char *prefix = puzzle->daily > 0 ? g_strdup_printf ("%s %d ", key, puzzle->daily)
                                              : g_strconcat (key, " ", NULL);

  return pw_journal_list (self->journal, "result", prefix);
}

static const PwResult *
find_best (PwResults *self, const PwPuzzle *puzzle, gboolean must_pass, gboolean must_be_unassisted)
{
  g_autoptr (GPtrArray) records = list_records (self, puzzle);
  const PwResult *best = NULL;

  for (guint i = 0; i < records->len; i++)
    {
      const PwResult *result = ((PwRecord *) records->pdata[i])->value;

      if ((!must_pass || pw_puzzle_is_passed (puzzle, &result->score))
          && !(must_be_unassisted && result->assisted) && pw_result_beats (result, best))
        best = result;
    }
  return best;
}

/* With a @par, only a crown counts. */
static gboolean
has_symmetric_pass (PwResults *self, const PwPuzzle *puzzle, int par)
{
  int n_images = puzzle->daily > 0 ? 1 : puzzle->start.board->n_symmetries;

  for (int i = 0; i < n_images; i++)
    {
      PwPuzzle image = i == 0 ? *puzzle : pw_puzzle_transform (puzzle, i);
      const PwResult *best = find_best (self, &image, TRUE, par > 0);

      if (best != NULL && (par == 0 || pw_result_is_crowned (best, &image, par)))
        return TRUE;
    }
  return FALSE;
}

static void
emit_changed (PwResults *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_results_finalize (GObject *object)
{
  g_object_unref (PW_RESULTS (object)->journal);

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
}

PwResults *
pw_results_new (PwStorage *storage)
{
  PwResults *self = g_object_new (PW_TYPE_RESULTS, NULL);

  self->journal = g_object_ref (pw_storage_open (storage, &format));
  pw_signal_watch (self->journal, "merged", emit_changed, self);
  return self;
}

void
pw_results_add (PwResults *self, const PwResult *result)
{
  g_autofree char *id = get_id (result);
  const PwRecord *rival;

  g_return_if_fail (PW_IS_RESULTS (self));
  g_return_if_fail (result->score.over);

  rival = pw_journal_get (self->journal, "result", id);
  if (rival != NULL && !pw_result_beats (result, rival->value))
    return;

  pw_journal_put (self->journal, write_result (result));
  emit_changed (self);
}

const PwResult *
pw_results_get_best (PwResults *self, const PwPuzzle *puzzle)
{
  return find_best (self, puzzle, FALSE, FALSE);
}

const PwResult *
pw_results_get_best_pass (PwResults *self, const PwPuzzle *puzzle)
{
  return find_best (self, puzzle, TRUE, FALSE);
}

/* The ids put the results of one start, pattern and day side by side. */
GPtrArray *
pw_results_list_bests (PwResults *self)
{
  g_autoptr (GPtrArray) records = pw_journal_list (self->journal, "result", "");
  GPtrArray *bests = g_ptr_array_new ();

  for (guint i = 0; i < records->len; i++)
    {
      PwResult *result = ((PwRecord *) records->pdata[i])->value;
      const PwResult *last = bests->len > 0 ? bests->pdata[bests->len - 1] : NULL;

      if (last == NULL || last->puzzle.daily != result->puzzle.daily
          || !pw_position_equal (&last->puzzle.start, &result->puzzle.start)
          || !pw_goal_equal (last->puzzle.goal, result->puzzle.goal))
        g_ptr_array_add (bests, result);
      else if (pw_result_beats (result, last))
        bests->pdata[bests->len - 1] = result;
    }
  return bests;
}

gboolean
pw_results_has_pass (PwResults *self, const PwPuzzle *puzzle)
{
  return has_symmetric_pass (self, puzzle, 0);
}

gboolean
pw_results_has_crown (PwResults *self, const PwPuzzle *puzzle, int par)
{
  return par > 0 && has_symmetric_pass (self, puzzle, par);
}
