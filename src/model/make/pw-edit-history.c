/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-edit-history.h"

typedef struct
{
  PwCustomPuzzle draft;
  guint series; /* the same for all the steps of one puzzle */
} Step;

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

static void
add_step (PwEditHistory *self, Step step)
{
  g_array_set_size (self->steps, self->present + 1);
  g_array_append_val (self->steps, step);
  if (self->steps->len > PW_EDIT_HISTORY_LENGTH)
    g_array_remove_index (self->steps, 0);
  self->present = self->steps->len - 1;
}

PwEditHistory *
pw_edit_history_new (const PwCustomPuzzle *draft)
{
  PwEditHistory *self = g_new0 (PwEditHistory, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_append_vals (self->steps, &(Step){ *draft }, 1);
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
pw_edit_history_change (PwEditHistory *self, const PwPosition *start)
{
  Step step = *get_present (self);

  step.draft.puzzle.start = *start;
  add_step (self, step);
}

void
pw_edit_history_replace (PwEditHistory *self, const PwCustomPuzzle *draft)
{
  add_step (self, (Step){ *draft, get_present (self)->series + 1 });
}

gboolean
pw_edit_history_can_go (PwEditHistory *self, int direction)
{
  return direction < 0 ? self->present > 0 : self->present + 1 < self->steps->len;
}

gboolean
pw_edit_history_go (PwEditHistory *self, int direction)
{
  Step left = *get_present (self);
  Step *reached;

  if (!pw_edit_history_can_go (self, direction))
    return FALSE;

  self->present += direction;
  reached = get_present (self);
  if (reached->series == left.series)
    {
      left.draft.puzzle = reached->draft.puzzle;
      *reached = left;
    }
  return TRUE;
}
