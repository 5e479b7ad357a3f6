/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-script.h"

/* Every script that @text may be among its words, as an array of PwScript: one for each spelling
 * that it has, with and without numbers before its moves. Each doubts the jumps of the others. */
GPtrArray *pw_scripts_read (const char *text, gboolean hashes_number);

/* Whether it has so much that is written like jumps that a fault in them is worth telling. */
gboolean pw_script_is_evident (const PwScript *self);
