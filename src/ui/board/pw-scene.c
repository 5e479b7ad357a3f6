/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-scene.h"

void
pw_scene_init (PwScene *self, const PwPosition *position)
{
  *self = (PwScene){
    .board = position->board,
    .selection = PW_NO_HOLE,
    .landings_opacity = 1,
    .aimed = PW_NO_HOLE,
    .target = PW_NO_HOLE,
    .cursor = PW_NO_HOLE,
    .crown = 1,
  };

  PW_FOREACH_HOLE (hole, position->board->holes)
    self->sprites[hole] = (PwSprite){
      .peg = pw_position_get (position, hole),
      .at = pw_point_of_hole (position->board, hole),
      .scale = 1,
      .opacity = 1,
    };
}

PwHoles
pw_scene_get_busy_holes (const PwScene *self)
{
  return self->marks.winning | self->marks.losing
         | (self->selection != PW_NO_HOLE ? pw_holes_of (self->selection) : 0);
}

PwHoles
pw_scene_get_movable (const PwScene *self)
{
  PwHoles movable = 0;

  PW_FOREACH_HOLE (hole, self->selection == PW_NO_HOLE ? self->marks.movable : 0)
    if (pw_sprite_is_at_rest (&self->sprites[hole]))
      movable |= pw_holes_of (hole);
  return movable;
}
