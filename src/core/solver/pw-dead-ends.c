/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-dead-ends.h"

#include "core/solver/pw-memory.h"

#define MIN_BITS 13
#define MAX_BITS 23
#define SLOTS_PER_POLL 65536

static gsize
count_slots (const PwDeadEnds *self)
{
  return (gsize) 1 << self->bits;
}

static PwDeadEnds
allocate (int bits)
{
  PwDeadEnds table = { .bits = bits };

  table.memory = pw_memory_new_table (count_slots (&table) + PW_DEAD_ENDS_WINDOW, sizeof (PwHoles));
  table.slots =
      table.memory + -GPOINTER_TO_SIZE (table.memory) / sizeof (PwHoles) % PW_DEAD_ENDS_WINDOW;
  return table;
}

void
pw_dead_ends_init (PwDeadEnds *self)
{
  *self = allocate (MIN_BITS);
}

void
pw_dead_ends_clear (PwDeadEnds *self)
{
  g_clear_pointer (&self->memory, g_free);
}

void
pw_dead_ends_add (PwDeadEnds *self, PwHoles key)
{
  PwHoles *window = pw_dead_ends_window (self, key);
  int fewest = PW_MAX_HOLES + 1;
  int victim = 0;

  for (int i = 0; i < PW_DEAD_ENDS_WINDOW; i++)
    if (window[i] == 0)
      {
        window[i] = key;
        self->n_keys++;
        return;
      }

  for (int i = 0; i < PW_DEAD_ENDS_WINDOW; i++)
    if (pw_holes_count (window[i]) < fewest)
      {
        fewest = pw_holes_count (window[i]);
        victim = i;
      }
  window[victim] = key;
}

void
pw_dead_ends_make_room (PwDeadEnds *self, gint64 n_nodes, const PwBudget *budget)
{
  PwDeadEnds larger;

  if (self->bits == MAX_BITS || self->n_keys < count_slots (self) / 2
      || n_nodes < (gint64) count_slots (self) / 4)
    return;

  larger = allocate (self->bits + 2);
  for (gsize i = 0; i < count_slots (self); i++)
    {
      if (i % SLOTS_PER_POLL == 0 && pw_budget_is_spent (budget))
        {
          pw_dead_ends_clear (&larger);
          return;
        }
      if (self->slots[i] != 0)
        pw_dead_ends_add (&larger, self->slots[i]);
    }
  pw_dead_ends_clear (self);
  *self = larger;
}
