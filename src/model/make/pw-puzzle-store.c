/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-puzzle-store.h"

#include "model/pw-signals.h"

struct _PwPuzzleStore
{
  GObject parent_instance;

  PwStorage *storage;
  GArray *puzzles; /* by falling id */
  int last_id;
};

G_DEFINE_FINAL_TYPE (PwPuzzleStore, pw_puzzle_store, G_TYPE_OBJECT)

static const PwStoreFormat format = { "puzzles", 1 };
static guint changed_signal;

/* Sets @index to where the puzzle is or would be. */
static gboolean
locate (PwPuzzleStore *self, int id, guint *index)
{
  *index = self->puzzles->len;
  while (*index > 0 && pw_puzzle_store_get (self, *index - 1)->id <= id)
    (*index)--;
  return *index < self->puzzles->len && pw_puzzle_store_get (self, *index)->id == id;
}

static void
insert (PwPuzzleStore *self, PwCustomPuzzle puzzle)
{
  guint index;

  if (locate (self, puzzle.id, &index))
    g_array_remove_index (self->puzzles, index);
  g_array_insert_val (self->puzzles, index, puzzle);
  self->last_id = MAX (self->last_id, puzzle.id);
}

static int
take_id (PwPuzzleStore *self)
{
  do
    self->last_id = self->last_id % G_MAXINT + 1;
  while (pw_puzzle_store_find (self, self->last_id) != NULL);
  return self->last_id;
}

static gboolean
read_puzzle (gpointer data, GStrv fields)
{
  PwCustomPuzzle puzzle;

  if (!pw_custom_puzzle_read (&puzzle, fields) || puzzle.id == 0
      || !pw_custom_puzzle_is_playable (&puzzle))
    return FALSE;

  insert (data, puzzle);
  return TRUE;
}

static void
commit (PwPuzzleStore *self)
{
  g_autoptr (GPtrArray) records = pw_store_records_new ();

  for (guint i = 0; i < self->puzzles->len; i++)
    g_ptr_array_add (records, pw_custom_puzzle_write (pw_puzzle_store_get (self, i)));
  pw_storage_save (self->storage, &format, records);
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_puzzle_store_finalize (GObject *object)
{
  PwPuzzleStore *self = PW_PUZZLE_STORE (object);

  g_array_unref (self->puzzles);
  g_object_unref (self->storage);

  G_OBJECT_CLASS (pw_puzzle_store_parent_class)->finalize (object);
}

static void
pw_puzzle_store_class_init (PwPuzzleStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_puzzle_store_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_puzzle_store_init (PwPuzzleStore *self)
{
  self->puzzles = g_array_new (FALSE, FALSE, sizeof (PwCustomPuzzle));
}

PwPuzzleStore *
pw_puzzle_store_new (PwStorage *storage)
{
  PwPuzzleStore *self = g_object_new (PW_TYPE_PUZZLE_STORE, NULL);

  self->storage = g_object_ref (storage);
  pw_storage_load (storage, &format, read_puzzle, self);
  return self;
}

guint
pw_puzzle_store_count (PwPuzzleStore *self)
{
  return self->puzzles->len;
}

const PwCustomPuzzle *
pw_puzzle_store_get (PwPuzzleStore *self, guint index)
{
  return &g_array_index (self->puzzles, PwCustomPuzzle, index);
}

const PwCustomPuzzle *
pw_puzzle_store_find (PwPuzzleStore *self, int id)
{
  guint index;

  return locate (self, id, &index) ? pw_puzzle_store_get (self, index) : NULL;
}

int
pw_puzzle_store_put (PwPuzzleStore *self, const PwCustomPuzzle *puzzle)
{
  PwCustomPuzzle kept = *puzzle;

  g_return_val_if_fail (PW_IS_PUZZLE_STORE (self), 0);
  g_return_val_if_fail (pw_custom_puzzle_is_playable (puzzle), 0);

  if (kept.id == 0)
    kept.id = take_id (self);
  insert (self, kept);
  commit (self);
  return kept.id;
}

void
pw_puzzle_store_remove (PwPuzzleStore *self, int id)
{
  guint index;

  g_return_if_fail (PW_IS_PUZZLE_STORE (self));

  if (!locate (self, id, &index))
    return;

  g_array_remove_index (self->puzzles, index);
  commit (self);
}
