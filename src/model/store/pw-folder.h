/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* The storage's access to the files of one folder. Tests hand in their own, to bring any fault.
 * Every call may be slow, errors are of G_FILE_ERROR, and all but flush() need the lock. */
#define PW_TYPE_FOLDER (pw_folder_get_type ())
G_DECLARE_INTERFACE (PwFolder, pw_folder, PW, FOLDER, GObject)

/* Changes whenever the file does. All zero if there is no such file. */
typedef struct
{
  guint64 inode;
  guint64 size;
  guint64 modified;
  guint64 mode;
} PwFileState;

struct _PwFolderInterface
{
  GTypeInterface parent_interface;

  /* Makes the folder if need be, and keeps other instances out of it. */
  gboolean (*lock) (PwFolder *self, GError **error);
  void (*unlock) (PwFolder *self);

  PwFileState (*get_state) (PwFolder *self, const char *name);

  /* NULL if it cannot be read. */
  GBytes *(*read) (PwFolder *self, const char *name);

  /* One that fails leaves no file, and none of @bytes, behind. */
  gboolean (*write) (PwFolder *self, const char *name, GBytes *bytes, GError **error);
  gboolean (*append) (PwFolder *self, const char *name, GBytes *bytes, GError **error);

  gboolean (*rename) (PwFolder *self, const char *from, const char *to, GError **error);

  /* Makes the file outlive a power cut. */
  void (*flush) (PwFolder *self, const char *name);
};

/* The real thing. */
PwFolder *pw_folder_new_on_disk (const char *path);
