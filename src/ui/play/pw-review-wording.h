/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/coach/pw-review.h"
#include "ui/board/pw-scene.h"
#include "ui/play/pw-comment.h"

/* What a review says about the position that it shows, in words and on the board. */

/* Without @names_holes it points to the marks instead. */
PwComment pw_review_wording_comment (PwReview *review, gboolean names_holes);

/* Why there is no solution to go by, or NULL if there is one. */
const char *pw_review_wording_failure (const PwDiagnosis *diagnosis);

/* "Jump 12 of 27" */
char *pw_review_wording_status (PwReview *review);

PwMarks pw_review_wording_marks (PwReview *review);
