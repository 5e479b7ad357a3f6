/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

/* Why a puzzle is lost, in a way that can be shown on the board. Every reason is a proof. */

typedef enum
{
  PW_REASON_NONE, /* no plain one was found, which says nothing about the verdict */
  PW_REASON_STRANDED,
  PW_REASON_NO_FINISHER,
} PwReasonKind;

typedef struct
{
  PwReasonKind kind;
  PwHoles pegs; /* those to blame */
} PwReason;

/* The plainest reason why the goal cannot be reached from the start of @puzzle. */
PwReason pw_reason_find (const PwPuzzle *puzzle, const PwBudget *budget);
