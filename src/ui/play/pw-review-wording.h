/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/coach/pw-review.h"

/* Where the run went wrong, or NULL if it did not or that is not known. */
const PwTurningPoint *pw_review_wording_get_mistake (PwReview *review);

/* What there is to say at the position in view. Without @names_holes it speaks of the arrows. */
char *pw_review_wording_comment (PwReview *review, gboolean names_holes);
