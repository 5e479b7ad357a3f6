/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Each target defines this. It aborts when @data breaks a promise of the parser, and returns
 * whether the parser made something of it. */
gboolean fuzz_read (const guint8 *data, gsize size);
