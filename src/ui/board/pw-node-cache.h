/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"
#include "ui/board/pw-scene.h"

#include <gtk/gtk.h>

/* Hands a scene to GTK as a render node for each piece, and keeps the nodes of the pieces that stay
 * as they are. GTK compares nodes to find what to repaint, so a jump costs only the pixels that it
 * touches, however large the window is. */
typedef struct PwNodeCache PwNodeCache;

PwNodeCache *pw_node_cache_new (void);
void pw_node_cache_free (PwNodeCache *self);

/* @scale is the device's pixels to one of @snapshot's. */
void pw_node_cache_snapshot (PwNodeCache *self,
                             GtkSnapshot *snapshot,
                             const PwScene *scene,
                             const PwGeometry *geometry,
                             const PwPalette *palette,
                             double scale);
