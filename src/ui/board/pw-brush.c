/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-brush.h"

#include <math.h>
#include <pango/pangocairo.h>

#define HALO_WIDTH 0.05

/* Text is laid out at this size and scaled down, since a board unit is too small for Pango. */
#define LAYOUT_SIZE 32.0

double
pw_brush_get_pixel (cairo_t *cr)
{
  PwPoint step = { 1, 0 };

  cairo_device_to_user_distance (cr, &step.x, &step.y);
  return hypot (step.x, step.y);
}

void
pw_brush_set_colour (cairo_t *cr, GdkRGBA colour)
{
  gdk_cairo_set_source_rgba (cr, &colour);
}

void
pw_brush_add_stop (cairo_pattern_t *gradient, double offset, GdkRGBA colour)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, colour.red, colour.green, colour.blue,
                                     colour.alpha);
}

void
pw_brush_set_gradient (cairo_t *cr, cairo_pattern_t *gradient)
{
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

void
pw_brush_add_circle (cairo_t *cr, PwPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
pw_brush_add_broken_ring (cairo_t *cr, PwPoint centre, double radius, int n_pieces, double filled)
{
  double piece = 2 * G_PI / n_pieces;

  for (int i = 0; i < n_pieces; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, centre.x, centre.y, radius, piece * (i + 0.5 - filled / 2),
                 piece * (i + 0.5 + filled / 2));
    }
}

/* The first corner points up. Every second one is drawn in by @dent, which makes a star. */
void
pw_brush_add_polygon (cairo_t *cr, PwPoint centre, int n_corners, double radius, double dent)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++)
    {
      double angle = 2 * G_PI * i / n_corners;
      double reach = i % 2 == 0 ? radius : radius * (1 - dent);

      cairo_line_to (cr, centre.x + reach * sin (angle), centre.y - reach * cos (angle));
    }
  cairo_close_path (cr);
}

void
pw_brush_disc (cairo_t *cr, PwPoint centre, double radius, GdkRGBA colour)
{
  pw_brush_add_circle (cr, centre, radius);
  pw_brush_set_colour (cr, colour);
  cairo_fill (cr);
}

void
pw_brush_ring (cairo_t *cr, PwPoint centre, double radius, double width, GdkRGBA colour)
{
  pw_brush_add_circle (cr, centre, radius);
  pw_brush_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
pw_brush_stroke_with_halo (cairo_t *cr, double width, GdkRGBA colour, GdkRGBA halo)
{
  pw_brush_set_colour (cr, halo);
  cairo_set_line_width (cr, width + HALO_WIDTH);
  cairo_stroke_preserve (cr);
  pw_brush_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* The outline of @text around the origin, always in one size of the font: cairo and Pango would
 * keep a font and its glyphs for every size that a board was ever drawn at. */
static cairo_path_t *
trace_text (cairo_t *cr, const char *text)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Adwaita Sans, Cantarell, Sans Bold");
  g_autoptr (PangoLayout) layout = NULL;
  PangoRectangle extents;
  cairo_path_t *outline;

  cairo_save (cr);
  cairo_identity_matrix (cr);

  layout = pango_cairo_create_layout (cr);
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, &extents);

  cairo_new_path (cr);
  cairo_move_to (cr, -extents.width / 2.0, -extents.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  outline = cairo_copy_path (cr);
  cairo_new_path (cr);
  cairo_restore (cr);
  return outline;
}

void
pw_brush_add_text (cairo_t *cr, PwPoint centre, double size, const char *text)
{
  cairo_path_t *outline = trace_text (cr, text);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
  cairo_append_path (cr, outline);
  cairo_restore (cr);
  cairo_path_destroy (outline);
}

void
pw_brush_text (cairo_t *cr, PwPoint centre, double size, const char *text, GdkRGBA colour)
{
  pw_brush_add_text (cr, centre, size, text);
  pw_brush_set_colour (cr, colour);
  cairo_fill (cr);
}
