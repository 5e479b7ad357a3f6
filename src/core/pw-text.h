/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* No input may be longer, in bytes. */
#define PW_MAX_INPUT_SIZE ((gsize) 16 * 1024 * 1024)

/* Turns a file's bytes into UTF-8 with "\n" line ends, less byte-order marks and terminal colours.
 * UTF-16 and Windows-1254 are read because release 1.0 read them. A stray byte becomes U+FFFD. */
char *pw_text_decode (const void *data, gsize size);

/* The small letter without its accent, so that "İ", "ı" and "I" are all "i". */
gunichar pw_text_fold (gunichar c);

/* Whether the character at @at is in @set. The end of a text is in none. */
gboolean pw_text_is_one_of (const char *at, const char *set);

/* The line of the byte at @offset, from 1. */
int pw_text_find_line (const char *text, gsize offset);

/* The start of @text, of at most @max_chars characters and safe to quote in a message. */
char *pw_text_excerpt (const char *text, gssize length, int max_chars);

/* A tree whose keys are texts. A stranger's text could make a hash table quadratic. */
GTree *pw_text_tree_new (GDestroyNotify free_key, GDestroyNotify free_value);
