/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-reading-error.h"

/* The holes that a text names in one spelling, and how each stands to the one before. Which of them
 * make jumps is left to a board: see pw-replay.h. */

typedef enum
{
  PW_JOINT_NONE,  /* a line or a sentence ends between them */
  PW_JOINT_COMMA, /* a comma stands between them, and no word that tells */
  PW_JOINT_LOOSE, /* not even that */
  PW_JOINT_DIRECTION,
  PW_JOINT_TO,
  PW_JOINT_OVER,
  PW_JOINT_TO_OR_OVER,
} PwJoint;

/* How surely a joint is part of a jump, and not of a remark. */
typedef enum
{
  PW_WEIGHT_WEAK,    /* it is if it could be a jump */
  PW_WEIGHT_STRONG,  /* it is written as a jump, but among words */
  PW_WEIGHT_CERTAIN, /* it can be nothing else */
} PwWeight;

/* A hole, or a direction. */
typedef struct
{
  PwName name;
  gsize start; /* in bytes */
  gsize end;
  PwJoint joint;
  PwWeight weight;
  gboolean needs_partner; /* it has no words around it, or a dash before it */
  gboolean leads_nowhere; /* no hole follows the dash or the "to" after it */
  gboolean is_aside;      /* its line has words, and no certain jump */
} PwMark;

typedef struct
{
  PwSpelling spelling;
  gboolean is_plain; /* each jump is from and to, and nothing else */
  GArray *marks;     /* PwMark, with a zeroed one after the last */

  PwReadingError error; /* what is wrong with the text after the marks, if anything */
  PwReadingError doubt; /* the same, where a won game would show it to be a remark */
  int n_strong;         /* the joints that are not weak */
  const PwMark *proof;  /* the start of the first jump that no prose would hold, or NULL */
} PwScript;

PwScript *pw_script_new (PwSpelling spelling);
void pw_script_free (PwScript *self);

static inline gboolean
pw_mark_is_bound (const PwMark *self)
{
  return self->joint >= PW_JOINT_DIRECTION;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwScript, pw_script_free)
