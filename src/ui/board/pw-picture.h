/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-look.h"

/* A look, painted at the device's resolution. */
typedef struct
{
  PwLook look;
  PwPoint phase;  /* where its origin lies within a pixel */
  PwPoint corner; /* from that pixel to the image's top left one */
  cairo_surface_t *image;
  GskRenderNode *node;
} PwPicture;

PwPicture *pw_picture_new (const PwLook *look, PwPoint phase, const PwEasel *easel);
void pw_picture_free (PwPicture *self);

/* By the look and the phase. */
guint pw_picture_hash (gconstpointer picture);
gboolean pw_picture_equal (gconstpointer a, gconstpointer b);

/* Both put the origin's pixel at the origin, and count @scale device pixels to a unit. */
void pw_picture_draw (const PwPicture *self, cairo_t *cr, double scale, double opacity);
GskRenderNode *pw_picture_get_node (PwPicture *self, GskRenderer *renderer, double scale);

/* It shares the pixels of @image, which must stay as they are. */
GdkTexture *pw_texture_new_for_image (cairo_surface_t *image);
