/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"
#include "ui/board/pw-scene.h"

/* The marks of a scene: those that lie on the plate, and those that float on top. */
void pw_stamp_marks_below (PwCanvas *canvas, const PwScene *scene);
void pw_stamp_marks_above (PwCanvas *canvas, const PwScene *scene);

void pw_stamp_lost_rim (PwCanvas *canvas);
