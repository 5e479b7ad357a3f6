/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"

/* A pattern. It has corners, where pegs, landings and the cursor are round. */

/* Whether there is room for the diamonds. If not, the tiles are plain gold. */
gboolean pw_pattern_shows_gems (const PwEasel *easel);

/* A tile around each of its holes, with an outlined diamond in the hole. */
void pw_stamp_pattern_tiles (PwCanvas *canvas, PwHoles pattern);

/* The solid diamond on a peg that stands in one. */
void pw_stamp_pattern_gem (PwCanvas *canvas, PwPose pose);
