/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-journey-card.h"

#include "model/pw-signals.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/journey/pw-journey-wording.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwJourneyCard
{
  GtkBox parent_instance;

  PwProfile *profile;
  GtkWidget *picture;
  GtkWidget *caption;
  GtkWidget *title;
  GtkWidget *bar;
  GtkWidget *go_on;
};

G_DEFINE_FINAL_TYPE (PwJourneyCard, pw_journey_card, GTK_TYPE_BOX)

static void
refresh (PwJourneyCard *self)
{
  const PwLevel *next = pw_journey_find_next (self->profile);
  const PwLevel *last = &pw_pack_journey.levels[pw_pack_journey.n_levels - 1];
  const PwChapter *chapter = next != NULL ? next->chapter : NULL;
  PwJourneyProgress progress = pw_journey_count_progress (self->profile, chapter);
  PwTile tile = { 0 };

  pw_puzzle_tiles_describe_level (self->profile, next != NULL ? next : last, &tile);
  pw_thumbnail_set_position (PW_THUMBNAIL (self->picture), &tile.position, tile.goal);
  pw_label_take_text (
      self->caption,
      next != NULL ? g_strdup_printf (_ ("Chapter %d"), pw_chapter_get_number (chapter)) : NULL);
  gtk_label_set_label (GTK_LABEL (self->title), next != NULL
                                                    ? pw_journey_wording_text (chapter->title)
                                                    : _ ("Journey Complete!"));
  pw_progress_bar_take (self->bar, progress.n_passed / (double) progress.n_all,
                        g_strdup_printf (_ ("%d of %d done"), progress.n_passed, progress.n_all));
  gtk_widget_set_visible (self->go_on, next != NULL);
  gtk_button_set_label (GTK_BUTTON (self->go_on),
                        next == pw_pack_journey.levels ? _ ("Start") : _ ("Continue"));
  g_free (tile.detail);
}

static gboolean
pw_journey_card_grab_focus (GtkWidget *widget)
{
  GtkWidget *go_on = PW_JOURNEY_CARD (widget)->go_on;

  return gtk_widget_get_visible (go_on) && gtk_widget_grab_focus (go_on);
}

static void
pw_journey_card_class_init (PwJourneyCardClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = pw_journey_card_grab_focus;
}

static void
pw_journey_card_init (PwJourneyCard *self)
{
  GtkWidget *words;

  self->picture = pw_widget_add_css_classes (g_object_new (PW_TYPE_THUMBNAIL, NULL), "picture");
  self->caption = pw_text_new ("dim-label small");
  self->title = pw_text_new ("headline");
  self->bar = pw_progress_bar_new ();
  self->go_on =
      pw_widget_add_css_classes (pw_button_new (NULL, "win.next-level"), "suggested-action");

  words = pw_column_new (NULL, self->caption, self->title, self->bar, self->go_on, NULL);
  gtk_widget_set_halign (self->go_on, GTK_ALIGN_START);
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self), self->picture);
  gtk_box_append (GTK_BOX (self), words);
}

GtkWidget *
pw_journey_card_new (PwPage *page)
{
  PwJourneyCard *self = g_object_new (PW_TYPE_JOURNEY_CARD, NULL);

  self->profile = pw_page_get_profile (page);
  pw_signal_watch (page, "refreshed", refresh, self);
  pw_page_refresh_on (page, pw_profile_get_level_results (self->profile), "changed");
  return pw_widget_add_css_classes (GTK_WIDGET (self), "card next-card");
}
