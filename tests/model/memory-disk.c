/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "memory-disk.h"

typedef struct
{
  GBytes *bytes;
  guint64 inode;
  guint64 modified;
} File;

typedef struct
{
  guint id;
  guint milliseconds;
  GSourceOnceFunc func;
  gpointer data;
} Timeout;

static GMutex folder_lock;
static guint64 last_change;
static gint64 clock_now;
static GList *timeouts;

static void
file_free (gpointer file)
{
  g_bytes_unref (((File *) file)->bytes);
  g_free (file);
}

TestDisk *
test_disk_new (void)
{
  TestDisk *self = g_new0 (TestDisk, 1);

  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, file_free);
  self->room = -1;
  return self;
}

TestDisk *
test_disk_copy (TestDisk *self)
{
  TestDisk *copy = test_disk_new ();

  test_disk_restore (copy, self, "");
  return copy;
}

void
test_disk_free (TestDisk *self)
{
  g_hash_table_unref (self->files);
  g_free (self);
}

GBytes *
test_disk_read (TestDisk *self, const char *name)
{
  const File *file = g_hash_table_lookup (self->files, name);

  return file != NULL ? g_bytes_ref (file->bytes) : NULL;
}

void
test_disk_write (TestDisk *self, const char *name, GBytes *bytes)
{
  last_change++;
  if (bytes == NULL)
    g_hash_table_remove (self->files, name);
  else
    g_hash_table_insert (self->files, g_strdup (name),
                         g_memdup2 (&(File){ g_bytes_ref (bytes), last_change }, sizeof (File)));
}

static gboolean
ends_in (gpointer name, gpointer file, gpointer suffix)
{
  return g_str_has_suffix (name, suffix);
}

void
test_disk_restore (TestDisk *self, TestDisk *other, const char *suffix)
{
  GHashTableIter iter;
  gpointer name, file;

  g_hash_table_foreach_remove (self->files, ends_in, (gpointer) suffix);
  g_hash_table_iter_init (&iter, other->files);
  while (g_hash_table_iter_next (&iter, &name, &file))
    if (g_str_has_suffix (name, suffix))
      test_disk_write (self, name, ((File *) file)->bytes);
}

#define TEST_TYPE_FOLDER (test_folder_get_type ())
G_DECLARE_FINAL_TYPE (TestFolder, test_folder, TEST, FOLDER, GObject)

struct _TestFolder
{
  GObject parent_instance;

  TestDisk *disk;
  int writes_left; /* or -1 for any number */
  gboolean is_dead;
};

static void test_folder_interface_init (PwFolderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TestFolder,
                               test_folder,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (PW_TYPE_FOLDER, test_folder_interface_init))

static gboolean
fail (GError **error, GFileError code)
{
  g_set_error_literal (error, G_FILE_ERROR, code, "A fault of the test's");
  return FALSE;
}

static gboolean
folder_lock_it (PwFolder *folder, GError **error)
{
  if (TEST_FOLDER (folder)->disk->is_absent || TEST_FOLDER (folder)->is_dead)
    return fail (error, G_FILE_ERROR_NOENT);

  g_mutex_lock (&folder_lock);
  return TRUE;
}

static void
folder_unlock (PwFolder *folder)
{
  g_mutex_unlock (&folder_lock);
}

static PwFileState
folder_get_state (PwFolder *folder, const char *name)
{
  const File *file = g_hash_table_lookup (TEST_FOLDER (folder)->disk->files, name);

  if (file == NULL)
    return (PwFileState){ 0 };
  return (PwFileState){ file->inode, g_bytes_get_size (file->bytes), file->modified, 0600 };
}

static GBytes *
folder_read (PwFolder *folder, const char *name)
{
  TEST_FOLDER (folder)->disk->n_read += folder_get_state (folder, name).size;
  return test_disk_read (TEST_FOLDER (folder)->disk, name);
}

/* Whether this write is the one that the instance dies in. */
static gboolean
dies (TestFolder *self)
{
  self->is_dead = self->writes_left >= 0 && self->writes_left-- == 0;
  return self->is_dead;
}

static gboolean
put (PwFolder *folder, const char *name, GBytes *bytes, gboolean appends, GError **error)
{
  TestFolder *self = TEST_FOLDER (folder);
  TestDisk *disk = self->disk;
  gsize size = g_bytes_get_size (bytes);
  File *file = g_hash_table_lookup (disk->files, name);
  GByteArray *contents;

  if (self->is_dead || (appends && file == NULL))
    return fail (error, G_FILE_ERROR_NOENT);
  if (disk->room >= 0 && (gsize) disk->room < size)
    return fail (error, G_FILE_ERROR_NOSPC);

  if (!appends)
    {
      g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);

      test_disk_write (disk, name, nothing);
      file = g_hash_table_lookup (disk->files, name);
    }
  if (dies (self))
    size = g_random_int_range (0, (int) size + 1);

  contents = g_bytes_unref_to_array (file->bytes);
  file->bytes = g_byte_array_free_to_bytes (
      g_byte_array_append (contents, g_bytes_get_data (bytes, NULL), size));
  file->modified = ++last_change;
  disk->room -= disk->room >= 0 ? (gssize) size : 0;
  disk->n_written += size;
  if (disk->on_write != NULL)
    disk->on_write (disk->data);
  return !self->is_dead || fail (error, G_FILE_ERROR_IO);
}

static gboolean
folder_write (PwFolder *folder, const char *name, GBytes *bytes, GError **error)
{
  return put (folder, name, bytes, FALSE, error);
}

static gboolean
folder_append (PwFolder *folder, const char *name, GBytes *bytes, GError **error)
{
  return put (folder, name, bytes, TRUE, error);
}

static gboolean
folder_rename (PwFolder *folder, const char *from, const char *to, GError **error)
{
  TestFolder *self = TEST_FOLDER (folder);
  gpointer name, file;

  if (self->is_dead || dies (self))
    return fail (error, G_FILE_ERROR_IO);

  g_assert_true (g_hash_table_steal_extended (self->disk->files, from, &name, &file));
  g_hash_table_insert (self->disk->files, g_strdup (to), file);
  g_free (name);
  return TRUE;
}

static void
folder_flush (PwFolder *folder, const char *name)
{
}

static void
test_folder_interface_init (PwFolderInterface *iface)
{
  iface->lock = folder_lock_it;
  iface->unlock = folder_unlock;
  iface->get_state = folder_get_state;
  iface->read = folder_read;
  iface->write = folder_write;
  iface->append = folder_append;
  iface->rename = folder_rename;
  iface->flush = folder_flush;
}

static void
test_folder_class_init (TestFolderClass *klass)
{
}

static void
test_folder_init (TestFolder *self)
{
  self->writes_left = -1;
}

PwFolder *
test_folder_new (TestDisk *disk)
{
  TestFolder *self = g_object_new (TEST_TYPE_FOLDER, NULL);

  self->disk = disk;
  return PW_FOLDER (self);
}

void
test_folder_kill_after (PwFolder *folder, int n_writes)
{
  TEST_FOLDER (folder)->writes_left = n_writes;
}

gboolean
test_folder_is_dead (PwFolder *folder)
{
  return TEST_FOLDER (folder)->is_dead;
}

/* Within one second the clock goes on from where it was, so that later changes stay later. */
void
test_set_clock (gint64 unix_time)
{
  if (unix_time != clock_now / G_USEC_PER_SEC)
    clock_now = unix_time * G_USEC_PER_SEC;
}

static gint64
read_clock (void)
{
  return clock_now++;
}

static guint
schedule (guint milliseconds, GSourceOnceFunc func, gpointer data)
{
  static guint last_id;

  timeouts = g_list_append (
      timeouts, g_memdup2 (&(Timeout){ ++last_id, milliseconds, func, data }, sizeof (Timeout)));
  return last_id;
}

static void
cancel (guint id)
{
  for (GList *link = timeouts; link != NULL; link = link->next)
    if (((Timeout *) link->data)->id == id)
      {
        g_free (link->data);
        timeouts = g_list_delete_link (timeouts, link);
        return;
      }
  g_assert_not_reached ();
}

gboolean
test_timer_fire (guint milliseconds)
{
  for (GList *link = timeouts; link != NULL; link = link->next)
    {
      Timeout timeout = *(Timeout *) link->data;

      if (timeout.milliseconds == milliseconds)
        {
          cancel (timeout.id);
          timeout.func (timeout.data);
          return TRUE;
        }
    }
  return FALSE;
}

static void
remove_source (guint id)
{
  g_source_remove (id);
}

const PwTimer test_running_timer = { read_clock, g_timeout_add_once, remove_source };
const PwTimer test_manual_timer = { read_clock, schedule, cancel };
