/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/coach/pw-review.h"

#include <gtk/gtk.h>

/* A card with a bar for each jump of a review's run, to scrub through. Under it are the ways to the
 * moments that matter, and to the chapter to practise. */
#define PW_TYPE_REVIEW_TIMELINE (pw_review_timeline_get_type ())
G_DECLARE_FINAL_TYPE (PwReviewTimeline, pw_review_timeline, PW, REVIEW_TIMELINE, GtkBox)

PwReviewTimeline *pw_review_timeline_new (PwReview *review);

/* A compact one has no caption, and no card around it. */
void pw_review_timeline_refresh (PwReviewTimeline *self, gboolean is_compact);
