/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* Another instance holds the lock for moments, unless it has been stopped. */
#define LOCK_PATIENCE (2 * G_TIME_SPAN_SECOND)

#define NANOSECONDS G_GUINT64_CONSTANT (1000000000)

G_DEFINE_INTERFACE (PwFolder, pw_folder, G_TYPE_OBJECT)

static void
pw_folder_default_init (PwFolderInterface *iface)
{
}

#define PW_TYPE_DISK_FOLDER (pw_disk_folder_get_type ())
G_DECLARE_FINAL_TYPE (PwDiskFolder, pw_disk_folder, PW, DISK_FOLDER, GObject)

struct _PwDiskFolder
{
  GObject parent_instance;

  char *path;
  int lock_fd;
};

static void pw_disk_folder_interface_init (PwFolderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PwDiskFolder,
                               pw_disk_folder,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (PW_TYPE_FOLDER,
                                                      pw_disk_folder_interface_init))

static char *
locate (PwFolder *folder, const char *name)
{
  return g_build_filename (PW_DISK_FOLDER (folder)->path, name, NULL);
}

static gboolean
check (gssize result, GError **error)
{
  int code = errno;

  if (result < 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return result >= 0;
}

static void
pw_disk_folder_unlock (PwFolder *folder)
{
  g_close (PW_DISK_FOLDER (folder)->lock_fd, NULL);
}

static gboolean
pw_disk_folder_lock (PwFolder *folder, GError **error)
{
  PwDiskFolder *self = PW_DISK_FOLDER (folder);
  gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE;

  if (!check (g_mkdir_with_parents (self->path, 0700), error))
    return FALSE;

  self->lock_fd = g_open (self->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (!check (self->lock_fd, error))
    return FALSE;

  /* Any other error is a file system without locks, where we go on without one. */
  while (flock (self->lock_fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      if (g_get_monotonic_time () > deadline)
        {
          check (-1, error);
          pw_disk_folder_unlock (folder);
          return FALSE;
        }
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  return TRUE;
}

static PwFileState
pw_disk_folder_get_state (PwFolder *folder, const char *name)
{
  g_autofree char *path = locate (folder, name);
  GStatBuf info;

  /* A link that leads nowhere is a file that cannot be read, and not one that is missing. */
  if (g_stat (path, &info) != 0 && g_lstat (path, &info) != 0)
    return (PwFileState){ 0 };
  return (PwFileState){ info.st_ino, info.st_size,
                        info.st_mtim.tv_sec * NANOSECONDS + info.st_mtim.tv_nsec, info.st_mode };
}

static GBytes *
pw_disk_folder_read (PwFolder *folder, const char *name)
{
  g_autofree char *path = locate (folder, name);
  char *data;
  gsize size;

  return g_file_get_contents (path, &data, &size, NULL) ? g_bytes_new_take (data, size) : NULL;
}

static gboolean
pw_disk_folder_write (PwFolder *folder, const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = locate (folder, name);
  gboolean is_written;

  /* A killed app may have left a longer file, which GLib before 2.78 would not cut short. */
  g_unlink (path);
  is_written = g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                         (gssize) g_bytes_get_size (bytes),
                                         G_FILE_SET_CONTENTS_NONE, 0600, error);
  if (!is_written)
    g_unlink (path);
  return is_written;
}

static gboolean
pw_disk_folder_append (PwFolder *folder, const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = locate (folder, name);
  int fd = g_open (path, O_WRONLY | O_APPEND | O_CLOEXEC, 0);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize done = 0;
  off_t end;

  if (!check (fd, error))
    return FALSE;

  end = lseek (fd, 0, SEEK_END);
  for (gssize n; done < size && check (n = write (fd, data + done, size - done), error);)
    done += n;

  /* If this fails too, the next reading finds the broken line and mends the file. */
  if (done > 0 && done < size)
    check (ftruncate (fd, end), NULL);
  g_close (fd, NULL);
  return done == size;
}

static gboolean
pw_disk_folder_rename (PwFolder *folder, const char *from, const char *to, GError **error)
{
  g_autofree char *from_path = locate (folder, from);
  g_autofree char *to_path = locate (folder, to);

  return check (g_rename (from_path, to_path), error);
}

static void
flush_path (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  if (fd < 0)
    return;

  g_fsync (fd);
  g_close (fd, NULL);
}

/* A file's name is on the disk only once its folder is. */
static void
pw_disk_folder_flush (PwFolder *folder, const char *name)
{
  g_autofree char *path = locate (folder, name);

  flush_path (path);
  flush_path (PW_DISK_FOLDER (folder)->path);
}

static void
pw_disk_folder_interface_init (PwFolderInterface *iface)
{
  iface->lock = pw_disk_folder_lock;
  iface->unlock = pw_disk_folder_unlock;
  iface->get_state = pw_disk_folder_get_state;
  iface->read = pw_disk_folder_read;
  iface->write = pw_disk_folder_write;
  iface->append = pw_disk_folder_append;
  iface->rename = pw_disk_folder_rename;
  iface->flush = pw_disk_folder_flush;
}

static void
pw_disk_folder_finalize (GObject *object)
{
  g_free (PW_DISK_FOLDER (object)->path);

  G_OBJECT_CLASS (pw_disk_folder_parent_class)->finalize (object);
}

static void
pw_disk_folder_class_init (PwDiskFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_disk_folder_finalize;
}

static void
pw_disk_folder_init (PwDiskFolder *self)
{
}

PwFolder *
pw_folder_new_on_disk (const char *path)
{
  PwDiskFolder *self = g_object_new (PW_TYPE_DISK_FOLDER, NULL);

  self->path = g_strdup (path);
  return PW_FOLDER (self);
}
