/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-review-timeline.h"

#include "model/pw-signals.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PwReviewTimeline
{
  GtkBox parent_instance;

  PwReview *review;
  GtkWidget *caption;
  GtkWidget *bars; /* one for each jump, under the scrubber */
  GtkWidget *scrubber;
  GtkWidget *moments;
  GtkWidget *reason_button;
  GtkWidget *ending_button;
  GtkWidget *chapter_button;
};

G_DEFINE_FINAL_TYPE (PwReviewTimeline, pw_review_timeline, GTK_TYPE_BOX)

static gboolean
on_scrubbed (PwReviewTimeline *self, GtkScrollType scroll, double value)
{
  pw_review_seek (self->review, (int) lround (CLAMP (value, 0, PW_MAX_RUN_JUMPS)));
  return GDK_EVENT_STOP;
}

static void
go_to_moment (GtkWidget *widget, const char *action, GVariant *unused)
{
  PwReview *review = PW_REVIEW_TIMELINE (widget)->review;
  const PwDiagnosis *mistake = pw_review_get_mistake (review);

  if (mistake == NULL)
    return;

  if (g_str_equal (action, "timeline.ending"))
    pw_review_play_ending (review);
  else if (g_str_equal (action, "timeline.reason"))
    pw_review_seek (review, mistake->first_plain);
  else
    pw_review_seek (review, mistake->turning_point.last_winnable);
}

/* So that the arrow keys step through the game. */
static gboolean
pw_review_timeline_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PW_REVIEW_TIMELINE (widget)->scrubber);
}

static void
pw_review_timeline_dispose (GObject *object)
{
  g_clear_object (&PW_REVIEW_TIMELINE (object)->review);

  G_OBJECT_CLASS (pw_review_timeline_parent_class)->dispose (object);
}

static void
pw_review_timeline_class_init (PwReviewTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pw_review_timeline_dispose;
  widget_class->grab_focus = pw_review_timeline_grab_focus;

  gtk_widget_class_install_action (widget_class, "timeline.mistake", NULL, go_to_moment);
  gtk_widget_class_install_action (widget_class, "timeline.reason", NULL, go_to_moment);
  gtk_widget_class_install_action (widget_class, "timeline.ending", NULL, go_to_moment);
}

static GtkWidget *
make_moment (const char *message, const char *action, const char *css_classes)
{
  GtkWidget *button = pw_button_new (message, action);

  gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (button)), GTK_ALIGN_CENTER);
  return pw_widget_add_css_classes (button, css_classes);
}

static void
pw_review_timeline_init (PwReviewTimeline *self)
{
  GtkWidget *track = pw_widget_add_css_classes (gtk_overlay_new (), "timeline");

  self->caption = pw_text_new ("heading");
  self->bars = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  self->scrubber = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1);
  gtk_range_set_increments (GTK_RANGE (self->scrubber), 1, 5);
  gtk_overlay_set_child (GTK_OVERLAY (track), self->bars);
  gtk_overlay_add_overlay (GTK_OVERLAY (track), self->scrubber);
  pw_translation_bind (self->scrubber, PW_ACCESSIBLE_LABEL, N_ ("Jumps Played"));
  pw_signal_watch (self->scrubber, "change-value", on_scrubbed, self);

  self->reason_button = make_moment (N_ ("The Reason"), "timeline.reason", "flat plain");
  self->ending_button = make_moment (NULL, "timeline.ending", "flat");
  self->moments =
      pw_row_new ("moments", make_moment (N_ ("The Mistake"), "timeline.mistake", "flat fatal"),
                  self->reason_button, self->ending_button, NULL);
  self->chapter_button = pw_widget_add_css_classes (pw_button_new (NULL, NULL), "flat link-like");

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  pw_widget_add_css_classes (GTK_WIDGET (self), "timeline-card");
  gtk_box_append (GTK_BOX (self), self->caption);
  gtk_box_append (GTK_BOX (self), track);
  gtk_box_append (GTK_BOX (self), self->moments);
  gtk_box_append (GTK_BOX (self), self->chapter_button);
}

PwReviewTimeline *
pw_review_timeline_new (PwReview *review)
{
  PwReviewTimeline *self = g_object_new (PW_TYPE_REVIEW_TIMELINE, NULL);

  self->review = g_object_ref (review);
  return self;
}

static gboolean
is_joined (PwReviewTimeline *self, const PwRun *run, int jump)
{
  return pw_review_goes_by_moves (self->review) && jump < run->n_jumps
         && pw_run_continues_move (run, jump);
}

/* Green as far as all is known to be well or a solution has been followed, red for a jump that is
 * proven to lose, and orange for the one after which a reason shows. */
static void
show_bars (PwReviewTimeline *self, const PwRun *run, const PwDiagnosis *mistake)
{
  int n_jumps = run->n_jumps;
  const PwDiagnosis *diagnosis = pw_review_get_diagnosis (self->review);
  int n_sound = diagnosis != NULL && diagnosis->turning_point.last_winnable >= 0 ? n_jumps : 0;
  GtkWidget *bar = gtk_widget_get_first_child (self->bars);

  if (mistake != NULL)
    n_sound = mistake->turning_point.last_winnable;
  else if (pw_review_is_followed (self->review))
    n_sound = pw_game_get_state (pw_review_get_game (self->review))->n_played;
  for (int i = 0; i < n_jumps || bar != NULL; i++, bar = gtk_widget_get_next_sibling (bar))
    {
      if (bar == NULL)
        gtk_box_append (GTK_BOX (self->bars), bar = adw_bin_new ());
      gtk_widget_set_visible (bar, i < n_jumps);
      pw_widget_set_css_class (bar, "joins-previous", is_joined (self, run, i));
      pw_widget_set_css_class (bar, "joins-next", is_joined (self, run, i + 1));
      pw_widget_set_css_class (bar, "sound", i < n_sound);
      pw_widget_set_css_class (bar, "fatal",
                               mistake != NULL && mistake->turning_point.exact && i == n_sound);
      pw_widget_set_css_class (bar, "plain", mistake != NULL && i == mistake->first_plain - 1);
    }
}

static void
show_chapter (PwReviewTimeline *self, const PwChapter *chapter)
{
  g_autofree char *label = NULL;

  gtk_widget_set_visible (self->chapter_button, chapter != NULL);
  if (chapter == NULL)
    return;

  /* Translators: %s is the title of a chapter. */
  label = g_strdup_printf (_ ("Practise this: Journey, “%s”"),
                           g_dpgettext2 (NULL, "level", chapter->title));
  gtk_button_set_label (GTK_BUTTON (self->chapter_button), label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->chapter_button), "s", chapter->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->chapter_button), "win.chapter");
}

static char *
word_caption (const PwDiagnosis *mistake)
{
  int n_sound = mistake->turning_point.last_winnable;

  if (n_sound == 0)
    return g_strdup (_ ("Jump by jump"));
  return g_strdup_printf (ngettext ("On course for %d jump", "On course for %d jumps", n_sound),
                          n_sound);
}

void
pw_review_timeline_refresh (PwReviewTimeline *self, gboolean is_compact)
{
  const PwGameState *state = pw_game_get_state (pw_review_get_game (self->review));
  const PwDiagnosis *mistake = pw_review_get_mistake (self->review);

  pw_widget_set_css_class (self, "card", !is_compact);
  gtk_range_set_range (GTK_RANGE (self->scrubber), 0, MAX (state->run.n_jumps, 1));
  gtk_range_set_value (GTK_RANGE (self->scrubber), state->n_played);
  show_bars (self, &state->run, mistake);
  show_chapter (self, mistake != NULL ? mistake->chapter : NULL);
  pw_label_take_text (self->caption,
                      mistake != NULL && !is_compact ? word_caption (mistake) : NULL);

  gtk_widget_set_visible (self->moments, mistake != NULL);
  if (mistake == NULL)
    return;

  gtk_widget_set_visible (self->reason_button, mistake->first_plain > 0);
  gtk_widget_set_visible (self->ending_button, mistake->has_ending);
  gtk_button_set_label (GTK_BUTTON (self->ending_button),
                        mistake->ending.proven ? _ ("Best Ending") : _ ("An Ending"));
}
