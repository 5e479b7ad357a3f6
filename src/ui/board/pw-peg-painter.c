/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-peg-painter.h"

#include "ui/board/pw-brush.h"

#define COLLAR_WIDTH 0.04
#define LEAST_PITCH_FOR_SHADING 9
#define LEAST_PITCH_FOR_SYMBOLS 14

static const PwPoint origin = { 0, 0 };
static const GdkRGBA black = { 0, 0, 0, 1 };
static const GdkRGBA white = { 1, 1, 1, 1 };

void
pw_paint_peg_shadow (cairo_t *cr, double strength)
{
  PwPoint centre = { 0.015, 0.085 };
  double radius = PW_PEG_RADIUS + 0.075;
  cairo_pattern_t *shadow =
      cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y, radius);

  pw_brush_add_stop (shadow, 0.6, pw_colour_fade (black, 0.45 * strength));
  pw_brush_add_stop (shadow, 0.82, pw_colour_fade (black, 0.15 * strength));
  pw_brush_add_stop (shadow, 1, pw_colour_fade (black, 0));
  pw_brush_set_gradient (cr, shadow);
  pw_brush_add_circle (cr, centre, radius);
  cairo_fill (cr);
}

/* Its colour on the side away from the light. Peg Hop's pegs are glass in every theme. */
static GdkRGBA
get_far_side (PwPeg peg, const PwPalette *palette)
{
  if (peg != PW_PEG_PLAIN)
    return pw_colour_shade (palette->pegs[peg], -0.34F);
  return pw_colour_mix (palette->pegs[peg], palette->peg_shade, palette->peg_shade.alpha);
}

static void
paint_body (cairo_t *cr, PwPeg peg, const PwPalette *palette)
{
  GdkRGBA colour = palette->pegs[peg];
  double r = PW_PEG_RADIUS;
  cairo_pattern_t *body =
      cairo_pattern_create_radial (-0.3 * r, -0.42 * r, 0, 0, -0.08 * r, 1.1 * r);
  cairo_pattern_t *glow =
      cairo_pattern_create_radial (0.25 * r, 0.85 * r, 0, 0.2 * r, 0.8 * r, 0.7 * r);

  pw_brush_add_circle (cr, origin, r);
  pw_brush_add_stop (body, 0, pw_colour_shade (colour, 0.42F));
  pw_brush_add_stop (body, 0.5, colour);
  pw_brush_add_stop (body, 1, get_far_side (peg, palette));
  pw_brush_set_gradient (cr, body);
  cairo_fill_preserve (cr);

  /* Light that comes through the glass. */
  pw_brush_add_stop (glow, 0, pw_colour_fade (pw_colour_shade (colour, 0.45F), 0.5));
  pw_brush_add_stop (glow, 1, pw_colour_fade (colour, 0));
  pw_brush_set_gradient (cr, glow);
  cairo_fill (cr);
}

static void
paint_gleam (cairo_t *cr)
{
  cairo_pattern_t *gleam = cairo_pattern_create_radial (0, 0, 0, 0, 0, 1);

  cairo_save (cr);
  cairo_rotate (cr, -0.6);
  cairo_translate (cr, 0, -0.64 * PW_PEG_RADIUS);
  cairo_scale (cr, 0.38 * PW_PEG_RADIUS, 0.22 * PW_PEG_RADIUS);
  pw_brush_add_stop (gleam, 0.2, pw_colour_fade (white, 0.8));
  pw_brush_add_stop (gleam, 1, pw_colour_fade (white, 0));
  pw_brush_set_gradient (cr, gleam);
  pw_brush_add_circle (cr, origin, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* A ring, a square, a triangle and a star, so that no one needs to tell the colours apart. */
static void
paint_symbol (cairo_t *cr, PwPeg peg, const PwPalette *palette)
{
  switch (peg)
    {
    case 1:
      pw_brush_ring (cr, origin, 0.125, 0.07, palette->symbol);
      return;
    case 2:
      cairo_rectangle (cr, -0.1, -0.1, 0.2, 0.2);
      break;
    case 3:
      pw_brush_add_polygon (cr, (PwPoint){ 0, 0.02 }, 3, 0.15, 0);
      break;
    case 4:
      pw_brush_add_polygon (cr, origin, 8, 0.18, 0.62);
      break;
    default:
      return;
    }

  pw_brush_set_colour (cr, peg == 3 ? palette->yellow_symbol : palette->symbol);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.045);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

/* Peg Hop's colours are much the same on every plate, and the collar sets them off from it. */
static void
paint_edge (cairo_t *cr, PwPeg peg, double width, const PwPalette *palette)
{
  if (palette->is_high_contrast)
    pw_brush_ring (cr, origin, PW_PEG_RADIUS, 0.8 * width, palette->ink);
  else if (peg != PW_PEG_PLAIN)
    pw_brush_ring (cr, origin, PW_PEG_RADIUS - width / 2 + 0.01, width, palette->collar);
}

void
pw_paint_peg (cairo_t *cr, PwPeg peg, const PwPalette *palette)
{
  if (palette->is_flat)
    pw_brush_disc (cr, origin, PW_PEG_RADIUS, palette->pegs[peg]);
  else
    {
      paint_body (cr, peg, palette);
      paint_gleam (cr);
    }
  paint_symbol (cr, peg, palette);
  paint_edge (cr, peg, COLLAR_WIDTH, palette);
}

void
pw_paint_small_peg (cairo_t *cr, PwPeg peg, const PwPalette *palette)
{
  double pixel = pw_brush_get_pixel (cr);
  GdkRGBA colour = palette->pegs[peg];

  if (palette->is_flat || 1 / pixel < LEAST_PITCH_FOR_SHADING)
    pw_brush_disc (cr, origin, PW_PEG_RADIUS, colour);
  else
    {
      cairo_pattern_t *body = cairo_pattern_create_radial (-0.12, -0.16, 0, 0, -0.03, 0.43);

      pw_brush_disc (cr, (PwPoint){ 0.01, 0.06 }, PW_PEG_RADIUS, pw_colour_fade (black, 0.25));
      pw_brush_add_stop (body, 0, pw_colour_shade (colour, 0.6F));
      pw_brush_add_stop (body, 0.45, colour);
      pw_brush_add_stop (body, 1, get_far_side (peg, palette));
      pw_brush_set_gradient (cr, body);
      pw_brush_add_circle (cr, origin, PW_PEG_RADIUS);
      cairo_fill (cr);
    }
  if (1 / pixel >= LEAST_PITCH_FOR_SYMBOLS)
    paint_symbol (cr, peg, palette);
  paint_edge (cr, peg, MAX (COLLAR_WIDTH, 0.6 * pixel), palette);
}

void
pw_paint_peg_veil (cairo_t *cr, const PwPalette *palette)
{
  GdkRGBA plate = pw_colour_mix (palette->plate_light, palette->plate_dark, 0.5F);

  pw_brush_disc (
      cr, origin, PW_PEG_RADIUS,
      pw_colour_fade (plate, palette->is_flat || palette->is_high_contrast ? 0.3 : 0.38));
}
