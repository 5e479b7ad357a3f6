/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-run-card.h"

#include "config.h"
#include "model/coach/pw-review.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/pw-awards.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-share-actions.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

/* On the window, which outlives the card when the language changes. */
#define ENTRY_KEY "run-card-entry"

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

  PwWindow *window;
};

G_DEFINE_FINAL_TYPE (PwRunCard, pw_run_card, GTK_TYPE_BOX)

static PwNamedRun *
get_entry (PwWindow *window)
{
  return g_object_get_data (G_OBJECT (window), ENTRY_KEY);
}

/* Takes @entry over. */
static void
set_entry (PwWindow *window, PwNamedRun *run)
{
  g_object_set_data_full (G_OBJECT (window), ENTRY_KEY, run, g_object_unref);
}

static void
keep_name (PwRunCard *self)
{
  PwNamedRun *run = get_entry (self->window);
  const char *name = gtk_editable_get_text (self->name_row);

  if (g_str_equal (name, pw_named_run_get_name (run)))
    return;

  run = pw_named_run_new (pw_named_run_get_shared (run), name);
  set_entry (self->window, run);
  pw_run_store_change_one (pw_window_get_run_store (self->window), PW_CHANGE_RENAME, run);
}

static void
on_race (PwRunCard *self)
{
  PwSavedGame saved = pw_named_run_set_up_race (get_entry (self->window));

  pw_window_set_up (self->window, PW_TABLE_GUEST, &saved);
}

static void
on_watch (PwRunCard *self)
{
  PwNamedRun *run = get_entry (self->window);
  PwGameState state = pw_named_run_set_up_puzzle (run).game;
  g_autoptr (PwReview) review = NULL;

  state.run = pw_named_run_get_shared (run)->run;
  state.n_played = state.run.n_jumps;
  review = pw_review_new (PW_REVIEW_WATCH, &state);
  pw_window_open_activity (self->window, review);
}

static void
on_remove (PwRunCard *self)
{
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();
  PwWindow *window = self->window;

  g_ptr_array_add (runs, g_object_ref (get_entry (window)));
  pw_window_close_dialog (window);
  pw_share_actions_remove (window, runs, _ ("Run removed"));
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

static GtkWidget *
build (PwWindow *window, gboolean is_kept)
{
  PwRunCard *self = g_object_new (PW_TYPE_RUN_CARD, NULL);
  PwNamedRun *run = get_entry (window);
  const PwSharedRun *shared = pw_named_run_get_shared (run);

  self->window = window;
  pw_thumbnail_set_position (self->picture, &shared->run.start, shared->target);
  pw_label_take_text (self->puzzle, pw_wording_puzzle (&shared->run.start, shared->daily));
  pw_awards_set (self->awards, pw_share_wording_stars (run), pw_named_run_is_crowned (run));
  pw_label_take_text (self->score, pw_share_wording_entry (run));

  gtk_widget_set_visible (self->remove_button, is_kept);
  gtk_widget_set_visible (self->name_list, is_kept);
  gtk_editable_set_text (self->name_row, pw_named_run_get_name (run));
  g_signal_connect_swapped (self->name_row, "changed", G_CALLBACK (keep_name), self);
  return GTK_WIDGET (self);
}

static GtkWidget *
build_for_kept_run (PwWindow *window)
{
  return build (window, TRUE);
}

static GtkWidget *
build_for_own_best (PwWindow *window)
{
  return build (window, FALSE);
}

void
pw_run_card_show (PwWindow *window, PwNamedRun *run)
{
  static const PwDialogSpec kept_run = { N_ ("Shared Run"), 360, -1, build_for_kept_run };
  static const PwDialogSpec own_best = { N_ ("Your Best"), 360, -1, build_for_own_best };
  PwNamedRun *kept = pw_run_store_find (pw_window_get_run_store (window), run);

  pw_window_close_dialog (window);
  set_entry (window, kept != NULL
                         ? g_object_ref (kept)
                         : pw_named_run_new (pw_named_run_get_shared (run), _ ("Your Best")));
  pw_window_show_dialog (window, kept != NULL ? &kept_run : &own_best);
}
