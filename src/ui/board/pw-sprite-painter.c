/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-sprite-painter.h"

#include "ui/board/pw-brush.h"
#include "ui/board/pw-particle-painter.h"
#include "ui/board/pw-pattern-painter.h"
#include "ui/board/pw-peg-painter.h"

#define PEG_ON_PLAIN_TILE 0.75
#define LIFT_HEIGHT 0.13
#define LIFT_GROWTH 0.14
#define DIMMED_SHADOW 0.4

typedef enum
{
  TONE_SOUND,
  TONE_DRAINED, /* in a lost game */
  TONE_DIMMED,  /* drained, and faded into the plate */
} Tone;

/* Smaller pegs leave room to see the lines between them. */
static double
get_peg_size (const PwBoard *board)
{
  if (board->has_missing_lines)
    return 0.87;
  return board->grid == PW_GRID_DIAGONAL ? 0.93 : 1;
}

static Tone
get_tone (const PwScene *scene, PwHole hole)
{
  if (pw_holes_has (scene->marks.dimmed, hole) && scene->sprites[hole].lift <= 0)
    return TONE_DIMMED;
  return scene->marks.is_lost ? TONE_DRAINED : TONE_SOUND;
}

static PwPalette
get_toned_palette (const PwLook *look, const PwEasel *easel)
{
  return look->kind == TONE_SOUND ? easel->palette : pw_palette_drain (&easel->palette);
}

static void
paint_resting_peg (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  PwPalette palette = get_toned_palette (look, easel);

  cairo_scale (cr, get_peg_size (easel->board), get_peg_size (easel->board));
  if (pw_easel_is_small (easel))
    pw_paint_small_peg (cr, look->peg, &palette);
  else
    {
      if (!palette.is_flat)
        pw_paint_peg_shadow (cr, look->kind == TONE_DIMMED ? DIMMED_SHADOW : 1);
      pw_paint_peg (cr, look->peg, &palette);
    }
  if (look->kind == TONE_DIMMED)
    pw_paint_peg_veil (cr, &palette);
}

/* Where a diamond would be a blur, a peg in the pattern shrinks and lets its tile show. */
static void
paint_shrunken_peg (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  cairo_scale (cr, PEG_ON_PLAIN_TILE, PEG_ON_PLAIN_TILE);
  paint_resting_peg (cr, look, easel);
}

static void
stamp_resting_peg (PwCanvas *canvas, const PwScene *scene, PwHole hole)
{
  const PwSprite *sprite = &scene->sprites[hole];
  PwLook look = { paint_resting_peg, get_tone (scene, hole), sprite->peg };
  PwPose pose = { sprite->at, sprite->scale, sprite->opacity };
  gboolean shows_gems = pw_pattern_shows_gems (pw_canvas_get_easel (canvas));
  /* A sprite belongs to its landing from the moment that it takes off. */
  gboolean is_on_tile =
      pw_holes_has (scene->pattern, hole)
      && pw_point_distance (sprite->at, pw_point_of_hole (scene->board, hole)) < 0.5;

  if (is_on_tile && !shows_gems)
    look.paint = paint_shrunken_peg;
  pw_canvas_stamp_posed (canvas, look, pose);
  if (is_on_tile && shows_gems)
    pw_stamp_pattern_gem (canvas, pose);
}

/* A lifted peg is painted as large as it is in the hand, so that it is sharp there. */
static void
take_in_hand (cairo_t *cr, const PwEasel *easel)
{
  double size = get_peg_size (easel->board) * (1 + LIFT_GROWTH);

  cairo_scale (cr, size, size);
}

static double
get_selection_radius (const PwEasel *easel, double lift)
{
  return PW_PEG_RADIUS + (easel->palette.is_high_contrast ? 0.085 : 0.05) * MIN (lift, 1);
}

static void
paint_lifted_shadow (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  take_in_hand (cr, easel);
  pw_paint_peg_shadow (cr, 1);
}

static void
paint_selection (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  take_in_hand (cr, easel);
  pw_brush_disc (cr, (PwPoint){ 0, 0 }, get_selection_radius (easel, 1), easel->palette.selection);
}

static void
paint_lifted_peg (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  PwPalette palette = get_toned_palette (look, easel);

  take_in_hand (cr, easel);
  pw_paint_peg (cr, look->peg, &palette);
}

static void
stamp_lifted_peg (PwCanvas *canvas, const PwScene *scene, PwHole hole)
{
  const PwEasel *easel = pw_canvas_get_easel (canvas);
  const PwSprite *sprite = &scene->sprites[hole];
  double growth = 1 + LIFT_GROWTH * sprite->lift;
  double height = LIFT_HEIGHT * sprite->lift * growth * get_peg_size (scene->board);
  double scale = growth / (1 + LIFT_GROWTH);
  double ring = get_selection_radius (easel, sprite->lift) / get_selection_radius (easel, 1);
  PwPoint above = { sprite->at.x, sprite->at.y - height };

  pw_canvas_stamp_posed (canvas, (PwLook){ paint_lifted_shadow },
                         (PwPose){ sprite->at, scale, 1 / (1 + 0.4 * sprite->lift) });
  if (hole == scene->selection)
    pw_canvas_stamp_posed (canvas, (PwLook){ paint_selection }, (PwPose){ above, scale * ring, 1 });
  pw_canvas_stamp_posed (canvas, (PwLook){ paint_lifted_peg, get_tone (scene, hole), sprite->peg },
                         (PwPose){ above, scale, 1 });
}

void
pw_stamp_sprites (PwCanvas *canvas, const PwScene *scene)
{
  PW_FOREACH_HOLE (hole, scene->board->holes)
    if (scene->sprites[hole].peg != PW_PEG_NONE && scene->sprites[hole].lift <= 0)
      stamp_resting_peg (canvas, scene, hole);

  PW_FOREACH_HOLE (hole, scene->board->holes)
    {
      const PwSprite *sprite = &scene->sprites[hole];

      if (sprite->peg != PW_PEG_NONE && sprite->lift > 0)
        stamp_lifted_peg (canvas, scene, hole);
      if (sprite->peg != PW_PEG_NONE && sprite->burst > 0)
        pw_stamp_burst (canvas, sprite->at, sprite->peg, sprite->burst);
    }
}
