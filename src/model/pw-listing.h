/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib-object.h>

/* A place in the navigation that has no state of its own: it lists what the profile holds. */
#define PW_TYPE_LISTING (pw_listing_get_type ())
G_DECLARE_FINAL_TYPE (PwListing, pw_listing, PW, LISTING, GObject)

typedef enum
{
  PW_LISTING_PUZZLES, /* the home of the others */
  PW_LISTING_JOURNEY,
  PW_LISTING_BOARDS,
  PW_LISTING_CHALLENGES,
  PW_LISTING_GAMES,
  PW_LISTING_MY_PUZZLES,
  PW_LISTING_NEW_PUZZLE,
  PW_LISTING_REAL_BOARDS,
  PW_LISTING_FRIENDS,
  PW_LISTING_ARCHIVE,
  PW_LISTING_STATISTICS,
  PW_N_LISTINGS
} PwListingKind;

PwListing *pw_listing_new (PwListingKind kind);
PwListingKind pw_listing_get_kind (PwListing *self);
