/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-journal-format.h"

#include "model/store/pw-store-format.h"

static int
compare (const PwJournalFormat *self, const PwRecord *one, const PwRecord *other)
{
  int order = self->compare != NULL && one->value != NULL && other->value != NULL
                  ? self->compare (one, other)
                  : 0;

  if (order != 0)
    return order;
  if (one->stamp != other->stamp)
    return one->stamp > other->stamp ? -1 : 1;
  return other->is_removed - one->is_removed;
}

gboolean
pw_journal_format_merge (const PwJournalFormat *self, GTree *tree, PwRecord *record)
{
  const PwRecord *rival = g_tree_lookup (tree, record->key);

  if (rival != NULL && (compare (self, rival, record) < 0 || pw_record_equal (rival, record)))
    return FALSE;

  pw_record_tree_insert (tree, record);
  return TRUE;
}

static gboolean
read_lines (GPtrArray *lines, GPtrArray *records)
{
  for (guint i = 0; i < lines->len; i++)
    {
      PwRecord *record = pw_record_new_from_line (lines->pdata[i]);

      if (record != NULL)
        g_ptr_array_add (records, record);
    }
  return records->len == lines->len;
}

PwTroubles
pw_journal_format_read (const PwJournalFormat *self,
                        const char *file,
                        GBytes *bytes,
                        GTree *tree,
                        int *version,
                        guint *n_lines)
{
  g_auto (PwStoreText) text = pw_store_text_read (bytes);
  g_autoptr (GPtrArray) records = pw_record_array_new ();
  gboolean is_sound;

  if (text.version > *version)
    return PW_TROUBLE_NEWER;
  if (text.version > 0)
    *version = text.version;

  *n_lines = text.lines->len;
  is_sound = *version == self->version
                 ? read_lines (text.lines, records)
                 : self->upgrade != NULL && self->upgrade (file, *version, text.lines, records);
  pw_store_text_clear (&text);

  for (guint i = 0; i < records->len; i++)
    {
      g_autoptr (PwRecord) record = g_steal_pointer (&records->pdata[i]);

      if (record->is_removed || self->read (record))
        pw_journal_format_merge (self, tree, record);
      else
        is_sound = FALSE;
    }
  g_ptr_array_set_free_func (records, NULL);
  return is_sound && !text.is_damaged ? 0 : PW_TROUBLE_DAMAGED;
}

GBytes *
pw_journal_format_write (const PwJournalFormat *self, GTree *records, gboolean has_header)
{
  GString *text = g_string_new (NULL);

  if (has_header)
    pw_store_text_add_header (text, self->name, self->version);

  /* Removals go last, so that a write that is cut off cannot lose a thing that only moved. */
  for (gboolean is_removed = FALSE; is_removed <= TRUE; is_removed++)
    PW_FOREACH_NODE (node, records)
      if (((PwRecord *) g_tree_node_value (node))->is_removed == is_removed)
        pw_record_write (g_tree_node_value (node), text);

  pw_store_text_add_end (text, g_tree_nnodes (records));
  return g_string_free_to_bytes (text);
}
