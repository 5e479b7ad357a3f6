/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"
#include "model/pw-signals.h"
#include "ui/archive/pw-date-wording.h"
#include "ui/archive/pw-day-button.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/pw-compat.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

#define MONTHS_IN_YEAR 12
#define N_CELLS (6 * PW_DAYS_IN_WEEK)

#define PW_TYPE_ARCHIVE_VIEW (pw_archive_view_get_type ())
G_DECLARE_FINAL_TYPE (PwArchiveView, pw_archive_view, PW, ARCHIVE_VIEW, GtkBox)

struct _PwArchiveView
{
  GtkBox parent_instance;

  GtkWidget *earlier_year;
  GtkWidget *earlier_month;
  GtkWidget *later_month;
  GtkWidget *later_year;
  GtkLabel *title;
  GtkLabel *progress;
  GtkBox *weekdays;
  GtkGrid *grid;
  PwDayButton *cells[N_CELLS];

  PwAppModel *model;
  PwProfile *profile;
  PwArchiveMonth month;
  int cursor; /* an open day of that month */
};

G_DEFINE_FINAL_TYPE (PwArchiveView, pw_archive_view, GTK_TYPE_BOX)

static GtkWidget *
get_cursor_cell (PwArchiveView *self)
{
  return GTK_WIDGET (self->cells[self->month.first_column + self->cursor - self->month.first_day]);
}

static gboolean
is_in_view (PwArchiveView *self, int day)
{
  return day >= self->month.first_day && day < self->month.first_day + self->month.n_days;
}

static void
show_month (PwArchiveView *self)
{
  PwArchiveMonth month = pw_archive_get_month (self->profile, self->cursor);

  self->month = month;
  for (int i = 0; i < N_CELLS; i++)
    {
      int day = month.first_day - month.first_column + i;

      gtk_widget_set_visible (GTK_WIDGET (self->cells[i]), is_in_view (self, day));
      if (is_in_view (self, day))
        pw_day_button_show (self->cells[i], self->profile, day);
    }

  pw_label_take_text (self->title, pw_date_wording_month (self->cursor));
  pw_label_take_text (
      self->progress,
      g_strdup_printf (ngettext ("%d of %d day played", "%d of %d days played", month.n_open),
                       month.n_played, month.n_open));
}

/* The focus is handed on, since a button that is switched off would lose it. */
static void
enable_stepper (PwArchiveView *self, GtkWidget *button, int months)
{
  gboolean leads_on = !is_in_view (self, pw_archive_step (self->profile, self->cursor, months, 0));

  if (!leads_on && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (get_cursor_cell (self));
  gtk_widget_set_sensitive (button, leads_on);
}

/* The whole month is one stop for the Tab key: only the cursor's day takes the focus. */
static void
move_cursor (PwArchiveView *self, int months, int days)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) != NULL;

  self->cursor = pw_archive_step (self->profile, self->cursor, months, days);
  if (!is_in_view (self, self->cursor))
    show_month (self);

  gtk_widget_set_focusable (get_cursor_cell (self), TRUE);
  if (had_focus)
    gtk_widget_grab_focus (get_cursor_cell (self));
  for (int i = 0; i < N_CELLS; i++)
    if (GTK_WIDGET (self->cells[i]) != get_cursor_cell (self))
      gtk_widget_set_focusable (GTK_WIDGET (self->cells[i]), FALSE);

  enable_stepper (self, self->earlier_year, -MONTHS_IN_YEAR);
  enable_stepper (self, self->earlier_month, -1);
  enable_stepper (self, self->later_month, 1);
  enable_stepper (self, self->later_year, MONTHS_IN_YEAR);
}

static void
refresh (PwArchiveView *self)
{
  self->month.n_days = 0;
  move_cursor (self, 0, 0);
}

static void
on_stepper_clicked (PwArchiveView *self, GtkWidget *button)
{
  int months = button == self->earlier_year || button == self->later_year ? MONTHS_IN_YEAR : 1;

  move_cursor (self, button == self->later_month || button == self->later_year ? months : -months,
               0);
  pw_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->title));
}

static gboolean
on_key_pressed (PwArchiveView *self, guint key, guint code, GdkModifierType modifiers)
{
  int rightwards = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  int page = (modifiers & GDK_SHIFT_MASK) != 0 ? MONTHS_IN_YEAR : 1;
  int date = self->cursor - self->month.first_day;
  const struct
  {
    guint key;
    guint keypad_key;
    int months;
    int days;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, 0, -rightwards },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 0, rightwards },
    { GDK_KEY_Up, GDK_KEY_KP_Up, 0, -PW_DAYS_IN_WEEK },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 0, PW_DAYS_IN_WEEK },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -page, 0 },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, page, 0 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, 0, -date },
    { GDK_KEY_End, GDK_KEY_KP_End, 0, self->month.n_days - 1 - date },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (key == steps[i].key || key == steps[i].keypad_key)
      {
        move_cursor (self, steps[i].months, steps[i].days);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
on_day_clicked (PwArchiveView *self, PwDayButton *cell)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (pw_day_button_get_day (cell));

  pw_app_model_resume (self->model, &puzzle);
}

static void
pw_archive_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pw_archive_view_parent_class)->map (widget);

  gtk_widget_grab_focus (get_cursor_cell (PW_ARCHIVE_VIEW (widget)));
}

static void
pw_archive_view_class_init (PwArchiveViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = pw_archive_view_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/archive/pw-archive-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PwArchiveView, earlier_year);
  gtk_widget_class_bind_template_child (widget_class, PwArchiveView, earlier_month);
  gtk_widget_class_bind_template_child (widget_class, PwArchiveView, later_month);
  gtk_widget_class_bind_template_child (widget_class, PwArchiveView, later_year);
  gtk_widget_class_bind_template_child (widget_class, PwArchiveView, title);
  gtk_widget_class_bind_template_child (widget_class, PwArchiveView, progress);
  gtk_widget_class_bind_template_child (widget_class, PwArchiveView, weekdays);
  gtk_widget_class_bind_template_child (widget_class, PwArchiveView, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_stepper_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
pw_archive_view_init (PwArchiveView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (GDateWeekday weekday = G_DATE_MONDAY; weekday <= G_DATE_SUNDAY; weekday++)
    gtk_box_append (self->weekdays, gtk_label_new (pw_date_wording_short_weekday (weekday)));

  for (int i = 0; i < N_CELLS; i++)
    {
      self->cells[i] = pw_day_button_new ();
      gtk_grid_attach (self->grid, GTK_WIDGET (self->cells[i]), i % PW_DAYS_IN_WEEK,
                       i / PW_DAYS_IN_WEEK, 1, 1);
      pw_signal_watch (self->cells[i], "clicked", on_day_clicked, self);
    }
}

static GtkWidget *
build (gpointer model)
{
  PwArchiveView *self = g_object_new (PW_TYPE_ARCHIVE_VIEW, NULL);
  PwProfile *profile = pw_app_model_get_profile (model);
  PwPlay *daily =
      pw_navigation_get_play_at (pw_app_model_get_navigation (model), PW_PLACE_DAILY, NULL);

  pw_today_refresh (pw_profile_get_today (profile));
  self->model = model;
  self->profile = profile;
  self->cursor = pw_play_get_saved (daily)->game.puzzle.daily;
  pw_signal_watch (pw_profile_get_today (profile), "turned", refresh, self);
  refresh (self);
  return pw_dialog_frame_new (GTK_WIDGET (self));
}

const PwDialogSpec pw_archive_dialog = { N_ ("Archive"), 460, 600, build };
