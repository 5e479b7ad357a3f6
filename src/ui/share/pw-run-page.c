/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/share/pw-run-page.h"

#include "model/pw-assistance.h"
#include "model/pw-signals.h"
#include "ui/pw-awards.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-run-removal.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

struct _PwRunPage
{
  PwBoardPage parent_instance;

  PwNamedRun *run; /* under its latest name */
  gboolean is_kept;
  GtkWidget *awards;
  GtkWidget *score;
  GtkWidget *advice;
  GtkWidget *mine_first_button;
  GtkWidget *race_button;
};

G_DEFINE_FINAL_TYPE (PwRunPage, pw_run_page, PW_TYPE_BOARD_PAGE)

static PwRunStore *
get_run_store (PwRunPage *self)
{
  return pw_profile_get_run_store (pw_page_get_profile (self));
}

static gboolean
is_spoiler (PwRunPage *self)
{
  return pw_assistance_is_spoiler (pw_page_get_profile (self), pw_named_run_get_puzzle (self->run));
}

static const char *
word_advice (PwRunPage *self)
{
  if (is_spoiler (self))
    return _ ("A race shows you this run’s moves. Watching it is help, and costs today’s crown.");
  return pw_named_run_is_in_par (self->run)
             ? _ ("That is par, the fewest moves possible: a run to match, not to beat.")
             : NULL;
}

static void
pw_run_page_refresh (PwPage *page)
{
  PwRunPage *self = PW_RUN_PAGE (page);

  pw_page_take_text (self, "subtitle", pw_wording_puzzle (pw_named_run_get_puzzle (self->run)));
  pw_awards_set (PW_AWARDS (self->awards), pw_share_wording_stars (self->run),
                 pw_named_run_is_crowned (self->run));
  pw_label_take_text (self->score, pw_share_wording_run (self->run));
  pw_label_take_text (self->advice, g_strdup (word_advice (self)));
  gtk_widget_set_visible (self->mine_first_button, is_spoiler (self));
  pw_widget_set_css_class (self->race_button, "suggested-action", !is_spoiler (self));
  pw_board_page_set_marks (self, (PwMarks){ 0 });
}

static void
keep_name (PwRunPage *self, GtkEditable *entry)
{
  g_autoptr (PwNamedRun) renamed =
      pw_named_run_new (pw_named_run_get_shared (self->run), gtk_editable_get_text (entry));

  g_set_object (&self->run, renamed);
  pw_run_store_change_one (get_run_store (self), PW_CHANGE_RENAME, renamed);
}

static void
race (GtkWidget *widget, const char *action, GVariant *unused)
{
  PwRunPage *self = PW_RUN_PAGE (widget);
  PwSavedGame game = pw_named_run_new_race (self->run);

  game.rival.is_own_best = !self->is_kept;
  pw_app_model_race (pw_page_get_model (self), &game);
}

static void
watch (GtkWidget *widget, const char *action, GVariant *unused)
{
  const PwSharedRun *shared = pw_named_run_get_shared (PW_RUN_PAGE (widget)->run);
  PwGameState state = pw_game_state_new_for_run (&shared->puzzle, &shared->run);

  pw_app_model_review (pw_page_get_model (widget), PW_REVIEW_WATCH, &state);
}

static void
remove_run (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();

  g_ptr_array_add (runs, g_object_ref (PW_RUN_PAGE (widget)->run));
  pw_run_removal_begin (PW_PAGE (widget), runs, _ ("Run removed"));
}

static void
add_name_entry (PwRunPage *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", pw_named_run_get_name (self->run),
                                   "width-chars", 6, "hexpand", TRUE, NULL);

  pw_translation_bind (entry, "placeholder-text", N_ ("Whose run is it?"));
  pw_translation_bind (entry, PW_ACCESSIBLE_LABEL, N_ ("Whose run is it?"));
  pw_signal_watch (entry, "changed", keep_name, self);
  pw_signal_watch (entry, "activate", gtk_widget_grab_focus, self);
  pw_board_page_add_controls (
      self,
      pw_row_new (NULL, entry,
                  pw_icon_button_new ("user-trash-symbolic", N_ ("Remove This Run"), "run.remove"),
                  NULL),
      NULL);
}

static void
pw_run_page_build (PwPage *page)
{
  PwRunPage *self = PW_RUN_PAGE (page);
  PwNamedRun *kept = pw_run_store_find (get_run_store (self), pw_page_get_activity (self));
  PwGameState start = pw_game_state_new (pw_named_run_get_puzzle (pw_page_get_activity (self)));
  g_autoptr (PwGame) game = pw_game_new (&start);

  self->is_kept = kept != NULL;
  self->run = g_object_ref (kept != NULL ? kept : pw_page_get_activity (self));
  pw_translation_bind (self, "title", self->is_kept ? N_ ("Shared Run") : N_ ("Your Best"));
  pw_board_view_set_game (pw_board_page_get_board (self), game, PW_BOARD_MODE_WATCH);

  self->awards = pw_board_page_add_note (
      self, pw_widget_add_css_classes (pw_awards_new (PW_NO_STARS, FALSE), "large"));
  gtk_widget_set_halign (self->awards, GTK_ALIGN_CENTER);
  self->score = pw_board_page_add_note (self, pw_label_new (NULL, "heading"));
  gtk_widget_set_vexpand (self->score, TRUE);
  self->advice = pw_board_page_add_note (self, pw_label_new (NULL, "small"));
  if (self->is_kept)
    add_name_entry (self);
  self->mine_first_button = pw_widget_add_css_classes (
      pw_button_new (N_ ("Play Mine First"), "win.today"), "suggested-action");
  self->race_button = pw_button_new (N_ ("Race This Run"), "run.race");
  pw_board_page_add_controls (self, self->mine_first_button, NULL);
  pw_board_page_add_controls (self, self->race_button, pw_button_new (N_ ("Watch"), "run.watch"));
  pw_page_refresh_on (self, pw_profile_get_today (pw_page_get_profile (self)), "turned");
  pw_page_refresh_on (self, pw_profile_get_results (pw_page_get_profile (self)), "changed");
}

static gboolean
pw_run_page_grab_focus (GtkWidget *widget)
{
  PwRunPage *self = PW_RUN_PAGE (widget);

  return gtk_widget_grab_focus (is_spoiler (self) ? self->mine_first_button : self->race_button);
}

static void
pw_run_page_finalize (GObject *object)
{
  g_object_unref (PW_RUN_PAGE (object)->run);

  G_OBJECT_CLASS (pw_run_page_parent_class)->finalize (object);
}

static void
pw_run_page_class_init (PwRunPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_run_page_finalize;
  PW_PAGE_CLASS (klass)->build = pw_run_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_run_page_refresh;
  widget_class->grab_focus = pw_run_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "run.race", NULL, race);
  gtk_widget_class_install_action (widget_class, "run.watch", NULL, watch);
  gtk_widget_class_install_action (widget_class, "run.remove", NULL, remove_run);
}

static void
pw_run_page_init (PwRunPage *self)
{
}
