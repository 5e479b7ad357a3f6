/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/generator/pw-random.h"
#include "core/pw-board.h"

/* One of @holes, which must not be empty. */
PwHole pw_cluster_pick (PwHoles holes, PwRandom *random);

/* @hole and where the board's @symmetry takes it, again and again. */
PwHoles pw_cluster_orbit (const PwBoard *board, int symmetry, PwHole hole);

/* Neighbouring holes that the board's @symmetry keeps: @n_pegs of them, or the few more that it
 * asks for. */
PwHoles pw_cluster_grow (const PwBoard *board, int symmetry, int n_pegs, PwRandom *random);
