/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/companion/pw-real-boards-page.h"

#include "model/companion/pw-companion.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwRealBoardsPage
{
  PwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PwRealBoardsPage, pw_real_boards_page, PW_TYPE_PAGE)

/* The two that most people own come first. */
static GtkStringList *
list_boards (void)
{
  static const char *const commonest[] = { "english", "triangle-15", NULL };
  g_autoptr (GtkStringList) all = pw_puzzle_tiles_list_boards (PW_RULES_CLASSIC);
  GtkStringList *ids = gtk_string_list_new (commonest);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (all)); i++)
    if (!g_strv_contains (commonest, gtk_string_list_get_string (all, i)))
      gtk_string_list_append (ids, gtk_string_list_get_string (all, i));
  return ids;
}

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwBoard *board = pw_board_lookup (id);

  tile->position = pw_position_full (board, board->default_start);
  tile->title = g_strdup (pw_wording_board (board));
  tile->detail = g_strdup_printf (ngettext ("%d hole", "%d holes", board->n_holes), board->n_holes);
}

static void
choose (PwPage *page, gpointer id)
{
  pw_companion_open_board (pw_page_get_model (page), pw_board_lookup (id));
}

static void
pw_real_boards_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_CARDS, describe, choose };
  GtkBox *column = pw_page_add_column (page);
  GtkWidget *tiles = pw_tiles_new (page, list_boards (), &spec, N_ ("Boards"));

  pw_translation_bind (page, "title", N_ ("Solve My Board"));
  gtk_box_append (column, pw_section_title_new (N_ ("Which board is on your table?")));
  gtk_box_append (column, tiles);
  pw_page_set_first_focus (page, tiles);
}

static void
pw_real_boards_page_class_init (PwRealBoardsPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_real_boards_page_build;
}

static void
pw_real_boards_page_init (PwRealBoardsPage *self)
{
}
