/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/journey/pw-chapter-listing.h"
#include "ui/pw-page.h"

/* The levels of a PwChapterListing. None is locked, and one is next. */
#define PW_TYPE_CHAPTER_PAGE (pw_chapter_page_get_type ())
G_DECLARE_FINAL_TYPE (PwChapterPage, pw_chapter_page, PW, CHAPTER_PAGE, PwPage)
