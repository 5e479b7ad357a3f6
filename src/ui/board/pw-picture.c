/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-picture.h"

#include "ui/board/pw-outline.h"

#include <math.h>

#define PLATE_BLEED 0.21

static void
paint (const PwPicture *self, cairo_surface_t *surface, const PwEasel *easel)
{
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, self->phase.x - self->corner.x, self->phase.y - self->corner.y);
  cairo_scale (cr, easel->pitch, easel->pitch);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  self->look.paint (cr, &self->look, easel);
  cairo_destroy (cr);
}

/* Recording touches no pixels, so it is a cheap way to learn the bounds. */
static cairo_rectangle_t
measure_ink (const PwPicture *self, const PwEasel *easel)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_rectangle_t ink;

  paint (self, recording, easel);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_surface_destroy (recording);
  return ink;
}

static cairo_rectangle_t
measure_plate (const PwEasel *easel)
{
  PwOutline outline = pw_outline_trace (easel->board);

  return (cairo_rectangle_t){
    floor ((outline.low.x - PLATE_BLEED) * easel->pitch),
    floor ((outline.low.y - PLATE_BLEED) * easel->pitch),
    ceil ((outline.high.x - outline.low.x + 2 * PLATE_BLEED) * easel->pitch) + 1,
    ceil ((outline.high.y - outline.low.y + 2 * PLATE_BLEED) * easel->pitch) + 1,
  };
}

PwPicture *
pw_picture_new (const PwLook *look, PwPoint phase, const PwEasel *easel)
{
  PwPicture *self = g_new (PwPicture, 1);
  cairo_rectangle_t bounds;

  *self = (PwPicture){ *look, phase };
  bounds = look->spans_plate ? measure_plate (easel) : measure_ink (self, easel);

  /* A clear border keeps the edges smooth when the picture is scaled or turned. */
  self->corner = (PwPoint){ bounds.x - 1, bounds.y - 1 };
  self->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) bounds.width + 2,
                                            (int) bounds.height + 2);
  paint (self, self->image, easel);
  return self;
}

void
pw_picture_free (PwPicture *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  cairo_surface_destroy (self->image);
  g_free (self);
}

guint
pw_picture_hash (gconstpointer picture)
{
  const PwLook *look = &((const PwPicture *) picture)->look;

  return (guint) (guintptr) look->paint + 31U * look->hole + 7U * look->kind + look->peg;
}

gboolean
pw_picture_equal (gconstpointer a, gconstpointer b)
{
  const PwPicture *one = a;
  const PwPicture *other = b;

  return one->look.paint == other->look.paint && one->look.kind == other->look.kind
         && one->look.peg == other->look.peg && one->look.hole == other->look.hole
         && one->look.holes == other->look.holes && one->phase.x == other->phase.x
         && one->phase.y == other->phase.y;
}

void
pw_picture_draw (const PwPicture *self, cairo_t *cr, double scale, double opacity)
{
  cairo_save (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, self->image, self->corner.x, self->corner.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

/* A graphics card keeps a texture, but would be sent a cairo node anew for each frame. The software
 * renderer is the other way round: it would copy the whole of a texture for each frame. */
static GskRenderNode *
make_node (const PwPicture *self, GskRenderer *renderer, double scale)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (self->corner.x / scale, self->corner.y / scale,
                          cairo_image_surface_get_width (self->image) / scale,
                          cairo_image_surface_get_height (self->image) / scale);
  g_autoptr (GdkTexture) texture = NULL;

  if (G_OBJECT_TYPE (renderer) == GSK_TYPE_CAIRO_RENDERER)
    {
      GskRenderNode *node = gsk_cairo_node_new (&bounds);
      cairo_t *cr = gsk_cairo_node_get_draw_context (node);

      pw_picture_draw (self, cr, scale, 1);
      cairo_destroy (cr);
      return node;
    }

  texture = pw_texture_new_for_image (self->image);
  return gsk_texture_node_new (texture, &bounds);
}

GskRenderNode *
pw_picture_get_node (PwPicture *self, GskRenderer *renderer, double scale)
{
  if (self->node == NULL)
    self->node = make_node (self, renderer, scale);
  return self->node;
}

GdkTexture *
pw_texture_new_for_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (image);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy,
                                       cairo_surface_reference (image));
  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}
