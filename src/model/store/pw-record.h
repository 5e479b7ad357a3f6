/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

/* Far past any clock, and no sum of two overflows. */
#define PW_HIGHEST_STAMP (G_MAXINT64 / 2)

/* One stored fact: a kind, an id and named fields. Once it is in a journal it never changes, so
 * threads can share it. A field that is missing is empty, or 0. */
typedef struct
{
  char *key;    /* the kind, a space and the id */
  gint64 stamp; /* higher for a later change; 0 for what came from an earlier release */
  gboolean is_removed;
  GString *fields; /* each "name=value" and a NUL */

  gpointer value; /* what its journal's reader made of it; NULL for a kind that it does not know */
  GDestroyNotify free_value;
  PwBoard *board; /* held for the value */
} PwRecord;

/* It starts with the fields of @base, which may be NULL, so that those of a later release last. */
PwRecord *pw_record_new (const char *kind, const char *id, const PwRecord *base);
PwRecord *pw_record_new_removal (const PwRecord *removed);

/* From a line of a file. NULL if it lacks an id or a stamp. */
PwRecord *pw_record_new_from_line (GStrv line);

/* From a line of version 1, whose fields go by their places. NULL unless it is of @kind, with as
 * many fields as @names has words. */
PwRecord *pw_record_new_from_places (GStrv line, const char *kind, const char *names);

PwRecord *pw_record_ref (PwRecord *self);
void pw_record_unref (PwRecord *self);
void pw_record_write (const PwRecord *self, GString *text);
gboolean pw_record_equal (const PwRecord *self, const PwRecord *other);

gboolean pw_record_is (const PwRecord *self, const char *kind);
const char *pw_record_get_id (const PwRecord *self);

/* Takes a copy of a plain struct as the record's value. */
void pw_record_set_value (PwRecord *self, gconstpointer value, gsize size);

void pw_record_set (PwRecord *self, const char *name, const char *text);
void pw_record_set_number (PwRecord *self, const char *name, gint64 number);
void pw_record_set_goal (PwRecord *self, PwGoal goal, const PwBoard *board);
void pw_record_set_jumps (PwRecord *self, const char *name, const PwRun *run);

/* The fields "puzzle", "daily", "challenge", "endless" and "level". */
void pw_record_set_puzzle (PwRecord *self, const PwPuzzle *puzzle);

/* The readers take any text, and say whether it made sense. */
const char *pw_record_get (const PwRecord *self, const char *name);
gboolean pw_record_read_number (const PwRecord *self, const char *name, gint64 *number);
gboolean pw_record_read_int (const PwRecord *self, const char *name, int min, int max, int *number);
gboolean pw_record_read_flag (const PwRecord *self, const char *name, gboolean *flag);
gboolean pw_record_read_day (const PwRecord *self, const char *name, int *day);

/* The record holds the puzzle's board from then on. The puzzle has no level if this release lacks
 * that one, or has another puzzle under its id. */
gboolean pw_record_read_puzzle (PwRecord *self, PwPuzzle *puzzle);
gboolean
pw_record_read_run (const PwRecord *self, const char *name, const PwPuzzle *puzzle, PwRun *run);

/* As many whole characters as fit: a name is no reason to lose its record. */
void pw_record_read_text (const PwRecord *self, const char *name, char *text, gsize size);

/* An array that owns its records, and a tree that does, by their keys. */
GPtrArray *pw_record_array_new (void);
GTree *pw_record_tree_new (void);
void pw_record_tree_insert (GTree *tree, PwRecord *record);

/* Those whose ids begin with @prefix, in the order of their ids, and without removals. */
GPtrArray *pw_record_tree_list (GTree *tree, const char *kind, const char *prefix);

#define PW_FOREACH_NODE(node, tree)                                                                \
  for (GTreeNode * (node) = g_tree_node_first (tree); (node) != NULL;                              \
       (node) = g_tree_node_next (node))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwRecord, pw_record_unref)
