/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/make/pw-new-puzzle-page.h"

#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwNewPuzzlePage
{
  PwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PwNewPuzzlePage, pw_new_puzzle_page, PW_TYPE_PAGE)

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  tile->position.board = pw_board_lookup (id);
  tile->title = g_strdup (pw_wording_board (tile->position.board));
}

/* The editor takes this page's place, so that the way back does not lead through it. */
static void
begin (PwPage *page, gpointer id)
{
  PwAppModel *model = pw_page_get_model (page);

  pw_editor_clear (pw_app_model_get_editor (model), pw_board_lookup (id));
  pw_navigation_pop (pw_app_model_get_navigation (model));
  pw_app_model_edit (model, NULL);
}

static GtkWidget *
add_group (PwPage *page, GtkBox *column, PwRules rules, const char *title)
{
  static const PwTileSpec spec = { PW_TILES_CARDS, describe, begin };
  GtkWidget *tiles = pw_tiles_new (page, pw_puzzle_tiles_list_boards (rules), &spec, title);

  gtk_box_append (column, pw_section_title_new (title));
  gtk_box_append (column, tiles);
  return tiles;
}

static void
pw_new_puzzle_page_build (PwPage *page)
{
  GtkBox *column = pw_page_add_column (page);

  pw_translation_bind (page, "title", N_ ("New Puzzle"));
  pw_page_set_first_focus (page, add_group (page, column, PW_RULES_HOP, N_ ("Peg Hop")));
  add_group (page, column, PW_RULES_CLASSIC, N_ ("Classic"));
}

static void
pw_new_puzzle_page_class_init (PwNewPuzzlePageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_new_puzzle_page_build;
}

static void
pw_new_puzzle_page_init (PwNewPuzzlePage *self)
{
}
