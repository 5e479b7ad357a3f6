/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-awards.h"

#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define N_STARS 3

struct _PwAwards
{
  GtkBox parent_instance;

  GtkWidget *stars[N_STARS];
  GtkWidget *crown;
};

G_DEFINE_FINAL_TYPE (PwAwards, pw_awards, GTK_TYPE_BOX)

static GtkWidget *
add_icon (PwAwards *self, const char *name)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_box_append (GTK_BOX (self), icon);
  return icon;
}

static void
pw_awards_class_init (PwAwardsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "awards");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pw_awards_init (PwAwards *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

/* Not before one shows, since most tiles of a long list have none. */
static void
add_icons (PwAwards *self)
{
  for (int i = 0; i < N_STARS; i++)
    self->stars[i] = add_icon (self, "pw-star-symbolic");
  self->crown = add_icon (self, "pw-crown-symbolic");
  gtk_widget_add_css_class (self->crown, "earned");
}

GtkWidget *
pw_awards_new (int stars, gboolean crown)
{
  PwAwards *self = g_object_new (PW_TYPE_AWARDS, NULL);

  pw_awards_set (self, stars, crown);
  return GTK_WIDGET (self);
}

void
pw_awards_set (PwAwards *self, int stars, gboolean crown)
{
  g_autofree char *label = pw_awards_describe (stars, crown);
  gboolean has_any = crown || stars != PW_NO_STARS;

  gtk_widget_set_visible (GTK_WIDGET (self), has_any);
  if (!has_any)
    return;

  if (self->crown == NULL)
    add_icons (self);
  for (int i = 0; i < N_STARS; i++)
    {
      gtk_widget_set_visible (self->stars[i], stars != PW_NO_STARS);
      pw_widget_set_css_class (self->stars[i], "earned", i < stars);
    }
  gtk_widget_set_visible (self->crown, crown);
  pw_widget_set_label (self, label);
}

char *
pw_awards_describe (int stars, gboolean crown)
{
  PwPhrases phrases = pw_phrases_new (", ");

  if (stars != PW_NO_STARS)
    pw_phrases_add (&phrases, ngettext ("%d star", "%d stars", stars), stars);
  if (crown)
    pw_phrases_add (&phrases, "%s", _ ("crown"));
  return pw_phrases_finish (&phrases);
}
