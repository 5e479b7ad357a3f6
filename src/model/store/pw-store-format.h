/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The text of a stored file (docs/storage.md): a header, then batches of lines of tab-separated
 * fields. Every line has its own checksum, so damage costs only the lines that it touches. */

typedef struct
{
  int version;      /* 0 if the header is lost */
  GPtrArray *lines; /* the sound ones, each a GStrv in one block */
  gboolean is_damaged;
} PwStoreText;

PwStoreText pw_store_text_read (GBytes *bytes);
void pw_store_text_clear (PwStoreText *self);

void pw_store_text_add_header (GString *text, const char *name, int version);
void pw_store_text_add_line (GString *text, const char *const *fields);

/* Ends a batch of so many lines. */
void pw_store_text_add_end (GString *text, guint n_lines);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PwStoreText, pw_store_text_clear)
