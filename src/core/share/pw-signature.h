/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The nickname before the code of a shared message: “Ada”: `PEG1-…`. The quote marks let any name
 * come back as it was, and release 1.0 takes them off. */

/* Any text as a name that a message can carry: clean, and with nothing that would end the quotation
 * or pass for a code. */
char *pw_signature_clean (const char *nickname);

/* The last line of a shared message. @nickname is any text, and may be empty. */
char *pw_signature_print (const char *nickname, const char *code);

/* The nickname just before @code, looking back no further than @start. NULL if there is none. */
char *pw_signature_read (const char *start, const char *code);
