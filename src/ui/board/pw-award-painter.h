/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"
#include "ui/board/pw-scene.h"

/* The golden things that reward a player. */

/* On the last peg or the top of a pattern, or large in the middle of a board that is cleared. */
void pw_stamp_crown (PwCanvas *canvas, const PwScene *scene);
void pw_stamp_pop_count (PwCanvas *canvas, const PwPopCount *count);
