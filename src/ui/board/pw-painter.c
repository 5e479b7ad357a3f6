/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-painter.h"

#include "ui/board/pw-award-painter.h"
#include "ui/board/pw-brush.h"
#include "ui/board/pw-mark-painter.h"
#include "ui/board/pw-outline.h"
#include "ui/board/pw-pattern-painter.h"
#include "ui/board/pw-peg-painter.h"
#include "ui/board/pw-plate-painter.h"

#include <math.h>

#define PLATE_BLEED 0.21
#define LEAST_PITCH_FOR_DETAIL 22
#define LEAST_PITCH_FOR_GEMS 20
#define PEG_ON_PLAIN_TILE 0.75
#define LEAST_CONFETTI_SPAN 4
#define LIFT_HEIGHT 0.13
#define LIFT_GROWTH 0.14
#define DIMMED_SHADOW 0.4

typedef enum
{
  TONE_SOUND,
  TONE_DRAINED, /* in a lost game */
  TONE_DIMMED,  /* drained, and faded into the plate */
  N_TONES
} Tone;

/* An image and the device pixel of its top left corner. */
typedef struct
{
  cairo_surface_t *image;
  PwPoint corner;
} CachedTexture;

struct PwPainter
{
  PwBoard *board;      /* the geometry's */
  PwGeometry geometry; /* in device pixels */
  double scale;
  PwPalette palette;
  PwPalette drained;
  CachedTexture plate;
  CachedTexture pegs[N_TONES][PW_N_COLOURS + 1]; /* at the board's origin */
};

static void
clear_textures (PwPainter *self)
{
  g_clear_pointer (&self->plate.image, cairo_surface_destroy);
  for (gsize i = 0; i < G_N_ELEMENTS (self->pegs); i++)
    for (PwPeg peg = 0; peg <= PW_N_COLOURS; peg++)
      g_clear_pointer (&self->pegs[i][peg].image, cairo_surface_destroy);
}

/* Returns a context that draws on the texture in board units. */
static cairo_t *
begin_texture (CachedTexture *texture,
               const PwGeometry *geometry,
               PwPoint low,
               PwPoint high,
               double bleed)
{
  PwPoint corner = pw_geometry_to_pixels (geometry, (PwPoint){ low.x - bleed, low.y - bleed });
  cairo_t *cr;

  texture->corner = (PwPoint){ floor (corner.x), floor (corner.y) };
  texture->image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ((high.x - low.x + 2 * bleed) * geometry->pitch) + 2,
      (int) ((high.y - low.y + 2 * bleed) * geometry->pitch) + 2);

  cr = cairo_create (texture->image);
  cairo_translate (cr, -texture->corner.x, -texture->corner.y);
  pw_geometry_apply (geometry, cr);
  return cr;
}

static void
draw_plate (PwPainter *self, cairo_t *cr)
{
  if (self->plate.image == NULL)
    {
      PwOutline outline = pw_outline_trace (self->geometry.board);
      cairo_t *texture_cr =
          begin_texture (&self->plate, &self->geometry, outline.low, outline.high, PLATE_BLEED);

      pw_paint_plate (texture_cr, self->geometry.board, &self->palette,
                      self->geometry.pitch >= LEAST_PITCH_FOR_DETAIL);
      cairo_destroy (texture_cr);
    }

  cairo_set_source_surface (cr, self->plate.image, self->plate.corner.x, self->plate.corner.y);
  cairo_paint (cr);
}

/* Smaller pegs leave room to see the lines between them. */
static double
get_peg_size (PwPainter *self)
{
  if (self->board->has_missing_lines)
    return 0.87;
  return self->board->grid == PW_GRID_DIAGONAL ? 0.93 : 1;
}

static const PwPalette *
get_peg_palette (PwPainter *self, Tone tone)
{
  return tone == TONE_SOUND ? &self->palette : &self->drained;
}

static Tone
get_tone (const PwScene *scene, PwHole hole)
{
  if (pw_holes_has (scene->marks.dimmed, hole) && scene->sprites[hole].lift <= 0)
    return TONE_DIMMED;
  return scene->marks.is_lost ? TONE_DRAINED : TONE_SOUND;
}

static const CachedTexture *
get_peg_texture (PwPainter *self, Tone tone, PwPeg peg)
{
  CachedTexture *texture = &self->pegs[tone][peg];

  if (texture->image == NULL)
    {
      PwGeometry centred = { .pitch = self->geometry.pitch };
      cairo_t *cr =
          begin_texture (texture, &centred, centred.origin, centred.origin, PW_PEG_EXTENT);

      cairo_scale (cr, get_peg_size (self), get_peg_size (self));

      if (!self->palette.is_flat)
        pw_paint_peg_shadow (cr, tone == TONE_DIMMED ? DIMMED_SHADOW : 1);
      pw_paint_peg (cr, peg, get_peg_palette (self, tone));
      if (tone == TONE_DIMMED)
        pw_paint_peg_veil (cr, &self->palette);
      cairo_destroy (cr);
    }
  return texture;
}

/* Where it belongs exactly: in a small picture, half a pixel would make the rows uneven. */
static void
draw_small_peg (PwPainter *self, cairo_t *cr, Tone tone, const PwSprite *sprite)
{
  cairo_save (cr);
  pw_geometry_apply (&self->geometry, cr);
  cairo_translate (cr, sprite->at.x, sprite->at.y);
  cairo_scale (cr, get_peg_size (self) * sprite->scale, get_peg_size (self) * sprite->scale);
  pw_paint_small_peg (cr, sprite->peg, get_peg_palette (self, tone));
  if (tone == TONE_DIMMED)
    pw_paint_peg_veil (cr, &self->palette);
  cairo_restore (cr);
}

/* On whole pixels, which is both sharp and quick. */
static void
draw_large_peg (PwPainter *self, cairo_t *cr, Tone tone, const PwSprite *sprite)
{
  const CachedTexture *texture = get_peg_texture (self, tone, sprite->peg);
  PwPoint centre = pw_geometry_to_pixels (&self->geometry, sprite->at);

  cairo_save (cr);
  cairo_translate (cr, round (centre.x), round (centre.y));
  cairo_scale (cr, sprite->scale, sprite->scale);
  cairo_set_source_surface (cr, texture->image, texture->corner.x, texture->corner.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, sprite->opacity);
  cairo_restore (cr);
}

/* Where a diamond would be a blur, a peg in the pattern shrinks and lets its tile show. */
static gboolean
shows_gems (PwPainter *self)
{
  return self->geometry.pitch >= LEAST_PITCH_FOR_GEMS;
}

static void
draw_resting_peg (PwPainter *self, cairo_t *cr, const PwScene *scene, PwHole hole)
{
  PwSprite sprite = scene->sprites[hole];
  /* A sprite belongs to its landing from the moment that it takes off. */
  gboolean is_on_tile =
      pw_holes_has (scene->pattern, hole)
      && pw_point_distance (sprite.at, pw_point_of_hole (scene->board, hole)) < 0.5;
  gboolean is_small = self->geometry.pitch < LEAST_PITCH_FOR_DETAIL
                      && pw_sprite_is_at_rest (&sprite) && sprite.scale <= 1;

  if (sprite.peg == PW_PEG_NONE || sprite.lift > 0 || sprite.scale <= 0.05 || sprite.opacity <= 0)
    return;

  if (is_on_tile && !shows_gems (self))
    sprite.scale *= PEG_ON_PLAIN_TILE;
  (is_small ? draw_small_peg : draw_large_peg) (self, cr, get_tone (scene, hole), &sprite);

  if (is_on_tile && shows_gems (self))
    {
      pw_geometry_apply (&self->geometry, cr);
      cairo_translate (cr, sprite.at.x, sprite.at.y);
      cairo_scale (cr, sprite.scale, sprite.scale);
      pw_paint_pattern_gem (cr, sprite.opacity, &self->palette);
    }
}

static void
draw_lifted_peg (PwPainter *self, cairo_t *cr, const PwScene *scene, PwHole hole)
{
  const PwSprite *sprite = &scene->sprites[hole];
  double growth = get_peg_size (self) * (1 + LIFT_GROWTH * sprite->lift);
  double ring = self->palette.is_high_contrast ? 0.085 : 0.05;

  cairo_save (cr);
  cairo_translate (cr, sprite->at.x, sprite->at.y);
  cairo_scale (cr, growth, growth);
  pw_paint_peg_shadow (cr, 1 / (1 + 0.4 * sprite->lift));
  cairo_translate (cr, 0, -LIFT_HEIGHT * sprite->lift);
  if (hole == scene->selection)
    pw_brush_disc (cr, (PwPoint){ 0, 0 }, PW_PEG_RADIUS + ring * MIN (sprite->lift, 1),
                   self->palette.selection);
  pw_paint_peg (cr, sprite->peg, get_peg_palette (self, get_tone (scene, hole)));
  cairo_restore (cr);
}

static void
draw_flight (PwPainter *self, cairo_t *cr, const PwScene *scene, PwHole hole)
{
  const PwSprite *sprite = &scene->sprites[hole];

  if (sprite->lift > 0)
    draw_lifted_peg (self, cr, scene, hole);
  if (sprite->burst > 0)
    pw_paint_burst (cr, sprite->at, sprite->peg, sprite->burst, &self->palette);
}

static void
draw_confetti (PwPainter *self, cairo_t *cr, double progress)
{
  PwOutline outline = pw_outline_trace (self->geometry.board);
  double span = MAX (outline.high.y - outline.low.y, 0.8 * (outline.high.x - outline.low.x));

  pw_paint_confetti (cr, pw_point_between (outline.low, outline.high, 0.5),
                     MAX (span, LEAST_CONFETTI_SPAN) / 2, progress, &self->palette);
}

static gboolean
is_prepared_for (PwPainter *self, const PwGeometry *geometry, const PwPalette *palette)
{
  return self->geometry.board == geometry->board && self->geometry.pitch == geometry->pitch
         && pw_point_distance (self->geometry.origin, geometry->origin) == 0
         && pw_palette_equal (&self->palette, palette);
}

PwPainter *
pw_painter_new (void)
{
  return g_new0 (PwPainter, 1);
}

void
pw_painter_free (PwPainter *self)
{
  clear_textures (self);
  pw_board_unref (self->board);
  g_free (self);
}

gboolean
pw_painter_prepare (PwPainter *self,
                    const PwGeometry *geometry,
                    const PwPalette *palette,
                    double scale)
{
  PwGeometry on_device = { geometry->board,
                           geometry->pitch * scale,
                           { geometry->origin.x * scale, geometry->origin.y * scale } };

  if (self->scale == scale && is_prepared_for (self, &on_device, palette))
    return FALSE;

  clear_textures (self);
  pw_board_hold (&self->board, geometry->board);
  self->geometry = on_device;
  self->palette = *palette;
  self->drained = pw_palette_drain (palette);
  self->scale = scale;
  return TRUE;
}

void
pw_painter_draw_piece (PwPainter *self, cairo_t *cr, const PwScene *scene, PwLayer layer, int index)
{
  const PwSprite *sprite = &scene->sprites[index];

  cairo_save (cr);
  cairo_scale (cr, 1 / self->scale, 1 / self->scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (layer != PW_LAYER_PLATE && layer != PW_LAYER_RESTING_PEGS)
    pw_geometry_apply (&self->geometry, cr);

  switch (layer)
    {
    case PW_LAYER_PLATE:
      draw_plate (self, cr);
      break;
    case PW_LAYER_RIM:
      if (scene->marks.is_lost)
        pw_paint_lost_rim (cr, scene->board, &self->palette);
      break;
    case PW_LAYER_PATTERN:
      if (pw_holes_has (scene->pattern, index))
        pw_paint_pattern_tile (cr, scene->board, index, &self->palette, shows_gems (self));
      break;
    case PW_LAYER_MARKS_BELOW:
      pw_paint_marks_below (cr, scene, &self->palette);
      break;
    case PW_LAYER_RESTING_PEGS:
      draw_resting_peg (self, cr, scene, index);
      break;
    case PW_LAYER_FLYING_PEGS:
      if (sprite->peg != PW_PEG_NONE)
        draw_flight (self, cr, scene, index);
      break;
    case PW_LAYER_CONFETTI:
      if (scene->confetti > 0)
        draw_confetti (self, cr, scene->confetti);
      break;
    case PW_LAYER_CROWN:
      if (scene->marks.is_crowned && scene->crown > 0)
        pw_paint_crown (cr, scene, &self->palette);
      break;
    case PW_LAYER_POP_COUNT:
      if (scene->pop_count.n_pegs > 0)
        pw_paint_pop_count (cr, &scene->pop_count, &self->palette);
      break;
    default:
      pw_paint_marks_above (cr, scene, &self->palette);
    }
  cairo_restore (cr);
}

void
pw_painter_draw (PwPainter *self,
                 cairo_t *cr,
                 const PwScene *scene,
                 const PwGeometry *geometry,
                 const PwPalette *palette,
                 double scale)
{
  pw_painter_prepare (self, geometry, palette, scale);
  for (PwLayer layer = 0; layer < PW_N_LAYERS; layer++)
    for (int i = 0; i < pw_layer_count_pieces (layer, scene->board); i++)
      pw_painter_draw_piece (self, cr, scene, layer, i);
}
