/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-folder.h"
#include "model/store/pw-timer.h"

/* A folder in memory that instances can share, and a timer that waits to be told. With them a test
 * brings any fault at once. */

typedef struct
{
  GHashTable *files; /* by name */
  gboolean is_absent;
  gssize room;     /* the bytes that can still be written, or -1 for any number */
  gsize n_written; /* bytes, so far */
  gsize n_read;
  void (*on_write) (gpointer data); /* may be NULL */
  gpointer data;
} TestDisk;

TestDisk *test_disk_new (void);
TestDisk *test_disk_copy (TestDisk *self);
void test_disk_free (TestDisk *self);

/* Reading gives NULL if there is no such file; writing NULL removes it. */
GBytes *test_disk_read (TestDisk *self, const char *name);
void test_disk_write (TestDisk *self, const char *name, GBytes *bytes);

/* Makes the files whose names end in @suffix what they are on @other. */
void test_disk_restore (TestDisk *self, TestDisk *other, const char *suffix);

/* One instance's way to the disk. */
PwFolder *test_folder_new (TestDisk *disk);

/* The instance dies in the middle of its next write but so many: nothing more of it reaches the
 * disk. */
void test_folder_kill_after (PwFolder *folder, int n_writes);
gboolean test_folder_is_dead (PwFolder *folder);

/* Sets the clock of both timers, and leaves it to the model to notice. It ticks as it is read. */
void test_set_clock (gint64 unix_time);
extern const PwTimer test_running_timer;
extern const PwTimer test_manual_timer;

/* Runs what test_manual_timer was asked to run in so many milliseconds, and says if there was any.
 */
gboolean test_timer_fire (guint milliseconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestDisk, test_disk_free)
