/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-run-card.h"

#include "config.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/pw-awards.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-run-removal.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

struct _PwRunCard
{
  GtkBox parent_instance;

  GtkWidget *remove_button;
  PwThumbnail *picture;
  GtkLabel *puzzle;
  PwAwards *awards;
  GtkLabel *score;
  GtkWidget *name_list;
  GtkEditable *name_row;
  GtkWidget *race_button;

  PwAppModel *model;
  PwNamedRun *run;
};

G_DEFINE_FINAL_TYPE (PwRunCard, pw_run_card, GTK_TYPE_BOX)

static PwRunStore *
get_run_store (PwAppModel *model)
{
  return pw_profile_get_run_store (pw_app_model_get_profile (model));
}

static void
keep_name (PwRunCard *self)
{
  g_autoptr (PwNamedRun) renamed = pw_named_run_new (pw_named_run_get_shared (self->run),
                                                     gtk_editable_get_text (self->name_row));

  g_set_object (&self->run, renamed);
  pw_run_store_change_one (get_run_store (self->model), PW_CHANGE_RENAME, renamed);
}

static void
on_race (PwRunCard *self)
{
  PwSavedGame race = pw_named_run_new_race (self->run);

  pw_app_model_race (self->model, &race);
}

static void
on_watch (PwRunCard *self)
{
  const PwSharedRun *shared = pw_named_run_get_shared (self->run);
  PwGameState state = pw_game_state_new_for_run (&shared->puzzle, &shared->run);

  pw_app_model_review (self->model, PW_REVIEW_WATCH, &state);
}

static void
on_remove (PwRunCard *self)
{
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();
  PwPresenter *presenter = pw_presenter_for (self);
  PwRunStore *store = get_run_store (self->model);

  g_ptr_array_add (runs, g_object_ref (self->run));
  pw_presenter_close_dialog (presenter);
  pw_run_removal_begin (presenter, store, runs, _ ("Run removed"));
}

static void
pw_run_card_finalize (GObject *object)
{
  g_object_unref (PW_RUN_CARD (object)->run);

  G_OBJECT_CLASS (pw_run_card_parent_class)->finalize (object);
}

static void
focus_race_button (PwRunCard *self)
{
  gtk_widget_grab_focus (self->race_button);
}

static void
pw_run_card_class_init (PwRunCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_run_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/share/pw-run-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PwRunCard, remove_button);
  gtk_widget_class_bind_template_child (widget_class, PwRunCard, picture);
  gtk_widget_class_bind_template_child (widget_class, PwRunCard, puzzle);
  gtk_widget_class_bind_template_child (widget_class, PwRunCard, awards);
  gtk_widget_class_bind_template_child (widget_class, PwRunCard, score);
  gtk_widget_class_bind_template_child (widget_class, PwRunCard, name_list);
  gtk_widget_class_bind_template_child (widget_class, PwRunCard, name_row);
  gtk_widget_class_bind_template_child (widget_class, PwRunCard, race_button);
  gtk_widget_class_bind_template_callback (widget_class, focus_race_button);
  gtk_widget_class_bind_template_callback (widget_class, on_race);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_watch);
}

static void
pw_run_card_init (PwRunCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static PwNamedRun *
find_kept (PwAppModel *model)
{
  return pw_run_store_find (get_run_store (model), pw_app_model_get_chosen_run (model));
}

static GtkWidget *
build (gpointer model)
{
  PwRunCard *self = g_object_new (PW_TYPE_RUN_CARD, NULL);
  PwNamedRun *kept = find_kept (model);
  const PwSharedRun *shared = pw_named_run_get_shared (pw_app_model_get_chosen_run (model));
  PwNamedRun *run = kept != NULL ? g_object_ref (kept) : pw_named_run_new (shared, _ ("Your Best"));

  self->model = model;
  self->run = run;
  pw_thumbnail_set_position (self->picture, &shared->run.start,
                             pw_goal_get_target (shared->puzzle.goal));
  pw_label_take_text (self->puzzle, pw_wording_puzzle (&shared->puzzle));
  pw_awards_set (self->awards, pw_share_wording_stars (run), pw_named_run_is_crowned (run));
  pw_label_take_text (self->score, pw_share_wording_run (run));

  gtk_widget_set_visible (self->remove_button, kept != NULL);
  gtk_widget_set_visible (self->name_list, kept != NULL);
  gtk_editable_set_text (self->name_row, pw_named_run_get_name (run));
  g_signal_connect_swapped (self->name_row, "changed", G_CALLBACK (keep_name), self);
  return GTK_WIDGET (self);
}

void
pw_run_card_show (PwPresenter *presenter, PwAppModel *model)
{
  static const PwDialogSpec kept_run = { N_ ("Shared Run"), 360, -1, build };
  static const PwDialogSpec own_best = { N_ ("Your Best"), 360, -1, build };

  pw_presenter_show_dialog (presenter, find_kept (model) != NULL ? &kept_run : &own_best, model);
}
