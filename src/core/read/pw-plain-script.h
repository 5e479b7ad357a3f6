/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-script.h"

/* Reads a text by the grammar of release 1.0, whose meaning is promised: jumps such as d2-d4 and
 * little else. Returns NULL where that would take numbered moves for comments. */
PwScript *pw_plain_script_read (const char *text);
