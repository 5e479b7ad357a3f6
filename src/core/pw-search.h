/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

/* What every search, classic or Peg Hop, has in common. */

typedef enum
{
  PW_VERDICT_UNKNOWN,  /* the budget ended first */
  PW_VERDICT_WINNABLE, /* shown by a solution */
  PW_VERDICT_LOST,     /* proven */
} PwVerdict;

/* The best run that a search found. It is always legal, but the best possible only if proven. */
typedef struct
{
  PwRun run;
  gboolean proven;
} PwBest;

/* The core has no clock, so the caller says when to give up. A search asks every few milliseconds,
 * perhaps from several threads. A NULL budget never ends. */
typedef struct
{
  gboolean (*is_spent) (gpointer data);
  gpointer data;
} PwBudget;

static inline gboolean
pw_budget_is_spent (const PwBudget *budget)
{
  return budget != NULL && budget->is_spent (budget->data);
}
