/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/archive/pw-day-button.h"

#include "core/pw-calendar.h"
#include "model/pw-signals.h"
#include "ui/archive/pw-date-wording.h"
#include "ui/board/pw-brush.h"
#include "ui/board/pw-outline.h"
#include "ui/board/pw-palette.h"
#include "ui/pw-awards.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define SHAPE_SIZE 32

struct _PwDayButton
{
  GtkButton parent_instance;

  GtkLabel *number;
  GtkWidget *shape;
  GtkWidget *awards;
  GtkWidget *in_progress;

  int day;
  PwPosition shown; /* without a board on a closed day */
};

G_DEFINE_FINAL_TYPE (PwDayButton, pw_day_button, GTK_TYPE_BUTTON)

/* In flat colours: at this size a thumbnail's grain and shadows would only blur. */
static void
draw_shape (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PwPosition *position = &PW_DAY_BUTTON (data)->shown;
  PwPalette palette = pw_palette_new_for_style ();
  PwGeometry geometry;
  PwOutline outline;

  if (position->board == NULL)
    return;

  geometry = pw_geometry_fit (position->board, width, height);
  outline = pw_outline_trace (position->board);
  pw_geometry_apply (&geometry, cr);
  pw_outline_add_path (&outline, cr, 0);
  pw_brush_set_colour (cr, palette.wood_light);
  cairo_fill_preserve (cr);
  pw_brush_set_colour (cr, pw_colour_fade (palette.ink, 0.35));
  cairo_set_line_width (cr, 1 / geometry.pitch);
  cairo_stroke (cr);

  PW_FOREACH_HOLE (hole, position->board->holes)
    {
      PwPeg peg = pw_position_get (position, hole);

      pw_brush_disc (cr, pw_point_of_hole (position->board, hole),
                     peg == PW_PEG_NONE ? PW_HOLE_RADIUS : PW_PEG_RADIUS,
                     peg == PW_PEG_NONE ? palette.hole : palette.pegs[peg]);
    }
}

static char *
describe (int day, const PwArchiveDay *entry)
{
  g_autofree char *date = pw_date_wording_day (day);
  g_autofree char *puzzle = pw_wording_puzzle (&entry->puzzle);
  g_autofree char *awards = pw_awards_describe (entry->stars, entry->is_crowned);
  PwPhrases phrases = pw_phrases_new (", ");

  pw_phrases_add (&phrases, "%s", date);
  if (entry->is_today)
    pw_phrases_add (&phrases, "%s", _ ("today"));
  pw_phrases_add (&phrases, "%s", entry->is_open ? puzzle : _ ("not open yet"));

  if (entry->best != NULL)
    pw_phrases_add (&phrases, "%s", awards);
  else if (entry->is_open && !entry->is_in_streak && entry->in_progress == NULL)
    pw_phrases_add (&phrases, "%s", _ ("not played"));
  if (entry->in_progress != NULL)
    pw_phrases_add (&phrases, "%s", _ ("in progress"));
  if (entry->is_in_streak)
    pw_phrases_add (&phrases, "%s", _ ("streak day"));
  return pw_phrases_finish (&phrases);
}

static void
pw_day_button_class_init (PwDayButtonClass *klass)
{
}

static void
pw_day_button_init (PwDayButton *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *picture = gtk_overlay_new ();

  self->number = GTK_LABEL (gtk_label_new (NULL));
  self->shape = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SHAPE_SIZE, "content-height",
                              SHAPE_SIZE, "vexpand", TRUE, NULL);
  self->awards = pw_awards_new (0, FALSE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->shape), draw_shape, self, NULL);
  pw_signal_watch (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self->shape);
  gtk_widget_set_halign (self->awards, GTK_ALIGN_CENTER);

  self->in_progress = g_object_new (GTK_TYPE_IMAGE, "icon-name", "media-playback-start-symbolic",
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "halign",
                                    GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (self->in_progress, "in-progress");
  gtk_overlay_set_child (GTK_OVERLAY (picture), self->shape);
  gtk_overlay_add_overlay (GTK_OVERLAY (picture), self->in_progress);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->number));
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), self->awards);
  gtk_button_set_child (GTK_BUTTON (self), box);
  gtk_button_set_has_frame (GTK_BUTTON (self), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "day");
}

PwDayButton *
pw_day_button_new (void)
{
  return g_object_new (PW_TYPE_DAY_BUTTON, NULL);
}

void
pw_day_button_show (PwDayButton *self, PwProfile *profile, int day)
{
  PwArchiveDay entry = pw_archive_get_day (profile, day);
  g_autofree char *label = describe (day, &entry);
  GDate date;

  self->day = day;
  if (entry.in_progress != NULL && entry.is_open)
    self->shown = pw_game_state_position (entry.in_progress);
  else if (entry.best != NULL)
    self->shown = pw_run_end (&entry.best->run);
  else
    self->shown = entry.is_open ? entry.puzzle.start : (PwPosition){ 0 };
  gtk_widget_queue_draw (self->shape);

  pw_calendar_date_of (day, &date);
  pw_label_take_text (self->number, g_strdup_printf ("%d", g_date_get_day (&date)));
  pw_awards_set (PW_AWARDS (self->awards), entry.stars, entry.is_crowned);
  gtk_widget_set_child_visible (self->awards, entry.best != NULL);
  gtk_widget_set_visible (self->in_progress, entry.in_progress != NULL);

  pw_widget_set_css_class (self, "today", entry.is_today);
  pw_widget_set_css_class (self, "streak", entry.is_in_streak);
  pw_widget_set_label (self, label);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), label);
  gtk_widget_set_sensitive (GTK_WIDGET (self), entry.is_open);
}

int
pw_day_button_get_day (PwDayButton *self)
{
  return self->day;
}
