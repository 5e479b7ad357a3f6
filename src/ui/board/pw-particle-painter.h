/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"

/* Things that fly apart, with @progress from 0 to 1. */

void pw_stamp_burst (PwCanvas *canvas, PwPoint centre, PwPeg peg, double progress);

/* Thrown up from the middle of the plate. */
void pw_stamp_confetti (PwCanvas *canvas, double progress);
