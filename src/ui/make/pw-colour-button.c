/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-colour-button.h"

#include "ui/board/pw-board-wording.h"
#include "ui/board/pw-peg-painter.h"
#include "ui/board/pw-theme.h"
#include "ui/pw-widgets.h"

#define PEG_SIZE 38

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  PwPalette palette = pw_palette_new_for_style ();
  double pitch = MIN (width, height);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, pitch, pitch);
  pw_paint_peg (cr, GPOINTER_TO_INT (colour), &palette);
}

GtkWidget *
pw_colour_button_new (PwPeg colour)
{
  GtkWidget *peg = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PEG_SIZE, "content-height",
                                 PEG_SIZE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", peg, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (peg), draw, GINT_TO_POINTER (colour), NULL);
  pw_theme_watch (peg);
  gtk_widget_add_css_class (button, "colour");
  pw_widget_set_label (button, pw_board_wording_peg (colour));
  return button;
}
