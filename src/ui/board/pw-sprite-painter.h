/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"
#include "ui/board/pw-scene.h"

/* The pegs of a scene: those in their holes, and over them those that fly or burst. */
void pw_stamp_sprites (PwCanvas *canvas, const PwScene *scene);
