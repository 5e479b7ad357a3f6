/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/share/pw-code.h"

/* Finds run codes in text, through all that chat programs and mailers do to them. */

typedef struct
{
  const char *start; /* in the text */
  const char *end;
  PwCodeStatus status;
  char spelling[PW_CODE_MAX_LENGTH + 1]; /* less escapes and invisible characters */
  PwSharedRun shared;                    /* if it is valid; the caller holds its board */
} PwFoundCode;

/* Finds the first code at or after @text, which is valid UTF-8. Going on from each code's end
 * takes time linear in the text. */
gboolean pw_code_finder_next (const char *text, PwFoundCode *found);
