/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/make/pw-new-puzzle-page.h"

#include "model/make/pw-draft.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwNewPuzzlePage
{
  PwPage parent_instance;

  PwBoard *seeds[PW_N_GRIDS];
};

G_DEFINE_FINAL_TYPE (PwNewPuzzlePage, pw_new_puzzle_page, PW_TYPE_PAGE)

/* The editor takes this page's place, so that the way back does not lead through it. */
static void
begin (PwPage *page, const PwBoard *board, PwTool tool)
{
  PwAppModel *model = pw_page_get_model (page);

  pw_editor_clear (pw_app_model_get_editor (model), board);
  pw_editor_set_tool (pw_app_model_get_editor (model), tool);
  pw_navigation_pop (pw_app_model_get_navigation (model));
  pw_app_model_edit (model, NULL);
}

static void
describe_board (PwPage *page, gpointer id, PwTile *tile)
{
  tile->position.board = pw_board_lookup (id);
  tile->title = g_strdup (pw_wording_board (tile->position.board));
}

static void
begin_on_board (PwPage *page, gpointer id)
{
  begin (page, pw_board_lookup (id), PW_TOOL_PEGS);
}

static const PwBoard *
get_seed (PwPage *page, const char *grid_id)
{
  PwGrid grid = PW_GRID_SQUARE;

  pw_grid_lookup (grid_id, &grid);
  return PW_NEW_PUZZLE_PAGE (page)->seeds[grid];
}

static void
describe_grid (PwPage *page, gpointer id, PwTile *tile)
{
  static const char *const names[] = {
    [PW_GRID_SQUARE] = N_ ("Square Grid"),
    [PW_GRID_HEX] = N_ ("Hexagonal Grid"),
    [PW_GRID_DIAGONAL] = N_ ("Square Grid with Diagonals"),
  };

  tile->position.board = get_seed (page, id);
  tile->title = g_strdup (_ (names[tile->position.board->grid]));
}

static void
begin_on_grid (PwPage *page, gpointer id)
{
  begin (page, get_seed (page, id), PW_TOOL_HOLES);
}

static GtkWidget *
add_group (PwPage *page,
           GtkBox *column,
           GtkStringList *ids,
           const PwTileSpec *spec,
           const char *title)
{
  GtkWidget *tiles = pw_tiles_new (page, ids, spec, title);

  gtk_box_append (column, pw_section_title_new (title));
  gtk_box_append (column, tiles);
  return tiles;
}

static void
pw_new_puzzle_page_build (PwPage *page)
{
  static const PwTileSpec grid_tiles = { PW_TILES_CARDS, describe_grid, begin_on_grid };
  static const PwTileSpec board_tiles = { PW_TILES_CARDS, describe_board, begin_on_board };
  GtkBox *column = pw_page_add_column (page);
  GtkStringList *grids = gtk_string_list_new (NULL);

  for (PwGrid grid = 0; grid < PW_N_GRIDS; grid++)
    {
      PW_NEW_PUZZLE_PAGE (page)->seeds[grid] = pw_draft_new_seed (grid);
      gtk_string_list_append (grids, pw_grid_get_id (grid));
    }

  pw_translation_bind (page, "title", N_ ("New Puzzle"));
  pw_page_set_first_focus (page,
                           add_group (page, column, grids, &grid_tiles, N_ ("Your Own Shape")));
  add_group (page, column, pw_puzzle_tiles_list_boards (PW_RULES_HOP), &board_tiles,
             N_ ("Peg Hop"));
  add_group (page, column, pw_puzzle_tiles_list_boards (PW_RULES_CLASSIC), &board_tiles,
             N_ ("Classic"));
}

static void
pw_new_puzzle_page_finalize (GObject *object)
{
  for (PwGrid grid = 0; grid < PW_N_GRIDS; grid++)
    pw_board_unref (PW_NEW_PUZZLE_PAGE (object)->seeds[grid]);

  G_OBJECT_CLASS (pw_new_puzzle_page_parent_class)->finalize (object);
}

static void
pw_new_puzzle_page_class_init (PwNewPuzzlePageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_new_puzzle_page_finalize;
  PW_PAGE_CLASS (klass)->build = pw_new_puzzle_page_build;
}

static void
pw_new_puzzle_page_init (PwNewPuzzlePage *self)
{
}
