/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-review.h"
#include "model/pw-app-model.h"

#include <gtk/gtk.h>

/* Steps, scrubs and plays through a PwReview. */
#define PW_TYPE_REVIEW_VIEW (pw_review_view_get_type ())
G_DECLARE_FINAL_TYPE (PwReviewView, pw_review_view, PW, REVIEW_VIEW, GtkBox)

GtkWidget *pw_review_view_new (PwAppModel *model, gpointer review);
const char *pw_review_view_get_title (gpointer review);
