/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/companion/pw-studies.h"

#include "model/pw-signals.h"

struct _PwStudies
{
  GObject parent_instance;

  PwJournal *journal;
};

G_DEFINE_FINAL_TYPE (PwStudies, pw_studies, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
read_record (PwRecord *record)
{
  g_autofree char *id = NULL;
  PwStudy study = { 0 };
  int cue;

  if (!pw_record_is (record, "study"))
    return TRUE;
  if (!pw_record_read_puzzle (record, &study.puzzle)
      || !pw_record_read_run (record, "jumps", &study.puzzle, &study.line)
      || !pw_record_read_int (record, "known", 0, study.line.n_jumps, &study.n_known)
      || !pw_record_read_int (record, "cue", PW_CUE_ARROW, PW_CUE_NONE, &cue)
      || !pw_record_read_flag (record, "learnt", &study.is_learnt)
      || !pw_record_read_number (record, "made", &study.made))
    return FALSE;

  study.cue = cue;
  pw_record_set_value (record, &study, sizeof study);
  id = pw_study_get_id (&study);
  return study.line.n_jumps > 0 && g_str_equal (id, pw_record_get_id (record));
}

static const PwJournalFormat format = {
  .name = "studies",
  .version = 2,
  .read = read_record,
  .max_removals = G_MAXUINT,
};

static void
emit_changed (PwStudies *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_studies_finalize (GObject *object)
{
  g_object_unref (PW_STUDIES (object)->journal);

  G_OBJECT_CLASS (pw_studies_parent_class)->finalize (object);
}

static void
pw_studies_class_init (PwStudiesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_studies_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_studies_init (PwStudies *self)
{
}

PwStudies *
pw_studies_new (PwStorage *storage)
{
  PwStudies *self = g_object_new (PW_TYPE_STUDIES, NULL);

  self->journal = g_object_ref (pw_storage_open (storage, &format));
  pw_signal_watch (self->journal, "merged", emit_changed, self);
  return self;
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  const PwStudy *one = *(PwStudy *const *) a;
  const PwStudy *other = *(PwStudy *const *) b;

  return (one->made < other->made) - (one->made > other->made);
}

GPtrArray *
pw_studies_list (PwStudies *self)
{
  GPtrArray *studies = pw_journal_list_values (self->journal, "study");

  g_ptr_array_sort (studies, compare_ages);
  return studies;
}

const PwStudy *
pw_studies_find (PwStudies *self, const char *id)
{
  const PwRecord *record = pw_journal_get (self->journal, "study", id);

  return record != NULL ? record->value : NULL;
}

const PwStudy *
pw_studies_begin (PwStudies *self, const PwPuzzle *puzzle, const PwRun *line)
{
  PwStudy study = { *puzzle, *line, .made = pw_journal_take_stamp (self->journal) };
  g_autofree char *id = pw_study_get_id (&study);

  if (pw_studies_find (self, id) == NULL)
    pw_studies_put (self, &study);
  return pw_studies_find (self, id);
}

void
pw_studies_put (PwStudies *self, const PwStudy *study)
{
  g_autofree char *id = pw_study_get_id (study);
  PwRecord *record = pw_record_new ("study", id, pw_journal_get (self->journal, "study", id));

  pw_record_set_puzzle (record, &study->puzzle);
  pw_record_set_jumps (record, "jumps", &study->line);
  pw_record_set_number (record, "known", study->n_known);
  pw_record_set_number (record, "cue", study->cue);
  pw_record_set_number (record, "learnt", study->is_learnt);
  pw_record_set_number (record, "made", study->made);
  pw_journal_put (self->journal, record);
  emit_changed (self);
}

void
pw_studies_remove (PwStudies *self, const char *id)
{
  const PwRecord *record = pw_journal_get (self->journal, "study", id);

  if (record == NULL)
    return;

  pw_journal_remove (self->journal, record);
  emit_changed (self);
}
