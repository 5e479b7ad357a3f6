/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-record.h"

/* What one journal holds, and how two records with one key are reconciled. The functions run on
 * any thread. */
typedef struct
{
  const char *name;
  int version;

  /* Sets the value of a record whose kind it knows. Returns FALSE if that makes no sense. */
  gboolean (*read) (PwRecord *record);

  /* Negative if @one is to be kept in place of @other. Where this is NULL or gives 0, the later
   * change is kept. */
  int (*compare) (const PwRecord *one, const PwRecord *other);

  /* The files in which release 1.0 kept these things. They are read, and never written. */
  const char *earlier_files[4];

  /* Adds to @records what the @lines of @file, which is of an older @version, hold. Returns FALSE
   * if some made no sense. */
  gboolean (*upgrade) (const char *file, int version, GPtrArray *lines, GPtrArray *records);

  /* How many removals are remembered, so that an older copy cannot undo them. */
  guint max_removals;

  /* It is small, is kept elsewhere too, and is written whole so that a full disk shows. */
  gboolean is_mirror;
} PwJournalFormat;

/* Puts @record into @tree, unless the one that is there is to be kept. Of two that are as good it
 * takes the new one. Returns whether that changed anything. */
gboolean pw_journal_format_merge (const PwJournalFormat *self, GTree *tree, PwRecord *record);

typedef enum
{
  PW_TROUBLE_DISK_FULL = 1 << 0,
  PW_TROUBLE_CANNOT_WRITE = 1 << 1,
  PW_TROUBLE_DAMAGED = 1 << 2,    /* a file is kept as it was, and what could be was recovered */
  PW_TROUBLE_NEWER = 1 << 3,      /* a journal is left alone, and changes to it are not saved */
  PW_TROUBLE_UNREADABLE = 1 << 4, /* a file is left alone */
} PwTroubles;

/* Merges the records of a file into @tree, and returns what was wrong with it. @version is the
 * newest that the file may have, stands in for a header that is lost, and is set to the file's. */
PwTroubles pw_journal_format_read (const PwJournalFormat *self,
                                   const char *file,
                                   GBytes *bytes,
                                   GTree *tree,
                                   int *version,
                                   guint *n_lines);

/* @records as a batch of lines, which with @has_header is a whole file. */
GBytes *pw_journal_format_write (const PwJournalFormat *self, GTree *records, gboolean has_header);
