/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Linked into an application, this tells over D-Bus how much of the heap is in use, and how many
 * objects are alive of each type that has had any. harness/heap.py asks. */

#include "probe.h"

#include <malloc.h>

static GMutex lock;
static GHashTable *counts; /* by the name of a type */
static GObjectClass plain_class;

static void
count (GObject *object, int change)
{
  gpointer name = (gpointer) G_OBJECT_TYPE_NAME (object);

  g_mutex_lock (&lock);
  g_hash_table_insert (
      counts, name,
      GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, name)) + change));
  g_mutex_unlock (&lock);
}

static void
note_birth (GObject *object)
{
  count (object, 1);
  plain_class.constructed (object);
}

static void
note_death (GObject *object)
{
  count (object, -1);
  plain_class.finalize (object);
}

static GVariant *
answer (const char *method, GVariant *parameters)
{
  struct mallinfo2 heap = mallinfo2 ();
  GVariantBuilder list;
  GHashTableIter iter;
  gpointer name, number;

  /* So that freed pages do not count as resident. */
  malloc_trim (0);

  g_variant_builder_init (&list, G_VARIANT_TYPE ("a{si}"));
  g_mutex_lock (&lock);
  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, &name, &number))
    g_variant_builder_add (&list, "{si}", name, GPOINTER_TO_INT (number));
  g_mutex_unlock (&lock);
  return g_variant_new ("(ta{si})", (guint64) (heap.uordblks + heap.hblkhd), &list);
}

/* Every class made from here on inherits the two methods, or chains up to them. GLib's own count
 * of instances exists only in its debug builds. */
__attribute__ ((constructor)) static void
install (void)
{
  static const Probe probe = {
    "/heap",
    "<node><interface name='io.github.pegwise.Heap'><method name='Count'>"
    "<arg direction='out' type='(ta{si})'/></method></interface></node>",
    answer,
  };
  GObjectClass *object_class = g_type_class_ref (G_TYPE_OBJECT);

  counts = g_hash_table_new (NULL, NULL);
  plain_class = *object_class;
  object_class->constructed = note_birth;
  object_class->finalize = note_death;
  probe_install (&probe);
}
