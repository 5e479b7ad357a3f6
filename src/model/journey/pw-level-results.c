/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/journey/pw-level-results.h"

#include "model/pw-signals.h"

struct _PwLevelResults
{
  GObject parent_instance;

  PwJournal *journal;
};

G_DEFINE_FINAL_TYPE (PwLevelResults, pw_level_results, G_TYPE_OBJECT)

static guint changed_signal;

/* With the puzzle, so that a run never competes with one from a release where the level differs. */
static char *
get_id (const char *level_id, const PwResult *result)
{
  g_autofree char *puzzle = pw_puzzle_print (&result->puzzle);

  return g_strdup_printf ("%s %s %d", level_id, puzzle, result->assisted);
}

static gboolean
read_record (PwRecord *record)
{
  g_autofree char *id = NULL;
  PwResult result;

  if (!pw_record_is (record, "pass"))
    return TRUE;
  if (!pw_result_read (&result, record) || !pw_puzzle_is_passed (&result.puzzle, &result.score))
    return FALSE;

  id = get_id (pw_record_get (record, "level"), &result);
  pw_record_set_value (record, &result, sizeof result);
  return g_str_equal (id, pw_record_get_id (record));
}

static const PwJournalFormat format = {
  .name = "journey",
  .version = 2,
  .read = read_record,
  .compare = pw_result_compare_records,
};

static void
emit_changed (PwLevelResults *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_level_results_finalize (GObject *object)
{
  g_object_unref (PW_LEVEL_RESULTS (object)->journal);

  G_OBJECT_CLASS (pw_level_results_parent_class)->finalize (object);
}

static void
pw_level_results_class_init (PwLevelResultsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_level_results_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_level_results_init (PwLevelResults *self)
{
}

PwLevelResults *
pw_level_results_new (PwStorage *storage)
{
  PwLevelResults *self = g_object_new (PW_TYPE_LEVEL_RESULTS, NULL);

  self->journal = g_object_ref (pw_storage_open (storage, &format));
  pw_signal_watch (self->journal, "merged", emit_changed, self);
  return self;
}

void
pw_level_results_add (PwLevelResults *self, const PwResult *result)
{
  g_autofree char *id = get_id (result->puzzle.level->id, result);
  const PwRecord *rival = pw_journal_get (self->journal, "pass", id);
  PwRecord *record;

  if (!pw_puzzle_is_passed (&result->puzzle, &result->score)
      || (rival != NULL && !pw_result_beats (result, rival->value)))
    return;

  record = pw_record_new ("pass", id, NULL);
  pw_result_write (result, record);
  pw_journal_put (self->journal, record);
  emit_changed (self);
}

/* @counts may be NULL. */
static const PwResult *
find_best (PwLevelResults *self,
           const PwLevel *level,
           gboolean (*counts) (const PwLevel *level, const PwResult *result))
{
  g_autofree char *prefix = g_strconcat (level->id, " ", NULL);
  g_autoptr (GPtrArray) records = pw_journal_list (self->journal, "pass", prefix);
  const PwResult *best = NULL;

  for (guint i = 0; i < records->len; i++)
    {
      const PwResult *result = ((PwRecord *) records->pdata[i])->value;

      if (result->puzzle.level == level && (counts == NULL || counts (level, result))
          && pw_result_beats (result, best))
        best = result;
    }
  return best;
}

const PwResult *
pw_level_results_get_best (PwLevelResults *self, const PwLevel *level)
{
  return find_best (self, level, NULL);
}

gboolean
pw_level_results_has_pass (PwLevelResults *self, const PwLevel *level)
{
  return find_best (self, level, pw_level_is_passed_by) != NULL;
}

gboolean
pw_level_results_has_crown (PwLevelResults *self, const PwLevel *level)
{
  return find_best (self, level, pw_level_is_crowned_by) != NULL;
}
