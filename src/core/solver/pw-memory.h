/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Zeroed memory for a table that is read all over. It is freed with g_free(). */
gpointer pw_memory_new_table (gsize n_items, gsize item_size);

/* The same, with every page mapped beforehand, for threads that will fill it. A page that is read
 * before it is written is mapped twice, and the second time halts them all. */
gpointer pw_memory_new_mapped_table (gsize n_items, gsize item_size);
