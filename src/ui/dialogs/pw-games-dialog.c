/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-thumbnail.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/pw-row-list.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 52
#define MARGIN 12

#define PW_TYPE_GAME_ITEM (pw_game_item_get_type ())
G_DECLARE_FINAL_TYPE (PwGameItem, pw_game_item, PW, GAME_ITEM, GObject)

struct _PwGameItem
{
  GObject parent_instance;

  PwSavedGame saved;
};

G_DEFINE_FINAL_TYPE (PwGameItem, pw_game_item, G_TYPE_OBJECT)

static void
pw_game_item_class_init (PwGameItemClass *klass)
{
}

static void
pw_game_item_init (PwGameItem *self)
{
}

static GtkWidget *
new_picture (void)
{
  return g_object_new (PW_TYPE_THUMBNAIL, "content-width", PICTURE_SIZE, "content-height",
                       PICTURE_SIZE, NULL);
}

static char *
word_detail (const PwSavedGame *saved)
{
  PwScore score = pw_game_state_score (&saved->game);
  g_autofree char *standing = pw_wording_score (&score);
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, "%s", standing);
  if (saved->has_rival)
    pw_phrases_add (&phrases, "%s", *saved->rival.name != '\0' ? saved->rival.name : _ ("Ghost"));
  return pw_phrases_finish (&phrases);
}

static char *
word_title (const PwSavedGame *saved)
{
  g_autofree char *name = pw_wording_puzzle (&saved->game.puzzle);

  return g_strjoin (" · ", *saved->title != '\0' ? saved->title : name,
                    saved->has_rival ? _ ("Race") : NULL, NULL);
}

static void
fill_row (gpointer model, const PwListRow *row, gpointer item)
{
  const PwSavedGame *saved = &PW_GAME_ITEM (item)->saved;
  PwPosition position = pw_game_state_position (&saved->game);

  pw_thumbnail_set_position (PW_THUMBNAIL (row->lead), &position,
                             pw_goal_get_target (saved->game.goal));
  pw_label_take_text (row->title, word_title (saved));
  pw_label_take_text (row->detail, word_detail (saved));
}

static void
resume (gpointer model, gpointer item)
{
  pw_app_model_resume_game (model, &PW_GAME_ITEM (item)->saved);
}

static GListStore *
list_games (PwAppModel *model)
{
  g_autoptr (GPtrArray) games =
      pw_saved_games_list_in_progress (pw_profile_get_games (pw_app_model_get_profile (model)));
  GListStore *items = g_list_store_new (PW_TYPE_GAME_ITEM);

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (PwGameItem) item = g_object_new (PW_TYPE_GAME_ITEM, NULL);

      item->saved = *(PwSavedGame *) games->pdata[i];
      g_list_store_append (items, item);
    }
  return items;
}

static GtkWidget *
build (gpointer model)
{
  static const PwRowListFuncs funcs = { new_picture, fill_row, resume };
  g_autoptr (GListModel) items = G_LIST_MODEL (list_games (model));
  GtkWidget *scroller;
  GtkWidget *list;

  if (g_list_model_get_n_items (items) == 0)
    return pw_dialog_frame_new (
        g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "media-playback-start-symbolic", "title",
                      _ ("No Games in Progress"), "description",
                      _ ("Games that you leave unfinished wait here"), NULL));

  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "margin-start", MARGIN, "margin-end", MARGIN,
                           "margin-top", MARGIN / 2, "margin-bottom", MARGIN, NULL);
  list = pw_row_list_new (GTK_SCROLLED_WINDOW (scroller), items, &funcs, model);
  pw_widget_set_label (list, _ ("In Progress"));
  g_signal_connect (list, "map", G_CALLBACK (pw_row_list_grab_focus), NULL);
  return pw_dialog_frame_new (scroller);
}

const PwDialogSpec pw_games_dialog = { N_ ("In Progress"), 440, 600, build };
