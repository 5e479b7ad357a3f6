/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-drawing.h"
#include "core/read/pw-legend.h"
#include "core/read/pw-readings.h"

/* Adds each position that @drawing may show to @readings, and returns whether it shows any.
 * @goal, which may be NULL, draws the same board as the game must end. */
gboolean pw_diagram_read (const PwDrawing *drawing,
                          const PwDrawing *goal,
                          const PwLegend *legend,
                          PwReadings *readings);
