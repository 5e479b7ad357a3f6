/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-node-cache.h"

#include "ui/board/pw-painter.h"

struct PwNodeCache
{
  PwPainter *painter;
  PwScene scene;                                   /* that the nodes show */
  GskRenderNode *nodes[PW_N_LAYERS][PW_MAX_HOLES]; /* NULL for a piece that draws nothing */
};

static void
clear_nodes (PwNodeCache *self)
{
  for (PwLayer layer = 0; layer < PW_N_LAYERS; layer++)
    for (int i = 0; i < PW_MAX_HOLES; i++)
      g_clear_pointer (&self->nodes[layer][i], gsk_render_node_unref);
}

/* Recording touches no pixels, so it is a cheap way to learn the bounds. */
static graphene_rect_t
measure_piece (PwNodeCache *self, const PwScene *scene, PwLayer layer, int index)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (recording);
  cairo_rectangle_t ink;

  pw_painter_draw_piece (self->painter, cr, scene, layer, index);
  cairo_destroy (cr);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_surface_destroy (recording);
  return GRAPHENE_RECT_INIT (ink.x, ink.y, ink.width, ink.height);
}

static GskRenderNode *
record_piece (PwNodeCache *self, const PwScene *scene, PwLayer layer, int index)
{
  graphene_rect_t bounds = measure_piece (self, scene, layer, index);
  GskRenderNode *node;
  cairo_t *cr;

  if (graphene_rect_get_area (&bounds) <= 0)
    return NULL;

  /* With room for soft edges, and on whole pixels so that nothing is resampled. */
  graphene_rect_inset (&bounds, -1, -1);
  graphene_rect_round_extents (&bounds, &bounds);

  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  pw_painter_draw_piece (self->painter, cr, scene, layer, index);
  cairo_destroy (cr);
  return node;
}

PwNodeCache *
pw_node_cache_new (void)
{
  PwNodeCache *self = g_new0 (PwNodeCache, 1);

  self->painter = pw_painter_new ();
  return self;
}

void
pw_node_cache_free (PwNodeCache *self)
{
  clear_nodes (self);
  pw_painter_free (self->painter);
  g_free (self);
}

void
pw_node_cache_snapshot (PwNodeCache *self,
                        GtkSnapshot *snapshot,
                        const PwScene *scene,
                        const PwGeometry *geometry,
                        const PwPalette *palette,
                        double scale)
{
  gboolean is_all_new = pw_painter_prepare (self->painter, geometry, palette, scale);

  if (is_all_new)
    clear_nodes (self);

  for (PwLayer layer = 0; layer < PW_N_LAYERS; layer++)
    for (int i = 0; i < pw_layer_count_pieces (layer, scene->board); i++)
      {
        GskRenderNode **node = &self->nodes[layer][i];

        if (is_all_new || !pw_scene_piece_equal (&self->scene, scene, layer, i))
          {
            g_clear_pointer (node, gsk_render_node_unref);
            *node = record_piece (self, scene, layer, i);
          }
        if (*node != NULL)
          gtk_snapshot_append_node (snapshot, *node);
      }
  self->scene = *scene;
}
