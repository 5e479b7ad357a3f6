/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/friends/pw-duel-card.h"

#include "ui/friends/pw-friend-wording.h"
#include "ui/pw-awards.h"
#include "ui/pw-compat.h"
#include "ui/pw-widgets.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *box;
  GtkWidget *name;
  GtkWidget *awards;
  GtkWidget *score;
} Side;

struct _PwDuelCard
{
  GtkBox parent_instance;

  GtkWidget *verdict;
  Side own;
  Side other;
};

G_DEFINE_FINAL_TYPE (PwDuelCard, pw_duel_card, GTK_TYPE_BOX)

static GtkWidget *
build_side (Side *side)
{
  side->name = pw_widget_add_css_classes (
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL), "heading");
  side->awards = pw_awards_new (PW_NO_STARS, FALSE);
  side->score = pw_label_new (NULL, "small");
  side->box = pw_column_new ("side", side->name, side->awards, side->score, NULL);
  gtk_widget_set_halign (side->awards, GTK_ALIGN_CENTER);
  return side->box;
}

static void
show_side (const Side *side, const char *name, PwNamedRun *run, gboolean has_won)
{
  gtk_label_set_label (GTK_LABEL (side->name), name);
  pw_awards_set (PW_AWARDS (side->awards), pw_share_wording_stars (run),
                 pw_named_run_is_crowned (run));
  pw_label_take_text (side->score, pw_share_wording_run (run));
  pw_widget_set_css_class (side->box, "winner", has_won);
}

/* The focus goes to the page's buttons, past the news. */
static void
announce_verdict (PwDuelCard *self)
{
  pw_compat_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->verdict)));
}

static void
pw_duel_card_class_init (PwDuelCardClass *klass)
{
}

static void
pw_duel_card_init (PwDuelCard *self)
{
  GtkWidget *sides = pw_row_new (NULL, build_side (&self->own), build_side (&self->other), NULL);

  self->verdict = pw_label_new (NULL, "heading");
  gtk_box_set_homogeneous (GTK_BOX (sides), TRUE);
  gtk_box_append (GTK_BOX (self), self->verdict);
  gtk_box_append (GTK_BOX (self), sides);
  g_signal_connect_after (self, "map", G_CALLBACK (announce_verdict), NULL);
}

GtkWidget *
pw_duel_card_new (void)
{
  return pw_widget_add_css_classes (
      g_object_new (PW_TYPE_DUEL_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL),
      "card duel-card");
}

void
pw_duel_card_show (PwDuelCard *self, const PwDuel *duel, PwNamedRun *run)
{
  const char *name = pw_named_run_get_name (run);
  g_autoptr (PwNamedRun) own = NULL;

  pw_label_take_text (self->verdict, pw_friend_wording_verdict (duel, run));
  gtk_widget_set_visible (GTK_WIDGET (self), duel->own != NULL);
  if (duel->own == NULL)
    return;

  own = pw_named_run_new_for_result (duel->own);
  show_side (&self->own, _ ("You"), own, duel->outcome == PW_DUEL_WON);
  show_side (&self->other, *name != '\0' ? name : _ ("This Run"), run,
             duel->outcome == PW_DUEL_LOST);
}
