/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-memory.h"

#include "core/solver/pw-team.h"

#include <sys/mman.h>

#define SMALL_PAGE 4096
#define LARGE_PAGE ((gsize) 2 * 1024 * 1024)

typedef struct
{
  char *table;
  gsize size;
  gsize n_taken; /* atomic */
} Mapping;

gpointer
pw_memory_new_table (gsize n_items, gsize item_size)
{
  char *table = g_malloc0_n (n_items, item_size);
  gsize size = n_items * item_size;
  gsize skipped = -GPOINTER_TO_SIZE (table) % LARGE_PAGE;

  /* With small pages, nearly every lookup would first wait for its address to be translated.
   * The kernel is free to refuse. */
  if (size >= skipped + LARGE_PAGE)
    madvise (table + skipped, (size - skipped) / LARGE_PAGE * LARGE_PAGE, MADV_HUGEPAGE);
  return table;
}

static void
map_pages (gpointer data, int number)
{
  Mapping *self = data;
  gsize first;

  while ((first = __atomic_fetch_add (&self->n_taken, 2 * LARGE_PAGE, __ATOMIC_RELAXED))
         < self->size)
    for (gsize i = first; i < MIN (first + 2 * LARGE_PAGE, self->size); i += SMALL_PAGE)
      self->table[i] = 0;
}

gpointer
pw_memory_new_mapped_table (gsize n_items, gsize item_size)
{
  Mapping mapping = { pw_memory_new_table (n_items, item_size), n_items * item_size };

  pw_team_run (mapping.size > 2 * LARGE_PAGE ? pw_team_count () : 1, map_pages, &mapping);
  return mapping.table;
}
