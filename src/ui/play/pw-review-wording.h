/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/coach/pw-review.h"
#include "ui/board/pw-scene.h"

/* What a review says about the position that it shows, in words and on the board. */

/* Either may be NULL. */
typedef struct
{
  char *title;
  char *text;
} PwComment;

static inline void
pw_comment_clear (PwComment *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->text, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PwComment, pw_comment_clear)

/* Without @names_holes it points to the marks instead. */
PwComment pw_review_wording_comment (PwReview *review, gboolean names_holes);

/* "Jump 12 of 27" */
char *pw_review_wording_status (PwReview *review);

PwMarks pw_review_wording_marks (PwReview *review);
