/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-journal-file.h"

#include <string.h>

#define BACKUP_SUFFIX ".backup"
#define EARLIER_VERSION 1

/* A file is rewritten without its outdated lines when those outnumber the others by so many. So on
 * average a change costs the same, however much is stored. */
#define SPARE_LINES 500

enum
{
  BACKUP,
  MAIN,
  N_COPIES
};

typedef struct
{
  char *name;
  PwFileState state; /* when it was last read or written */
  gboolean is_unreadable;
  GBytes *damaged; /* its contents, until they are kept aside */
} File;

struct PwJournalFile
{
  const PwJournalFormat *format;
  PwFolder *folder;
  GArray *files; /* the copies, then those of each earlier file */

  GTree *records;
  GTree *unwritten; /* those of them that the copies lack */
  guint n_lines;
  gboolean is_read;
  gboolean is_newer;
  gboolean must_rewrite;

  PwTroubles troubles; /* of the last reading */
  gboolean has_arrivals;
  PwJournalNews news;
};

#define CALL(method, ...) PW_FOLDER_GET_IFACE (self->folder)->method (self->folder, __VA_ARGS__)

static File *
get_file (PwJournalFile *self, guint index)
{
  return &g_array_index (self->files, File, index);
}

static gboolean
exists (const File *file)
{
  return file->state.mode != 0;
}

static gboolean
has_changed (PwJournalFile *self, const File *file)
{
  PwFileState state = CALL (get_state, file->name);

  return memcmp (&state, &file->state, sizeof state) != 0;
}

static void
add_copies (PwJournalFile *self, const char *name, const char *suffix)
{
  File copies[N_COPIES] = {
    [BACKUP] = { g_strconcat (name, suffix, BACKUP_SUFFIX, NULL) },
    [MAIN] = { g_strconcat (name, suffix, NULL) },
  };

  g_array_append_vals (self->files, copies, N_COPIES);
}

static void
file_clear (gpointer data)
{
  g_free (((File *) data)->name);
  g_clear_pointer (&((File *) data)->damaged, g_bytes_unref);
}

PwJournalFile *
pw_journal_file_new (const PwJournalFormat *format, PwFolder *folder)
{
  PwJournalFile *self = g_new (PwJournalFile, 1);

  *self = (PwJournalFile){ format, g_object_ref (folder), g_array_new (FALSE, FALSE, sizeof (File)),
                           pw_record_tree_new (), pw_record_tree_new () };
  g_array_set_clear_func (self->files, file_clear);
  add_copies (self, format->name, ".journal");
  for (const char *const *name = format->earlier_files; *name != NULL; name++)
    add_copies (self, *name, "");
  return self;
}

void
pw_journal_file_free (PwJournalFile *self)
{
  g_tree_unref (self->unwritten);
  g_tree_unref (self->records);
  g_array_unref (self->files);
  g_object_unref (self->folder);
  g_free (self);
}

static gboolean
add (PwJournalFile *self, PwRecord *record)
{
  if (!pw_journal_format_merge (self->format, self->records, record))
    return FALSE;

  pw_record_tree_insert (self->unwritten, record);
  return TRUE;
}

void
pw_journal_file_add (PwJournalFile *self, PwRecord *record)
{
  add (self, record);
}

/* NULL if it is missing or unreadable. The state comes first, so a change meanwhile is noticed. */
static GBytes *
read_file (PwJournalFile *self, File *file)
{
  GBytes *bytes;

  g_clear_pointer (&file->damaged, g_bytes_unref);
  file->state = CALL (get_state, file->name);
  bytes = exists (file) ? CALL (read, file->name) : NULL;
  file->is_unreadable = exists (file) && bytes == NULL;
  if (file->is_unreadable)
    self->troubles |= PW_TROUBLE_UNREADABLE;
  return bytes;
}

/* Neither copy is trusted to be the newer one, so both are merged into @stored. */
static void
read_copies (PwJournalFile *self, GTree *stored)
{
  g_autoptr (GBytes) backup = read_file (self, get_file (self, BACKUP));
  g_autoptr (GBytes) main = read_file (self, get_file (self, MAIN));
  GBytes *contents[N_COPIES] = { [BACKUP] = backup, [MAIN] = main };
  gboolean are_alike = main != NULL && backup != NULL && g_bytes_equal (main, backup);
  int version = self->format->version;
  PwTroubles troubles = 0;

  self->must_rewrite = main != NULL && backup != NULL && !are_alike;
  for (guint i = 0; i < N_COPIES; i++)
    {
      File *copy = get_file (self, i);

      self->must_rewrite |= !exists (copy);
      if (contents[i] == NULL)
        continue;

      if (i == BACKUP || !are_alike)
        {
          version = self->format->version;
          troubles = pw_journal_format_read (self->format, self->format->name, contents[i], stored,
                                             &version, &self->n_lines);
        }
      if (troubles == PW_TROUBLE_DAMAGED)
        copy->damaged = g_bytes_ref (contents[i]);
      self->troubles |= troubles;
      self->must_rewrite |= troubles != 0 || version < self->format->version;
    }

  self->is_newer = (self->troubles & PW_TROUBLE_NEWER) != 0;
  self->is_read = !get_file (self, MAIN)->is_unreadable || !get_file (self, BACKUP)->is_unreadable;
}

static void
merge_stored (PwJournalFile *self, GTree *stored)
{
  /* The first reading, which the first frame waits for. */
  if (g_tree_nnodes (self->records) == 0)
    {
      g_tree_unref (self->records);
      self->records = g_tree_ref (stored);
      self->has_arrivals |= g_tree_nnodes (stored) > 0;
      return;
    }

  PW_FOREACH_NODE (node, stored)
    self->has_arrivals |=
        pw_journal_format_merge (self->format, self->records, g_tree_node_value (node));

  g_tree_remove_all (self->unwritten);
  PW_FOREACH_NODE (node, self->records)
    {
      PwRecord *record = g_tree_node_value (node);
      const PwRecord *twin = g_tree_lookup (stored, record->key);

      if (twin == NULL || !pw_record_equal (twin, record))
        pw_record_tree_insert (self->unwritten, record);
    }
}

/* Its records have no stamp, so they undo no later change. A note of its checksum saves reading it
 * again, unless damage may have cost some of them. */
static void
import_earlier_file (PwJournalFile *self, File *file, const char *name, gboolean even_if_noted)
{
  g_autoptr (GBytes) bytes = read_file (self, file);
  g_autoptr (GTree) imported = pw_record_tree_new ();
  g_autoptr (PwRecord) note = NULL;
  g_autofree char *checksum = NULL;
  int version = EARLIER_VERSION;
  PwTroubles troubles;
  guint n_lines;

  if (bytes == NULL)
    return;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
  note = pw_record_new ("imported", checksum, NULL);
  if (!even_if_noted && g_tree_lookup (self->records, note->key) != NULL)
    return;

  troubles = pw_journal_format_read (self->format, name, bytes, imported, &version, &n_lines);
  self->troubles |= troubles;

  /* What is left of a damaged file only fills gaps. */
  PW_FOREACH_NODE (node, imported)
    if (troubles == 0 || g_tree_lookup (self->records, g_tree_node_key (node)) == NULL)
      self->has_arrivals |= add (self, g_tree_node_value (node));
  if (troubles != PW_TROUBLE_NEWER)
    add (self, note);
}

static gboolean
is_up_to_date (PwJournalFile *self)
{
  for (guint i = 0; self->is_read && i < self->files->len; i++)
    if (has_changed (self, get_file (self, i)))
      return FALSE;
  return self->is_read;
}

void
pw_journal_file_read (PwJournalFile *self)
{
  g_autoptr (GTree) stored = NULL;
  PwTroubles known = self->troubles;
  gboolean is_damaged;

  if (is_up_to_date (self))
    return;

  self->troubles = 0;
  stored = pw_record_tree_new ();
  read_copies (self, stored);
  merge_stored (self, stored);

  is_damaged = (self->troubles & PW_TROUBLE_DAMAGED) != 0;
  for (guint i = N_COPIES; i < self->files->len; i++)
    import_earlier_file (self, get_file (self, i), self->format->earlier_files[i / N_COPIES - 1],
                         is_damaged);
  self->news.troubles |= self->troubles & ~known;
}

static gboolean
keep_aside (PwJournalFile *self, const File *copy, GError **error)
{
  for (int number = 1; copy->damaged != NULL; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s.damaged-%d", copy->name, number);
      g_autoptr (GBytes) aside = NULL;

      if (CALL (get_state, name).mode == 0)
        return CALL (write, name, copy->damaged, error);

      aside = CALL (read, name);
      if (aside != NULL && g_bytes_equal (aside, copy->damaged))
        break;
    }
  return TRUE;
}

/* Leaves the copy alone, and to be read again, if someone changed it without taking the lock. */
static gboolean
replace_copy (PwJournalFile *self, File *copy, GBytes *bytes, gboolean is_durable, GError **error)
{
  g_autofree char *draft = g_strconcat (copy->name, ".new", NULL);
  PwFileState state;

  if (!keep_aside (self, copy, error) || !CALL (write, draft, bytes, error))
    return FALSE;
  if (is_durable)
    CALL (flush, draft);

  state = CALL (get_state, draft);
  if (has_changed (self, copy))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_AGAIN, "The file has changed");
      return FALSE;
    }
  if (!CALL (rename, draft, copy->name, error))
    return FALSE;
  if (is_durable)
    CALL (flush, copy->name);

  copy->state = state;
  g_clear_pointer (&copy->damaged, g_bytes_unref);
  return TRUE;
}

static int
compare_stamps (gconstpointer a, gconstpointer b)
{
  gint64 one = (*(PwRecord *const *) a)->stamp;
  gint64 other = (*(PwRecord *const *) b)->stamp;

  return (one < other) - (one > other);
}

static void
forget_old_removals (PwJournalFile *self)
{
  g_autoptr (GPtrArray) removals = pw_record_array_new ();

  PW_FOREACH_NODE (node, self->records)
    if (((PwRecord *) g_tree_node_value (node))->is_removed)
      g_ptr_array_add (removals, pw_record_ref (g_tree_node_value (node)));

  g_ptr_array_sort (removals, compare_stamps);
  for (guint i = self->format->max_removals; i < removals->len; i++)
    g_tree_remove (self->records, ((PwRecord *) removals->pdata[i])->key);
}

/* The backup is safe on the disk before the main copy is touched. */
static gboolean
rewrite (PwJournalFile *self, GError **error)
{
  gboolean has_much_to_lose =
      !self->format->is_mirror
      && (exists (get_file (self, MAIN)) || exists (get_file (self, BACKUP)));
  g_autoptr (GBytes) bytes = NULL;

  forget_old_removals (self);
  bytes = pw_journal_format_write (self->format, self->records, TRUE);
  for (guint i = 0; i < N_COPIES; i++)
    if (!get_file (self, i)->is_unreadable
        && !replace_copy (self, get_file (self, i), bytes, has_much_to_lose && i == BACKUP, error))
      return FALSE;

  self->n_lines = g_tree_nnodes (self->records);
  self->must_rewrite = FALSE;
  self->troubles &= ~PW_TROUBLE_DAMAGED;
  return TRUE;
}

static gboolean
append (PwJournalFile *self, GError **error)
{
  g_autoptr (GBytes) bytes = pw_journal_format_write (self->format, self->unwritten, FALSE);

  for (guint i = 0; i < N_COPIES; i++)
    {
      File *copy = get_file (self, i);
      PwFileState before = copy->state;

      if (copy->is_unreadable)
        continue;
      if (!CALL (append, copy->name, bytes, error))
        return FALSE;

      copy->state = CALL (get_state, copy->name);
      self->is_read &= copy->state.inode == before.inode
                       && copy->state.size == before.size + g_bytes_get_size (bytes);
    }
  self->n_lines += g_tree_nnodes (self->unwritten);
  return TRUE;
}

gboolean
pw_journal_file_write (PwJournalFile *self, GError **error)
{
  gboolean is_wasteful = self->n_lines > 2 * (guint) g_tree_nnodes (self->records) + SPARE_LINES;

  if (!self->is_read || pw_journal_file_is_saved (self))
    return TRUE;

  if (!(self->must_rewrite || is_wasteful || self->format->is_mirror ? rewrite (self, error)
                                                                     : append (self, error)))
    {
      self->is_read = FALSE;
      return FALSE;
    }

  g_tree_remove_all (self->unwritten);
  self->news.unflushed =
      get_file (self, get_file (self, BACKUP)->is_unreadable ? MAIN : BACKUP)->name;
  return TRUE;
}

gboolean
pw_journal_file_is_saved (PwJournalFile *self)
{
  gboolean has_contents = g_tree_nnodes (self->records) > 0 || exists (get_file (self, MAIN))
                          || exists (get_file (self, BACKUP));

  return self->is_newer
         || (g_tree_nnodes (self->unwritten) == 0 && !(self->must_rewrite && has_contents));
}

PwJournalNews
pw_journal_file_take_news (PwJournalFile *self)
{
  PwJournalNews news = self->news;

  if (self->has_arrivals)
    {
      news.records = pw_record_tree_new ();
      PW_FOREACH_NODE (node, self->records)
        pw_record_tree_insert (news.records, g_tree_node_value (node));
    }
  self->has_arrivals = FALSE;
  self->news = (PwJournalNews){ 0 };
  return news;
}
