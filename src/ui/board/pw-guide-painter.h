/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"
#include "ui/board/pw-scene.h"

/* The marks that teach, under the pegs: a package, and the rings. */
void pw_stamp_guides (PwCanvas *canvas, const PwMarks *marks);
