/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/friends/pw-name-chips.h"

#include "ui/pw-widgets.h"

#define N_CHIPS 3
#define WIDEST_NAME 14

GtkWidget *
pw_name_chips_new (const char *action)
{
  GtkWidget *self = pw_row_new ("name-chips", NULL);

  for (int i = 0; i < N_CHIPS; i++)
    {
      GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "label", "", "action-target",
                                      g_variant_new_string (""), "action-name", action, NULL);

      g_object_set (gtk_button_get_child (GTK_BUTTON (chip)), "ellipsize", PANGO_ELLIPSIZE_END,
                    "max-width-chars", WIDEST_NAME, NULL);
      gtk_box_append (GTK_BOX (self), chip);
    }
  gtk_widget_set_halign (self, GTK_ALIGN_CENTER);
  return self;
}

/* Returns the chip to fill next. */
static GtkWidget *
fill (GtkWidget *chip, const char *name)
{
  gtk_button_set_label (GTK_BUTTON (chip), name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (chip), "s", name);
  gtk_widget_set_visible (chip, *name != '\0');
  return gtk_widget_get_next_sibling (chip);
}

void
pw_name_chips_offer (GtkWidget *self,
                     const PwFriends *friends,
                     const char *first,
                     const char *except)
{
  GtkWidget *chip = gtk_widget_get_first_child (self);

  if (*first != '\0')
    chip = fill (chip, first);
  for (guint i = 0; i < friends->all->len && chip != NULL; i++)
    {
      const char *name = ((PwFriend *) friends->all->pdata[i])->name;

      if (!g_str_equal (name, first) && !g_str_equal (name, except))
        chip = fill (chip, name);
    }

  gtk_widget_set_visible (self, chip != gtk_widget_get_first_child (self));
  while (chip != NULL)
    chip = fill (chip, "");
}
