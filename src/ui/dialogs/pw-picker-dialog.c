/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/dialogs/pw-start-chooser.h"
#include "ui/dialogs/pw-tiles.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define PUZZLE_KEY "puzzle"
#define PICTURE_SIZE 96

#define PW_TYPE_PICKER (pw_picker_get_type ())
G_DECLARE_FINAL_TYPE (PwPicker, pw_picker, PW, PICKER, GtkBox)

struct _PwPicker
{
  GtkBox parent_instance;

  GtkWidget *back_button;
  AdwWindowTitle *title;
  GtkStack *pages;
  GtkWidget *list_page;
  AdwBin *tiles_bin;
  AdwBin *chooser_page;
  GtkWidget *games_button;

  PwAppModel *model;
  GtkWidget *chosen_tile;
};

G_DEFINE_FINAL_TYPE (PwPicker, pw_picker, GTK_TYPE_BOX)

static void
on_back (PwPicker *self)
{
  adw_window_title_set_title (self->title, _ ("Boards"));
  pw_stack_show_page (self->pages, self->list_page);
  gtk_widget_grab_focus (self->chosen_tile);
  gtk_widget_set_visible (self->back_button, FALSE);
}

static void
on_tile_clicked (PwPicker *self, GtkWidget *tile)
{
  const PwPuzzle *puzzle = g_object_get_data (G_OBJECT (tile), PUZZLE_KEY);
  GtkWidget *chooser = pw_start_chooser_new (self->model, puzzle);

  self->chosen_tile = tile;
  adw_bin_set_child (self->chooser_page, chooser);
  adw_window_title_set_title (self->title, pw_wording_board (puzzle->start.board));
  pw_stack_show_page (self->pages, GTK_WIDGET (self->chooser_page));
  gtk_widget_set_visible (self->back_button, TRUE);
  gtk_widget_grab_focus (chooser);
}

static void
pw_picker_class_init (PwPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/dialogs/pw-picker-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PwPicker, back_button);
  gtk_widget_class_bind_template_child (widget_class, PwPicker, title);
  gtk_widget_class_bind_template_child (widget_class, PwPicker, pages);
  gtk_widget_class_bind_template_child (widget_class, PwPicker, list_page);
  gtk_widget_class_bind_template_child (widget_class, PwPicker, tiles_bin);
  gtk_widget_class_bind_template_child (widget_class, PwPicker, chooser_page);
  gtk_widget_class_bind_template_child (widget_class, PwPicker, games_button);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
}

/* The last played of @games that began on the full board, or NULL. */
static const PwGameState *
find_game_on (GPtrArray *games, const PwBoard *board)
{
  for (guint i = 0; i < games->len; i++)
    {
      const PwSavedGame *saved = games->pdata[i];
      const PwPuzzle *puzzle = &saved->game.puzzle;

      if (puzzle->start.board == board && pw_position_vacancy (&puzzle->start) != PW_NO_HOLE
          && !puzzle->is_challenge && !saved->has_rival)
        return &saved->game;
    }
  return NULL;
}

static void
add_tile (PwPicker *self, GtkWidget *tiles, const PwBoard *board, const PwGameState *game)
{
  PwPuzzle puzzle = { pw_position_full (board, board->default_start) };
  PwPosition shown = game != NULL ? pw_game_state_position (game) : puzzle.start;
  GtkWidget *tile =
      pw_tiles_add (tiles, &shown, PW_NO_HOLE, pw_wording_board (board), PICTURE_SIZE);

  if (game != NULL)
    {
      puzzle = game->puzzle;
      pw_tile_mark_in_progress (tile, pw_wording_board (board));
    }
  g_object_set_data_full (G_OBJECT (tile), PUZZLE_KEY, g_memdup2 (&puzzle, sizeof puzzle), g_free);
  g_signal_connect_swapped (tile, "clicked", G_CALLBACK (on_tile_clicked), self);
}

static void
add_tiles (PwPicker *self, GtkWidget *tiles, GPtrArray *games, gboolean featured)
{
  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_get (i);

      if (board->rules == PW_RULES_CLASSIC && board->is_featured == featured)
        add_tile (self, tiles, board, find_game_on (games, board));
    }
}

static void
pw_picker_init (PwPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
build (gpointer model)
{
  PwPicker *self = g_object_new (PW_TYPE_PICKER, NULL);
  g_autoptr (GPtrArray) games =
      pw_saved_games_list_in_progress (pw_profile_get_games (pw_app_model_get_profile (model)));
  GtkWidget *tiles = pw_tiles_new ();

  self->model = model;
  adw_bin_set_child (self->tiles_bin, tiles);
  add_tiles (self, tiles, games, TRUE);
  add_tiles (self, tiles, games, FALSE);
  gtk_widget_set_visible (self->games_button, games->len > 0);
  return GTK_WIDGET (self);
}

const PwDialogSpec pw_picker_dialog = { N_ ("Boards"), 500, 600, build };
