/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/packs/pw-pack.h"

#include <glib-object.h>

/* The place in the navigation that lists the levels of one chapter. */
#define PW_TYPE_CHAPTER_LISTING (pw_chapter_listing_get_type ())
G_DECLARE_FINAL_TYPE (PwChapterListing, pw_chapter_listing, PW, CHAPTER_LISTING, GObject)

PwChapterListing *pw_chapter_listing_new (const PwChapter *chapter);
const PwChapter *pw_chapter_listing_get_chapter (PwChapterListing *self);
