/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The name in the text from @start to @end, which stands before a code on its line. @is_label tells
 * whether a colon follows it. */
char *
pw_thread_find_name (const char *start, const char *end, gboolean follows_code, gboolean *is_label);

/* Whether @name is written as "Ada" or "Ada Lovelace" is, and not as "mine" or "Second try". */
gboolean pw_thread_is_capitalised (const char *name);
