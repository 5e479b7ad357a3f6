/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/journey/pw-chapter-listing.h"

struct _PwChapterListing
{
  GObject parent_instance;

  const PwChapter *chapter;
};

G_DEFINE_FINAL_TYPE (PwChapterListing, pw_chapter_listing, G_TYPE_OBJECT)

static void
pw_chapter_listing_class_init (PwChapterListingClass *klass)
{
}

static void
pw_chapter_listing_init (PwChapterListing *self)
{
}

PwChapterListing *
pw_chapter_listing_new (const PwChapter *chapter)
{
  PwChapterListing *self = g_object_new (PW_TYPE_CHAPTER_LISTING, NULL);

  self->chapter = chapter;
  return self;
}

const PwChapter *
pw_chapter_listing_get_chapter (PwChapterListing *self)
{
  return self->chapter;
}
