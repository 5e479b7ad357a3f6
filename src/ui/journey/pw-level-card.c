/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-level-card.h"

#include "ui/pw-widgets.h"

struct _PwLevelCard
{
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkWidget *title;
  GtkWidget *package;
  GtkWidget *par;
  GtkWidget *text;
  GtkWidget *plan;
  GtkWidget *bar;
  GtkWidget *progress;
  GtkWidget *demand;
  GtkWidget *rewind;
};

G_DEFINE_FINAL_TYPE (PwLevelCard, pw_level_card, GTK_TYPE_BOX)

static void
show_bar (PwLevelCard *self, const PwGuidance *guidance)
{
  GtkWidget *piece = gtk_widget_get_first_child (self->bar);

  for (int i = 0; i < guidance->n_packages || piece != NULL; i++)
    {
      if (piece == NULL)
        {
          piece = adw_bin_new ();
          gtk_box_append (GTK_BOX (self->bar), piece);
        }
      gtk_widget_set_visible (piece, i < guidance->n_packages);
      pw_widget_set_css_class (piece, "cleared", i < guidance->n_cleared);
      pw_widget_set_css_class (piece, "current", i == guidance->n_cleared);
      piece = gtk_widget_get_next_sibling (piece);
    }
}

static void
pw_level_card_class_init (PwLevelCardClass *klass)
{
}

static void
pw_level_card_init (PwLevelCard *self)
{
  self->title = pw_text_new ("heading");
  self->package = pw_label_new (NULL, "package");
  self->par = pw_label_new (NULL, "dim-label numeric");
  self->heading = pw_row_new (NULL, self->title, self->package, self->par, NULL);
  self->text = pw_text_new (NULL);
  self->bar = pw_widget_add_css_classes (
      g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
      "packages");
  self->progress = pw_label_new (NULL, "dim-label small numeric");
  self->plan = pw_row_new (NULL, self->bar, self->progress, NULL);
  self->demand = pw_text_new ("demand small");
  self->rewind = pw_widget_add_css_classes (pw_button_new (NULL, "win.rewind"), "flat link-like");

  gtk_widget_set_hexpand (self->title, TRUE);
  gtk_widget_set_valign (self->package, GTK_ALIGN_CENTER);
  gtk_label_set_wrap (GTK_LABEL (self->package), FALSE);
  gtk_label_set_wrap (GTK_LABEL (self->par), FALSE);
  gtk_box_append (GTK_BOX (self), self->heading);
  gtk_box_append (GTK_BOX (self), self->text);
  gtk_box_append (GTK_BOX (self), self->plan);
  gtk_box_append (GTK_BOX (self), self->demand);
  gtk_box_append (GTK_BOX (self), self->rewind);
}

GtkWidget *
pw_level_card_new (void)
{
  return pw_widget_add_css_classes (g_object_new (PW_TYPE_LEVEL_CARD, "orientation",
                                                  GTK_ORIENTATION_VERTICAL, "vexpand", TRUE,
                                                  "valign", GTK_ALIGN_CENTER, NULL),
                                    "card level-card");
}

void
pw_level_card_show (PwLevelCard *self, const PwLevelNote *note, const PwGuidance *guidance)
{
  pw_label_take_text (self->title, g_strdup (note->title));
  pw_label_take_text (self->package, g_strdup (note->package));
  pw_label_take_text (self->par, g_strdup (note->par));
  pw_label_take_text (self->text, g_strdup (note->text));
  pw_label_take_text (self->progress, g_strdup (note->progress));
  pw_label_take_text (self->demand, g_strdup (note->demand));
  pw_widget_set_css_class (self, "lost", note->is_lost);
  gtk_widget_set_visible (self->heading, note->title != NULL);
  gtk_widget_set_visible (self->plan, guidance->n_packages > 1 && !note->is_lost);
  gtk_widget_set_visible (self->rewind, FALSE);
  show_bar (self, guidance);
}

void
pw_level_card_show_answer (PwLevelCard *self,
                           const char *text,
                           const char *demand,
                           const char *rewind)
{
  pw_level_card_show (self, &(PwLevelNote){ .text = (char *) text, .demand = (char *) demand },
                      &(PwGuidance){ 0 });
  gtk_button_set_label (GTK_BUTTON (self->rewind), rewind != NULL ? rewind : "");
  gtk_widget_set_visible (self->rewind, rewind != NULL);
}
