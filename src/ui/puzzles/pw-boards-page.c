/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-boards-page.h"

#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-menu-button.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwBoardsPage
{
  PwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PwBoardsPage, pw_boards_page, PW_TYPE_PAGE)

static void
pw_boards_page_build (PwPage *page)
{
  GtkWidget *tiles = pw_tiles_new (page, pw_puzzle_tiles_list_boards (PW_RULES_CLASSIC),
                                   &pw_board_tiles, N_ ("Boards"));

  pw_translation_bind (page, "title", N_ ("Boards"));
  pw_page_set_body (page, pw_tiles_scroll (tiles));
  pw_page_add_footer (page, pw_menu_button_new (NULL, N_ ("Remix a New Shape"), "shape-menu"));
  pw_page_set_first_focus (page, tiles);
}

static void
pw_boards_page_class_init (PwBoardsPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_boards_page_build;
}

static void
pw_boards_page_init (PwBoardsPage *self)
{
}
