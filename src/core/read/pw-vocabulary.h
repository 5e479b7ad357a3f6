/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-tokens.h"

/* The few words of English and Turkish that tell the forms of a jump apart. */

typedef struct
{
  const char *spellings; /* folded, with spaces between */
  PwTokenKind kind;
  PwName direction;
  PwCounting counting;
} PwWord;

/* @word has been through pw_text_fold(). Any other word has an entry that says nothing. */
const PwWord *pw_vocabulary_look_up (const char *word);
