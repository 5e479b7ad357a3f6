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

int
pw_layer_count_pieces (PwLayer layer, const PwBoard *board)
{
  gboolean is_by_hole =
      layer == PW_LAYER_PATTERN || layer == PW_LAYER_RESTING_PEGS || layer == PW_LAYER_FLYING_PEGS;

  return is_by_hole ? board->n_holes : 1;
}

static gboolean
sprites_equal (const PwSprite *a, const PwSprite *b)
{
  return a->peg == b->peg && a->at.x == b->at.x && a->at.y == b->at.y && a->lift == b->lift
         && a->scale == b->scale && a->opacity == b->opacity && a->burst == b->burst;
}

static gboolean
pegs_equal (const PwScene *a, const PwScene *b)
{
  PW_FOREACH_HOLE (hole, a->board->holes)
    if (a->sprites[hole].peg != b->sprites[hole].peg)
      return FALSE;
  return TRUE;
}

static gboolean
arrows_equal (const PwArrow *a, const PwArrow *b)
{
  return a->is_shown == b->is_shown && a->jump.from == b->jump.from && a->jump.to == b->jump.to;
}

static gboolean
guides_equal (const PwMarks *a, const PwMarks *b)
{
  return a->block == b->block && a->helper == b->helper && a->gaps == b->gaps
         && a->ringed == b->ringed && a->blamed == b->blamed && arrows_equal (&a->hint, &b->hint);
}

static gboolean
marks_below_equal (const PwScene *a, const PwScene *b)
{
  return a->target == b->target && a->landings == b->landings
         && a->landings_opacity == b->landings_opacity && a->aimed == b->aimed
         && a->marks.winning == b->marks.winning && a->marks.off_target == b->marks.off_target
         && a->marks.losing == b->marks.losing && guides_equal (&a->marks, &b->marks)
         && pw_scene_get_movable (a) == pw_scene_get_movable (b);
}

static gboolean
marks_above_equal (const PwScene *a, const PwScene *b)
{
  /* An overlay marks pegs and empty holes differently. */
  if (a->marks.overlay != PW_OVERLAY_NONE && !pegs_equal (a, b))
    return FALSE;

  if (a->marks.overlay != PW_OVERLAY_NONE
      && pw_scene_get_busy_holes (a) != pw_scene_get_busy_holes (b))
    return FALSE;

  /* A peg in the target hole wears its star. */
  if (a->target != PW_NO_HOLE
      && pw_sprite_is_at_rest (&a->sprites[a->target])
             != pw_sprite_is_at_rest (&b->sprites[a->target]))
    return FALSE;

  return a->target == b->target && a->cursor == b->cursor
         && arrows_equal (&a->marks.hint, &b->marks.hint)
         && arrows_equal (&a->marks.fatal, &b->marks.fatal)
         && a->marks.finishes == b->marks.finishes && a->marks.flagged == b->marks.flagged
         && a->marks.shows_names == b->marks.shows_names
         && a->marks.names_are_numbers == b->marks.names_are_numbers
         && a->marks.overlay == b->marks.overlay;
}

static gboolean
crowns_equal (const PwScene *a, const PwScene *b)
{
  return a->marks.is_crowned == b->marks.is_crowned
         && (!a->marks.is_crowned || (a->crown == b->crown && pegs_equal (a, b)));
}

static gboolean
pop_counts_equal (const PwPopCount *a, const PwPopCount *b)
{
  return a->n_pegs == b->n_pegs && a->at.x == b->at.x && a->at.y == b->at.y && a->scale == b->scale;
}

gboolean
pw_scene_piece_equal (const PwScene *a, const PwScene *b, PwLayer layer, int index)
{
  gboolean is_pattern_equal = !pw_holes_has (a->pattern ^ b->pattern, index);

  switch (layer)
    {
    case PW_LAYER_PLATE:
      return TRUE;
    case PW_LAYER_RIM:
      return a->marks.is_lost == b->marks.is_lost;
    case PW_LAYER_PATTERN:
      return is_pattern_equal;
    case PW_LAYER_MARKS_BELOW:
      return marks_below_equal (a, b);
    case PW_LAYER_CONFETTI:
      return a->confetti == b->confetti;
    case PW_LAYER_MARKS_ABOVE:
      return marks_above_equal (a, b);
    case PW_LAYER_CROWN:
      return crowns_equal (a, b);
    case PW_LAYER_POP_COUNT:
      return pop_counts_equal (&a->pop_count, &b->pop_count);
    default:
      return is_pattern_equal && sprites_equal (&a->sprites[index], &b->sprites[index])
             && (a->selection == index) == (b->selection == index)
             && !pw_holes_has (a->marks.dimmed ^ b->marks.dimmed, index)
             && a->marks.is_lost == b->marks.is_lost;
    }
}
