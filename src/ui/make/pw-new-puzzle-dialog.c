/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/pw-dialogs.h"
#include "ui/dialogs/pw-tiles.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define BOARD_KEY "board"
#define PICTURE_SIZE 84

static void
on_clicked (GtkWidget *tile, PwAppModel *model)
{
  pw_editor_clear (pw_app_model_get_editor (model), g_object_get_data (G_OBJECT (tile), BOARD_KEY));
  pw_app_model_edit (model, NULL);
}

static AdwPreferencesGroup *
new_group (PwAppModel *model, PwRules rules, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkWidget *tiles = pw_tiles_new ();

  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == rules)
      {
        PwPosition empty = { .board = pw_board_get (i) };
        GtkWidget *tile =
            pw_tiles_add (tiles, &empty, PW_NO_HOLE, pw_wording_board (empty.board), PICTURE_SIZE);

        g_object_set_data (G_OBJECT (tile), BOARD_KEY, (gpointer) empty.board);
        g_signal_connect (tile, "clicked", G_CALLBACK (on_clicked), model);
      }

  adw_preferences_group_add (group, tiles);
  return group;
}

static GtkWidget *
build (gpointer model)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  adw_preferences_page_add (page, new_group (model, PW_RULES_HOP, _ ("Peg Hop")));
  adw_preferences_page_add (page, new_group (model, PW_RULES_CLASSIC, _ ("Classic")));
  return pw_dialog_frame_new (GTK_WIDGET (page));
}

const PwDialogSpec pw_new_puzzle_dialog = { N_ ("New Puzzle"), 560, 640, build };
