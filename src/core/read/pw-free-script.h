/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-script.h"

/* Finds the holes of one @spelling among any words. @tokens are PwToken, cut from @text. */
PwScript *pw_free_script_read (const char *text, GArray *tokens, PwSpelling spelling);
