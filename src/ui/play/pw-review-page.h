/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/play/pw-board-page.h"

/* Steps, scrubs and plays through a PwReview. */
#define PW_TYPE_REVIEW_PAGE (pw_review_page_get_type ())
G_DECLARE_FINAL_TYPE (PwReviewPage, pw_review_page, PW, REVIEW_PAGE, PwBoardPage)
