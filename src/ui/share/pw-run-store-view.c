/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-run-store-view.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/pw-row-list.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 52

struct _PwRunStoreView
{
  GtkBox parent_instance;

  GtkWidget *empty_page;
  GtkWidget *paste_button;
  GtkWidget *list_page;
  GtkScrolledWindow *scroller;

  GtkWidget *list;
  PwAppModel *model;
  PwRunStore *run_store; /* kept alive by the list */
};

G_DEFINE_FINAL_TYPE (PwRunStoreView, pw_run_store_view, GTK_TYPE_BOX)

static GtkWidget *
new_picture (void)
{
  return g_object_new (PW_TYPE_THUMBNAIL, "content-width", PICTURE_SIZE, "content-height",
                       PICTURE_SIZE, NULL);
}

static void
fill_row (gpointer owner, const PwListRow *row, gpointer best)
{
  const PwPuzzle *puzzle = pw_named_run_get_puzzle (best);
  g_autofree char *count = pw_share_wording_count (
      pw_run_store_count_runs (PW_RUN_STORE_VIEW (owner)->run_store, puzzle));
  g_autofree char *score = pw_wording_score (pw_named_run_get_score (best));
  PwPhrases detail = pw_phrases_new (" · ");

  pw_phrases_add (&detail, "%s", count);
  if (pw_named_run_has_jumps (best))
    /* Translators: %s is a score, such as “3 pegs left, 24 moves”. */
    pw_phrases_add (&detail, _ ("best: %s"), score);

  pw_thumbnail_set_position (PW_THUMBNAIL (row->lead), &puzzle->start, PW_NO_HOLE);
  pw_label_take_text (row->title, pw_wording_puzzle (puzzle));
  pw_label_take_text (row->detail, pw_phrases_finish (&detail));
}

static void
open_leaderboard (gpointer owner, gpointer best)
{
  pw_app_model_open_leaderboard (PW_RUN_STORE_VIEW (owner)->model, best);
}

static void
refresh (PwRunStoreView *self)
{
  gboolean is_empty = g_list_model_get_n_items (G_LIST_MODEL (self->run_store)) == 0;

  gtk_widget_set_visible (self->empty_page, is_empty);
  gtk_widget_set_visible (self->list_page, !is_empty);
}

static gboolean
pw_run_store_view_grab_focus (GtkWidget *widget)
{
  PwRunStoreView *self = PW_RUN_STORE_VIEW (widget);

  return pw_row_list_grab_focus (self->list) || gtk_widget_grab_focus (self->paste_button);
}

static void
pw_run_store_view_class_init (PwRunStoreViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = pw_run_store_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/share/pw-run-store-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PwRunStoreView, empty_page);
  gtk_widget_class_bind_template_child (widget_class, PwRunStoreView, paste_button);
  gtk_widget_class_bind_template_child (widget_class, PwRunStoreView, list_page);
  gtk_widget_class_bind_template_child (widget_class, PwRunStoreView, scroller);
}

static void
pw_run_store_view_init (PwRunStoreView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pw_run_store_view_new (PwAppModel *model, gpointer run_store)
{
  static const PwRowListFuncs funcs = { new_picture, fill_row, open_leaderboard };
  PwRunStoreView *self = g_object_new (PW_TYPE_RUN_STORE_VIEW, NULL);

  self->model = model;
  self->run_store = run_store;
  self->list = pw_row_list_new (self->scroller, run_store, &funcs, self);
  pw_widget_set_label (self->list, _ ("Leaderboards"));

  pw_signal_watch (run_store, "items-changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

const char *
pw_run_store_view_get_title (gpointer run_store)
{
  return _ ("Leaderboards");
}
