/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-particle-painter.h"

#include "ui/board/pw-brush.h"
#include "ui/board/pw-outline.h"

#include <math.h>

#define WAVE_RADIUS 0.685 /* at its widest */
#define N_SHARDS 9
#define N_CONFETTI 90
#define CONFETTO_SIZE 0.03 /* of the range */
#define LEAST_CONFETTI_SPAN 4
#define GOLDEN_RATIO 1.6180339887

static const PwPoint origin = { 0, 0 };

/* Evenly scattered numbers from 0 to 1 that need no state; each @series is another scatter. */
static double
scatter (int index, int series)
{
  return fmod ((index + 1) * (index + series) * GOLDEN_RATIO * series, 1);
}

static void
paint_wave (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  pw_brush_ring (cr, origin, WAVE_RADIUS, 0.09,
                 pw_colour_shade (easel->palette.pegs[look->peg], 0.35F));
}

static void
paint_shard (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  gboolean is_pale = look->kind;

  pw_brush_disc (cr, origin, 0.12,
                 pw_colour_shade (easel->palette.pegs[look->peg], is_pale ? 0.5F : 0));
}

void
pw_stamp_burst (PwCanvas *canvas, PwPoint centre, PwPeg peg, double progress)
{
  double spread = 1 - pow (1 - progress, 3);
  double remaining = 1 - progress;
  double radius = PW_PEG_RADIUS + (WAVE_RADIUS - PW_PEG_RADIUS) * spread;

  pw_canvas_stamp_posed (canvas, (PwLook){ paint_wave, .peg = peg },
                         (PwPose){ centre, radius / WAVE_RADIUS, remaining * remaining });
  for (int i = 0; i < N_SHARDS; i++)
    {
      double angle = 2 * G_PI * i / N_SHARDS + centre.x + 2 * centre.y;
      double reach = 0.15 + (0.5 + 0.35 * scatter (i, 1)) * spread;
      PwPoint at = { centre.x + reach * cos (angle),
                     centre.y + reach * sin (angle) + 0.15 * progress * progress };

      pw_canvas_stamp_posed (canvas, (PwLook){ paint_shard, i % 3 == 0, peg },
                             (PwPose){ at, (0.6 + 0.4 * scatter (i, 2)) * remaining, 1 });
    }
}

/* How far confetti flies. */
static double
get_range (const PwOutline *outline)
{
  double span = MAX (outline->high.y - outline->low.y, 0.8 * (outline->high.x - outline->low.x));

  return MAX (span, LEAST_CONFETTI_SPAN) / 2;
}

static void
paint_confetto (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  PwOutline outline = pw_outline_trace (easel->board);
  double size = CONFETTO_SIZE * get_range (&outline);

  cairo_rectangle (cr, -size, -0.6 * size, 2 * size, 1.2 * size);
  pw_brush_set_colour (cr, look->peg == PW_PEG_PLAIN ? easel->palette.good
                                                     : easel->palette.pegs[look->peg]);
  cairo_fill (cr);
}

void
pw_stamp_confetti (PwCanvas *canvas, double progress)
{
  PwOutline outline = pw_outline_trace (pw_canvas_get_easel (canvas)->board);
  PwPoint centre = pw_point_between (outline.low, outline.high, 0.5);
  double range = get_range (&outline);
  double spread = 1 - pow (1 - progress, 5);
  double fall = range * 0.3 * (progress * progress - 0.4 * spread);

  for (int i = 0; i < N_CONFETTI; i++)
    {
      double angle = 2 * G_PI * scatter (i, 1);
      double reach = range * sqrt (scatter (i, 2)) * spread;
      double spin = 14 * progress * (scatter (i, 3) + 0.4) + i;
      PwPoint at = { centre.x + reach * cos (angle) + CONFETTO_SIZE * range * sin (spin),
                     centre.y + 0.8 * reach * sin (angle) + fall };

      pw_canvas_stamp_posed (canvas, (PwLook){ paint_confetto, .peg = i % (PW_N_COLOURS + 1) },
                             (PwPose){ at, 1, MIN (1, 3 * (1 - progress)), spin / 2, spin });
    }
}
