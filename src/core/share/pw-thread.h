/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/share/pw-code.h"

#define PW_MAX_NAME_LENGTH 40
#define PW_MAX_BAD_CODES 10000

/* How a shared message begins, in every language. Its code is on its third line. */
#define PW_MESSAGE_OPENING "Pegwise · "

/* So many people can share one run in a text. */
#define PW_MAX_POSTERS 100

typedef enum
{
  PW_POSTING_CODE,    /* on its own, or in any text */
  PW_POSTING_MESSAGE, /* in a shared message */
  PW_POSTING_SIGNED,  /* in one that carries a nickname, which is then the poster's name */
} PwPosting;

typedef struct PwPoster PwPoster;

struct PwPoster
{
  char *name; /* "" only if the run has no other poster */
  PwPosting posting;
  PwPoster *next; /* another person who found the same run */
};

/* Only text is kept, since 16 MiB can hold nearly a million codes. */
typedef struct
{
  char *code; /* canonical */
  PwPoster poster;
  gboolean is_named_for_good; /* by a nickname, or from outside a quotation */
} PwPostedRun;

typedef struct
{
  PwCodeStatus status;
  int line;         /* from 1 */
  char excerpt[24]; /* how the code starts */
} PwBadCode;

typedef struct
{
  GPtrArray *runs;      /* PwPostedRun, in the text's order, each code once */
  GArray *bad;          /* PwBadCode, likewise, but at most PW_MAX_BAD_CODES */
  guint n_unlisted_bad; /* those beyond that */
  guint n_dropped;      /* runs that came before the last @max_runs */
} PwThread;

/* Finds every run code in @text, which comes from pw_text_decode(), in linear time. It keeps the
 * last @max_runs of them. */
PwThread *pw_thread_read (const char *text, guint max_runs);

/* The caller holds its board. */
PwSharedRun pw_posted_run_decode (const PwPostedRun *self);

void pw_thread_free (PwThread *self);
void pw_posted_run_free (PwPostedRun *self);

/* Any text as a name that cannot break a layout: one line of at most PW_MAX_NAME_LENGTH characters,
 * without controls, changes of direction or stacks of accents. */
char *pw_thread_clean_name (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwThread, pw_thread_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwPostedRun, pw_posted_run_free)
