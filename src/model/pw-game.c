/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-game.h"

#include "model/pw-signals.h"

struct _PwGame
{
  GObject parent_instance;

  PwBoard *board;
  PwGameState state;
  PwPosition position;
  PwStep last_step;
  PwHole selection;
  gboolean is_backwards;

  /* As last notified. */
  int undos_left;
  gboolean is_over;
};

G_DEFINE_FINAL_TYPE (PwGame, pw_game, G_TYPE_OBJECT)

enum
{
  JUMPED,
  UNDONE,
  UNPLAYED,
  LOADED,
  REFUSED,
  CHANGED,
  N_SIGNALS
};

enum
{
  PROP_SELECTION = 1,
  PROP_UNDOS_LEFT,
  PROP_OVER,
  N_PROPS
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPS];

static void
set_selection (PwGame *self, PwHole hole)
{
  if (self->selection == hole)
    return;

  self->selection = hole;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTION]);
}

static int
get_undos_on_offer (PwGame *self)
{
  return pw_game_state_limits_undos (&self->state) ? pw_game_get_undos_left (self) : -1;
}

static void
emit_changed (PwGame *self)
{
  g_signal_emit (self, signals[CHANGED], 0);

  if (self->undos_left != get_undos_on_offer (self))
    {
      self->undos_left = get_undos_on_offer (self);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_UNDOS_LEFT]);
    }
  if (self->is_over != pw_game_is_over (self))
    {
      self->is_over = !self->is_over;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVER]);
    }
}

/* Everything is in place before any handler runs, the selection's included. */
static void
arrive (PwGame *self, int n_played, guint signal)
{
  g_autoptr (GObject) object = g_object_ref (G_OBJECT (self));
  gboolean had_selection = self->selection != PW_NO_HOLE;

  self->state.n_played = n_played;
  self->position = pw_run_position_after (&self->state.run, n_played);
  self->selection = PW_NO_HOLE;

  g_object_freeze_notify (object);
  g_signal_emit (self, signals[signal], 0);
  emit_changed (self);
  if (had_selection)
    g_object_notify_by_pspec (object, properties[PROP_SELECTION]);
  g_object_thaw_notify (object);
}

static void
describe_step (PwGame *self, int index)
{
  PwPosition position = pw_run_position_after (&self->state.run, index);

  self->last_step.before = position;
  self->last_step.jump = self->state.run.jumps[index];
  pw_rules_apply (&position, self->last_step.jump, &self->last_step.pops);
}

static void
pw_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SELECTION)
    g_value_set_int (value, PW_GAME (object)->selection);
  else if (id == PROP_UNDOS_LEFT)
    g_value_set_int (value, get_undos_on_offer (PW_GAME (object)));
  else if (id == PROP_OVER)
    g_value_set_boolean (value, pw_game_is_over (PW_GAME (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pw_game_finalize (GObject *object)
{
  pw_board_unref (PW_GAME (object)->board);

  G_OBJECT_CLASS (pw_game_parent_class)->finalize (object);
}

static void
pw_game_class_init (PwGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pw_game_get_property;
  object_class->finalize = pw_game_finalize;

  properties[PROP_SELECTION] =
      g_param_spec_int ("selection", NULL, NULL, PW_NO_HOLE, PW_MAX_HOLES, PW_NO_HOLE,
                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_UNDOS_LEFT] =
      g_param_spec_int ("undos-left", NULL, NULL, -1, PW_UNDO_LIMIT, PW_UNDO_LIMIT,
                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_OVER] =
      g_param_spec_boolean ("over", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[JUMPED] = pw_signal_new (klass, "jumped");
  signals[UNDONE] = pw_signal_new (klass, "undone");
  signals[UNPLAYED] = pw_signal_new (klass, "unplayed");
  signals[LOADED] = pw_signal_new (klass, "loaded");
  signals[REFUSED] = pw_signal_new_with_int (klass, "refused");
  signals[CHANGED] = pw_signal_new (klass, "changed");
}

static void
pw_game_init (PwGame *self)
{
  self->selection = PW_NO_HOLE;
}

PwGame *
pw_game_new (const PwGameState *state)
{
  PwGame *self = g_object_new (PW_TYPE_GAME, NULL);

  pw_game_load (self, state);
  return self;
}

PwGame *
pw_game_new_at (const PwPosition *start)
{
  PwGameState state = pw_game_state_new (&(PwPuzzle){ *start });

  return pw_game_new (&state);
}

void
pw_game_load (PwGame *self, const PwGameState *state)
{
  PwBoard *last_board;

  g_return_if_fail (PW_IS_GAME (self));
  g_return_if_fail (state->n_played >= 0 && state->n_played <= state->run.n_jumps);

  /* The last board stays until everyone has heard of the new one. */
  last_board = self->board;
  self->board = pw_board_ref (state->run.start.board);
  self->state = *state;
  arrive (self, state->n_played, LOADED);
  pw_board_unref (last_board);
}

void
pw_game_load_position (PwGame *self, const PwPosition *start)
{
  PwGameState state = pw_game_state_new (&(PwPuzzle){ *start });

  pw_game_load (self, &state);
}

void
pw_game_restart (PwGame *self)
{
  PwGameState state = pw_game_state_restarted (&self->state);

  pw_game_load (self, &state);
}

const PwGameState *
pw_game_get_state (PwGame *self)
{
  return &self->state;
}

const PwPosition *
pw_game_get_position (PwGame *self)
{
  return &self->position;
}

const PwBoard *
pw_game_get_board (PwGame *self)
{
  return self->position.board;
}

const PwStep *
pw_game_get_last_step (PwGame *self)
{
  return &self->last_step;
}

PwHole
pw_game_get_target (PwGame *self)
{
  return pw_goal_get_target (self->state.goal);
}

PwHoles
pw_game_get_pattern (PwGame *self)
{
  return pw_goal_get_pattern (self->state.goal);
}

PwScore
pw_game_get_score (PwGame *self)
{
  return pw_game_state_score (&self->state);
}

gboolean
pw_game_is_over (PwGame *self)
{
  return pw_puzzle_is_over (&self->state.puzzle, &self->position);
}

void
pw_game_activate (PwGame *self, PwHole hole)
{
  g_return_if_fail (PW_IS_GAME (self));

  if (pw_holes_has (pw_game_get_landings (self), hole))
    pw_game_jump (self, self->selection, hole);
  else if (hole == self->selection)
    pw_game_deselect (self);
  else
    pw_game_select (self, hole);
}

gboolean
pw_game_select (PwGame *self, PwHole hole)
{
  gboolean can_move;

  g_return_val_if_fail (PW_IS_GAME (self), FALSE);

  can_move = pw_game_get_landings_of (self, hole) != 0;
  set_selection (self, can_move ? hole : PW_NO_HOLE);
  if (!can_move && pw_holes_has (self->position.pegs, hole))
    g_signal_emit (self, signals[REFUSED], 0, hole);
  return can_move;
}

void
pw_game_deselect (PwGame *self)
{
  set_selection (self, PW_NO_HOLE);
}

PwHole
pw_game_get_selection (PwGame *self)
{
  return self->selection;
}

PwHoles
pw_game_get_landings (PwGame *self)
{
  return pw_game_get_landings_of (self, self->selection);
}

static PwHoles
get_origins_of (PwGame *self, PwHole peg)
{
  PwPosition inverse = { self->board, self->board->holes & ~self->position.pegs };
  PwHoles origins = 0;

  for (const PwJump *jump = self->board->jumps; jump < self->board->jumps + self->board->n_jumps;
       jump++)
    if (jump->to == peg && pw_rules_allow (&inverse, *jump))
      origins |= pw_holes_of (jump->from);
  return origins;
}

PwHoles
pw_game_get_landings_of (PwGame *self, PwHole peg)
{
  if (self->is_backwards)
    return get_origins_of (self, peg);
  if (pw_goal_ends_game (self->state.puzzle.goal, &self->position))
    return 0;
  return pw_rules_landings (&self->position, peg);
}

PwHoles
pw_game_get_movable (PwGame *self)
{
  PwHoles movable = 0;

  PW_FOREACH_HOLE (hole, self->position.pegs)
    if (pw_game_get_landings_of (self, hole) != 0)
      movable |= pw_holes_of (hole);
  return movable;
}

PwHoles
pw_game_preview_pops (PwGame *self, PwHole hole)
{
  PwPosition position = self->position;
  PwJump jump;
  PwPops pops;

  if (pw_rules_check (&position, self->selection, hole, &jump) != PW_JUMP_LEGAL)
    return 0;

  pw_rules_apply (&position, jump, &pops);
  return pops.all;
}

static void
unplay (PwGame *self, PwJump jump)
{
  PwPosition before = self->position;

  before.pegs ^= pw_holes_of (jump.from) | pw_holes_of (jump.over) | pw_holes_of (jump.to);
  self->state.puzzle.start = before;
  self->state.run = (PwRun){ before, 1, { jump } };
  describe_step (self, 0);
  arrive (self, 0, UNDONE);
  g_signal_emit (self, signals[UNPLAYED], 0);
}

gboolean
pw_game_jump (PwGame *self, PwHole from, PwHole to)
{
  g_return_val_if_fail (PW_IS_GAME (self), FALSE);

  if (!pw_holes_has (pw_game_get_landings_of (self, from), to))
    return FALSE;
  if (self->is_backwards)
    {
      unplay (self, *pw_board_find_jump (self->board, to, from));
      return TRUE;
    }

  self->state.run.jumps[self->state.n_played] = *pw_board_find_jump (self->board, from, to);
  self->state.run.n_jumps = self->state.n_played + 1;
  return pw_game_redo (self);
}

int
pw_game_get_undos_left (PwGame *self)
{
  return PW_UNDO_LIMIT - self->state.undos_used;
}

gboolean
pw_game_can_undo (PwGame *self)
{
  return self->state.n_played > 0 && get_undos_on_offer (self) != 0;
}

gboolean
pw_game_undo (PwGame *self)
{
  g_return_val_if_fail (PW_IS_GAME (self), FALSE);

  if (!pw_game_can_undo (self))
    return FALSE;

  if (pw_game_state_limits_undos (&self->state))
    self->state.undos_used++;
  self->state.assisted |= self->state.was_explained || self->state.practice;
  pw_game_seek (self, self->state.n_played - 1);
  return TRUE;
}

gboolean
pw_game_can_redo (PwGame *self)
{
  return self->state.n_played < self->state.run.n_jumps;
}

gboolean
pw_game_redo (PwGame *self)
{
  g_return_val_if_fail (PW_IS_GAME (self), FALSE);

  if (!pw_game_can_redo (self))
    return FALSE;

  self->state.assisted |= self->state.practice;
  pw_game_seek (self, self->state.n_played + 1);
  return TRUE;
}

void
pw_game_seek (PwGame *self, int n_played)
{
  int distance;

  g_return_if_fail (PW_IS_GAME (self));

  n_played = CLAMP (n_played, 0, self->state.run.n_jumps);
  distance = n_played - self->state.n_played;
  if (ABS (distance) == 1)
    {
      describe_step (self, MIN (n_played, self->state.n_played));
      arrive (self, n_played, distance > 0 ? JUMPED : UNDONE);
    }
  else if (distance != 0)
    arrive (self, n_played, LOADED);
}

void
pw_game_rewind (PwGame *self, int n_played)
{
  pw_game_mark_assisted (self);
  pw_game_seek (self, n_played);
}

void
pw_game_mark_explained (PwGame *self)
{
  self->state.was_explained = TRUE;
  self->state.assisted |= !pw_game_is_over (self);
  emit_changed (self);
}

void
pw_game_mark_assisted (PwGame *self)
{
  if (self->state.assisted)
    return;

  self->state.assisted = TRUE;
  emit_changed (self);
}

void
pw_game_set_practice (PwGame *self, gboolean practice)
{
  if (self->state.practice == practice)
    return;

  /* Until a jump is made or judged nothing is given away, so Practice can be left for free.
   * Nor does it change the result of a game that has ended. */
  self->state.practice = practice;
  self->state.assisted |= practice && pw_game_state_is_in_progress (&self->state);
  emit_changed (self);
}

gboolean
pw_game_is_backwards (PwGame *self)
{
  return self->is_backwards;
}

void
pw_game_set_backwards (PwGame *self, gboolean is_backwards)
{
  if (self->is_backwards == is_backwards)
    return;

  self->is_backwards = is_backwards;
  pw_game_deselect (self);
  emit_changed (self);
}

void
pw_game_settle_target (PwGame *self, PwHole target)
{
  if (pw_goal_is_pattern (self->state.goal)
      || pw_goal_equal (self->state.goal, pw_goal_new_target (target)))
    return;

  self->state.goal = pw_goal_new_target (target);
  emit_changed (self);
}
