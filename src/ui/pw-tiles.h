/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* Lists and grids of pictured puzzles. Their tiles are filled again whenever the page is refreshed.
 */

typedef enum
{
  PW_TILES_ROWS,
  PW_TILES_CARDS,
  PW_TILES_LEVELS, /* cards with one short line under the picture */
  PW_TILES_DAYS,   /* seven across */
} PwTileStyle;

/* What one tile shows. It starts out as zeros, with no stars, and owns its texts. */
typedef struct
{
  char *title;
  char *detail;
  char *progress; /* beside a bar that is filled to @fraction, in a row */
  double fraction;
  char *spoken; /* instead of all the rest, if it is set */
  PwPosition position;
  PwHoles goal; /* a target or a pattern */
  guint place;  /* on a leaderboard, where it stands instead of a picture */
  int stars;
  gboolean has_avatar; /* made from the title, instead of a picture */
  gboolean is_crowned;
  gboolean is_passed;
  gboolean is_in_progress;
  gboolean is_current;
  gboolean is_tinted;
  gboolean is_closed;
} PwTile;

/* @item is the list's, or its text if that is a GtkStringObject. */
typedef void (*PwTileFunc) (PwPage *page, gpointer item);

typedef struct
{
  const char *icon;
  const char *label; /* marked for translation */
  PwTileFunc activate;
  gboolean (*is_shown) (PwPage *page, gpointer item); /* NULL for every row */
} PwTileButton;

typedef struct
{
  PwTileStyle style;
  void (*describe) (PwPage *page, gpointer item, PwTile *tile);
  PwTileFunc activate;
  const PwTileButton *buttons; /* for each row, up to one without an icon; or NULL */
} PwTileSpec;

/* Takes over @items. @name is marked for translation, or NULL if the caller names the list.
 * @spec must be static. */
GtkWidget *pw_tiles_new (gpointer page, gpointer items, const PwTileSpec *spec, const char *name);

/* By the layout and the size of the text. */
guint pw_tiles_count_cards_across (gpointer page);

/* Puts a long list in a scrolled window, which makes widgets only for what is near the view. */
GtkWidget *pw_tiles_scroll (GtkWidget *tiles);

/* The same for rows, with a page that stands in while there are none. Its texts are marked for
 * translation. */
GtkWidget *pw_tiles_scroll_or_tell (GtkWidget *tiles,
                                    const char *icon,
                                    const char *title,
                                    const char *description);

/* Makes @list hold @keys, and leaves its ends alone where they are the same, so that a view of it
 * keeps its place. */
void pw_string_list_update (GtkStringList *list, GPtrArray *keys);
