/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"
#include "ui/board/pw-scene.h"

/* Stamps all of @scene, from the plate up, on a frame that has been begun. */
void pw_stamp_scene (PwCanvas *canvas, const PwScene *scene);

/* The whole of a still picture. @scale is the device's pixels to one of @cr's. */
void pw_draw_scene (PwCanvas *canvas,
                    cairo_t *cr,
                    const PwScene *scene,
                    const PwGeometry *geometry,
                    const PwPalette *palette,
                    double scale);
