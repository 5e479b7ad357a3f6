/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/archive/pw-week.h"

#include "model/pw-archive.h"
#include "ui/archive/pw-date-wording.h"
#include "ui/pw-widgets.h"

struct _PwWeek
{
  GtkBox parent_instance;

  GtkWidget *names[PW_DAYS_IN_WEEK];
  GtkWidget *marks[PW_DAYS_IN_WEEK];
};

G_DEFINE_FINAL_TYPE (PwWeek, pw_week, GTK_TYPE_BOX)

static const char *
choose_icon (const PwArchiveDay *day)
{
  if (day->is_crowned)
    return "pw-crown-symbolic";
  if (day->stars > 0)
    return "pw-star-symbolic";
  return day->best != NULL || day->is_in_streak ? "object-select-symbolic" : NULL;
}

static void
pw_week_class_init (PwWeekClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "week");
}

static void
pw_week_init (PwWeek *self)
{
  for (int i = 0; i < PW_DAYS_IN_WEEK; i++)
    {
      self->names[i] = pw_widget_add_css_classes (gtk_label_new (NULL), "dim-label");
      self->marks[i] = g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_CENTER, NULL);
      gtk_box_append (GTK_BOX (self), pw_column_new (NULL, self->names[i], self->marks[i], NULL));
    }
}

GtkWidget *
pw_week_new (void)
{
  return g_object_new (PW_TYPE_WEEK, "homogeneous", TRUE, NULL);
}

void
pw_week_show (PwWeek *self, PwProfile *profile, int day)
{
  gtk_widget_set_visible (GTK_WIDGET (self), day > 0);
  for (int i = 0; day > 0 && i < PW_DAYS_IN_WEEK; i++)
    {
      int shown = pw_archive_get_week_start (day) + i;
      PwArchiveDay entry = pw_archive_get_day (profile, shown);
      g_autofree char *label = pw_date_wording_progress (shown, &entry);

      gtk_label_set_label (GTK_LABEL (self->names[i]),
                           pw_date_wording_short_weekday (G_DATE_MONDAY + i));
      gtk_image_set_from_icon_name (GTK_IMAGE (self->marks[i]), choose_icon (&entry));
      pw_widget_set_css_class (self->marks[i], "earned", choose_icon (&entry) != NULL);
      pw_widget_set_css_class (self->marks[i], "current", shown == day);
      pw_widget_set_label (self->marks[i], label);
    }
}
