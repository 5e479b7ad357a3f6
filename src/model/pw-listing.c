/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/pw-listing.h"

struct _PwListing
{
  GObject parent_instance;

  PwListingKind kind;
};

G_DEFINE_FINAL_TYPE (PwListing, pw_listing, G_TYPE_OBJECT)

static void
pw_listing_class_init (PwListingClass *klass)
{
}

static void
pw_listing_init (PwListing *self)
{
}

PwListing *
pw_listing_new (PwListingKind kind)
{
  PwListing *self = g_object_new (PW_TYPE_LISTING, NULL);

  self->kind = kind;
  return self;
}

PwListingKind
pw_listing_get_kind (PwListing *self)
{
  return self->kind;
}
