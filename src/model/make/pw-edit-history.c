/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-edit-history.h"

/* A step is stored under its number modulo the history's length, so a new one takes the place of
 * the oldest. Numbers start over at a multiple of that length. */
#define N_NUMBERS (10000 * PW_EDIT_HISTORY_LENGTH)

typedef struct
{
  PwCustomPuzzle draft;
  int series; /* the same for all the steps of one puzzle */
  int number; /* one more than the step before */
} Step;

/* Which of the stored steps belong to the history. */
typedef struct
{
  int present; /* its number */
  int n_undos;
  int n_redos;
} Extent;

struct PwEditHistory
{
  GArray *steps;
  guint present;
};

static Step *
get_present (PwEditHistory *self)
{
  return &g_array_index (self->steps, Step, self->present);
}

/* Random, so that the steps of two instances are never taken for one puzzle's. */
static int
begin_series (void)
{
  return g_random_int_range (1, G_MAXINT32);
}

static void
clear_step (gpointer step)
{
  pw_puzzle_clear (&((Step *) step)->draft.puzzle);
}

static PwEditHistory *
history_new (guint present)
{
  PwEditHistory *self = g_new (PwEditHistory, 1);

  *self = (PwEditHistory){ g_array_new (FALSE, FALSE, sizeof (Step)), present };
  g_array_set_clear_func (self->steps, clear_step);
  return self;
}

static void
append_step (PwEditHistory *self, const Step *step)
{
  pw_board_ref (step->draft.puzzle.start.board);
  g_array_append_vals (self->steps, step, 1);
}

static void
add_step (PwEditHistory *self, Step step)
{
  step.number = (get_present (self)->number + 1) % N_NUMBERS;
  g_array_set_size (self->steps, self->present + 1);
  append_step (self, &step);
  if (self->steps->len > PW_EDIT_HISTORY_LENGTH)
    g_array_remove_index (self->steps, 0);
  self->present = self->steps->len - 1;
}

PwEditHistory *
pw_edit_history_new (const PwCustomPuzzle *draft)
{
  PwEditHistory *self = history_new (0);

  append_step (self, &(Step){ *draft, begin_series () });
  return self;
}

void
pw_edit_history_free (PwEditHistory *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

PwCustomPuzzle *
pw_edit_history_get_draft (PwEditHistory *self)
{
  return &get_present (self)->draft;
}

void
pw_edit_history_change (PwEditHistory *self, const PwCustomPuzzle *draft)
{
  add_step (self, (Step){ *draft, get_present (self)->series });
}

void
pw_edit_history_replace (PwEditHistory *self, const PwCustomPuzzle *draft)
{
  add_step (self, (Step){ *draft, begin_series () });
}

void
pw_edit_history_amend (PwEditHistory *self, const PwCustomPuzzle *draft)
{
  PwCustomPuzzle *present = pw_edit_history_get_draft (self);

  pw_puzzle_hold (&present->puzzle, &draft->puzzle);
  *present = *draft;
}

gboolean
pw_edit_history_can_go (PwEditHistory *self, int direction)
{
  return direction < 0 ? self->present > 0 : self->present + 1 < self->steps->len;
}

gboolean
pw_edit_history_go (PwEditHistory *self, int direction)
{
  const Step *left = get_present (self);
  Step *reached;

  if (!pw_edit_history_can_go (self, direction))
    return FALSE;

  self->present += direction;
  reached = get_present (self);
  if (reached->series == left->series)
    {
      g_strlcpy (reached->draft.id, left->draft.id, sizeof reached->draft.id);
      g_strlcpy (reached->draft.name, left->draft.name, sizeof reached->draft.name);
      reached->draft.made = left->draft.made;
    }
  return TRUE;
}

static char *
get_step_id (int number)
{
  return g_strdup_printf ("%d", number % PW_EDIT_HISTORY_LENGTH);
}

/* NULL if it is lost, or another has taken its place. */
static const PwRecord *
find_step (PwJournal *journal, int number)
{
  int wrapped = (number + N_NUMBERS) % N_NUMBERS;
  g_autofree char *id = get_step_id (wrapped);
  const PwRecord *record = pw_journal_get (journal, "step", id);

  return record != NULL && ((Step *) record->value)->number == wrapped ? record : NULL;
}

static gboolean
is_stored_alike (const Step *step, const Step *stored)
{
  PwRun line = pw_custom_puzzle_get_line (&step->draft);
  PwRun stored_line = pw_custom_puzzle_get_line (&stored->draft);

  return stored->series == step->series && pw_custom_puzzle_is_like (&stored->draft, &step->draft)
         && g_str_equal (stored->draft.id, step->draft.id) && pw_run_equal (&stored_line, &line);
}

static void
save_step (const Step *step, PwJournal *journal)
{
  const PwRecord *old = find_step (journal, step->number);
  g_autofree char *id = NULL;
  PwRecord *record;

  if (old != NULL && is_stored_alike (step, old->value))
    return;

  id = get_step_id (step->number);
  record = pw_record_new ("step", id, old);
  pw_custom_puzzle_write (&step->draft, record);
  pw_record_set (record, "of", step->draft.id);
  pw_record_set_number (record, "series", step->series);
  pw_record_set_number (record, "number", step->number);
  pw_journal_put (journal, record);
}

void
pw_edit_history_save (PwEditHistory *self, PwJournal *journal)
{
  PwRecord *record =
      pw_record_new ("history", "editor", pw_journal_get (journal, "history", "editor"));

  for (guint i = 0; i < self->steps->len; i++)
    save_step (&g_array_index (self->steps, Step, i), journal);

  pw_record_set_number (record, "present", get_present (self)->number);
  pw_record_set_number (record, "undos", self->present);
  pw_record_set_number (record, "redos", self->steps->len - 1 - self->present);
  pw_journal_put (journal, record);
}

static int
count_stored (PwJournal *journal, int present, int direction, int most)
{
  int count = 0;

  while (count < most && find_step (journal, present + direction * (count + 1)) != NULL)
    count++;
  return count;
}

PwEditHistory *
pw_edit_history_load (PwJournal *journal)
{
  const PwRecord *record = pw_journal_get (journal, "history", "editor");
  const Extent *extent = record != NULL ? record->value : NULL;
  PwEditHistory *self;
  int n_undos, n_redos;

  if (extent == NULL || find_step (journal, extent->present) == NULL)
    return NULL;

  n_undos = count_stored (journal, extent->present, -1, extent->n_undos);
  n_redos = count_stored (journal, extent->present, 1, extent->n_redos);
  self = history_new (n_undos);
  for (int i = -n_undos; i <= n_redos; i++)
    append_step (self, find_step (journal, extent->present + i)->value);
  return self;
}

static gboolean
read_step (PwRecord *record)
{
  Step step;

  if (!pw_custom_puzzle_read (&step.draft, record)
      || g_strlcpy (step.draft.id, pw_record_get (record, "of"), sizeof step.draft.id)
             >= sizeof step.draft.id
      || !pw_record_read_int (record, "series", 0, G_MAXINT, &step.series)
      || !pw_record_read_int (record, "number", 0, N_NUMBERS - 1, &step.number))
    return FALSE;

  pw_record_set_value (record, &step, sizeof step);
  return TRUE;
}

static gboolean
read_extent (PwRecord *record)
{
  Extent extent;

  if (!pw_record_read_int (record, "present", 0, N_NUMBERS - 1, &extent.present)
      || !pw_record_read_int (record, "undos", 0, G_MAXINT, &extent.n_undos)
      || !pw_record_read_int (record, "redos", 0, G_MAXINT, &extent.n_redos))
    return FALSE;

  extent.n_undos = MIN (extent.n_undos, PW_EDIT_HISTORY_LENGTH - 1);
  extent.n_redos = MIN (extent.n_redos, PW_EDIT_HISTORY_LENGTH - 1 - extent.n_undos);
  pw_record_set_value (record, &extent, sizeof extent);
  return TRUE;
}

gboolean
pw_edit_history_read_record (PwRecord *record)
{
  if (pw_record_is (record, "step"))
    return read_step (record);
  return !pw_record_is (record, "history") || read_extent (record);
}
