/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-canvas.h"

#include "ui/board/pw-picture.h"

#include <math.h>

#define LEAST_SCALE 0.03

/* Pictures that the last frame did not need are kept while they cover less than this, in square
 * board units. */
#define SPARE_AREA 64

typedef struct
{
  PwPicture *picture;
  PwPose pose; /* at a place in device pixels */
} Stamp;

struct PwCanvas
{
  PwBoard *board; /* the easel's */
  PwEasel easel;
  PwPoint origin; /* in device pixels */
  GHashTable *pictures;
  GArray *stamps;
  gboolean has_new_pictures;
};

PwCanvas *
pw_canvas_new (void)
{
  PwCanvas *self = g_new0 (PwCanvas, 1);

  self->pictures = g_hash_table_new_full (pw_picture_hash, pw_picture_equal,
                                          (GDestroyNotify) pw_picture_free, NULL);
  self->stamps = g_array_new (FALSE, FALSE, sizeof (Stamp));
  return self;
}

void
pw_canvas_free (PwCanvas *self)
{
  g_array_unref (self->stamps);
  g_hash_table_unref (self->pictures);
  pw_board_unref (self->board);
  g_free (self);
}

static gboolean
is_spare (gpointer picture, gpointer unused, gpointer data)
{
  GArray *stamps = data;

  for (guint i = 0; i < stamps->len; i++)
    if (g_array_index (stamps, Stamp, i).picture == picture)
      return FALSE;
  return TRUE;
}

static void
limit_spare_pictures (PwCanvas *self)
{
  GHashTableIter iter;
  PwPicture *picture;
  double n_pixels = 0;

  g_hash_table_iter_init (&iter, self->pictures);
  while (g_hash_table_iter_next (&iter, (gpointer *) &picture, NULL))
    if (is_spare (picture, NULL, self->stamps))
      n_pixels += cairo_image_surface_get_width (picture->image)
                  * cairo_image_surface_get_height (picture->image);

  if (n_pixels > SPARE_AREA * self->easel.pitch * self->easel.pitch)
    g_hash_table_foreach_remove (self->pictures, is_spare, self->stamps);
}

/* Whole pixels are both sharp and quick, but would make the rows of a small picture uneven. */
static PwPoint
snap (PwCanvas *self, double x, double y)
{
  double steps = pw_easel_is_small (&self->easel) ? 4 : 1;

  return (PwPoint){ round (x * steps) / steps, round (y * steps) / steps };
}

void
pw_canvas_begin (PwCanvas *self, const PwGeometry *geometry, const PwPalette *palette, double scale)
{
  PwEasel easel = { geometry->board, *palette, geometry->pitch * scale, scale };

  if (easel.board != self->easel.board || easel.pitch != self->easel.pitch
      || easel.scale != self->easel.scale || !pw_palette_equal (palette, &self->easel.palette))
    g_hash_table_remove_all (self->pictures);
  else if (self->has_new_pictures)
    limit_spare_pictures (self);

  pw_board_hold (&self->board, easel.board);
  self->easel = easel;
  self->origin = snap (self, geometry->origin.x * scale, geometry->origin.y * scale);
  self->has_new_pictures = FALSE;
  g_array_set_size (self->stamps, 0);
}

const PwEasel *
pw_canvas_get_easel (PwCanvas *self)
{
  return &self->easel;
}

static PwPicture *
find_picture (PwCanvas *self, const PwLook *look, PwPoint phase)
{
  PwPicture *picture = g_hash_table_lookup (self->pictures, &(PwPicture){ *look, phase });

  if (picture == NULL)
    {
      picture = pw_picture_new (look, phase, &self->easel);
      g_hash_table_add (self->pictures, picture);
      self->has_new_pictures = TRUE;
    }
  return picture;
}

void
pw_canvas_stamp_posed (PwCanvas *self, PwLook look, PwPose pose)
{
  PwPoint at = snap (self, self->origin.x + pose.at.x * self->easel.pitch,
                     self->origin.y + pose.at.y * self->easel.pitch);
  gboolean is_resampled = pose.scale != 1 || pose.angle != 0 || pose.tilt != 0;
  Stamp stamp = { NULL, pose };

  if (pose.opacity <= 0 || pose.scale * fabs (cos (pose.tilt)) < LEAST_SCALE)
    return;

  stamp.pose.at = is_resampled ? at : (PwPoint){ floor (at.x), floor (at.y) };
  stamp.picture =
      find_picture (self, &look, (PwPoint){ at.x - stamp.pose.at.x, at.y - stamp.pose.at.y });
  g_array_append_val (self->stamps, stamp);
}

void
pw_canvas_stamp (PwCanvas *self, PwLook look, PwPoint at)
{
  pw_canvas_stamp_posed (self, look, (PwPose){ at, .scale = 1, .opacity = 1 });
}

void
pw_canvas_stamp_holes (PwCanvas *self, PwLook look, PwHoles holes)
{
  PW_FOREACH_HOLE (hole, holes)
    pw_canvas_stamp (self, look, pw_point_of_hole (self->board, hole));
}

void
pw_canvas_draw (PwCanvas *self, cairo_t *cr)
{
  double scale = self->easel.scale;

  for (guint i = 0; i < self->stamps->len; i++)
    {
      const Stamp *stamp = &g_array_index (self->stamps, Stamp, i);
      const PwPose *pose = &stamp->pose;

      cairo_save (cr);
      cairo_translate (cr, pose->at.x / scale, pose->at.y / scale);
      cairo_rotate (cr, pose->angle);
      cairo_scale (cr, pose->scale, pose->scale * fabs (cos (pose->tilt)));
      pw_picture_draw (stamp->picture, cr, scale, pose->opacity);
      cairo_restore (cr);
    }
}

static GskRenderNode *
pose_node (GskRenderNode *node, const PwPose *pose, double scale)
{
  g_autoptr (GskRenderNode) faded =
      pose->opacity < 1 ? gsk_opacity_node_new (node, (float) pose->opacity) : NULL;
  g_autoptr (GskTransform) transform =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (pose->at.x / scale, pose->at.y / scale));

  transform = gsk_transform_rotate (transform, (float) (pose->angle * 180 / G_PI));
  transform = gsk_transform_scale (transform, (float) pose->scale,
                                   (float) (pose->scale * fabs (cos (pose->tilt))));

  /* GTK has no node for a transform that does nothing. */
  if (faded != NULL)
    node = faded;
  return transform != NULL ? gsk_transform_node_new (node, transform) : gsk_render_node_ref (node);
}

void
pw_canvas_snapshot (PwCanvas *self, GtkSnapshot *snapshot, GtkWidget *widget)
{
  GskRenderer *renderer = gtk_native_get_renderer (gtk_widget_get_native (widget));
  double scale = self->easel.scale;

  for (guint i = 0; i < self->stamps->len; i++)
    {
      const Stamp *stamp = &g_array_index (self->stamps, Stamp, i);
      g_autoptr (GskRenderNode) node =
          pose_node (pw_picture_get_node (stamp->picture, renderer, scale), &stamp->pose, scale);

      gtk_snapshot_append_node (snapshot, node);
    }
}
