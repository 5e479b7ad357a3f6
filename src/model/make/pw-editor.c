/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-editor.h"

#include "model/make/pw-appraiser.h"
#include "model/make/pw-draft.h"
#include "model/pw-signals.h"

#define FIRST_BOARD "hop-hexagon"

enum
{
  CHANGED,
  APPRAISED,
  SCOUTED,
  REFUSED,
  N_SIGNALS
};

enum
{
  PROP_TOOL = 1,
  PROP_COLOUR,
  PROP_MIRROR_SIDEWAYS,
  PROP_MIRROR_UPSIDE_DOWN,
  N_PROPS
};

struct _PwEditor
{
  GObject parent_instance;

  PwPuzzleStore *puzzle_store;
  PwEditHistory *history;
  PwGame *game;
  PwAppraiser *appraiser;
  int settings[N_PROPS]; /* by property */

  PwToolStroke stroke;
  gboolean is_in_stroke;
  int n_changes; /* in the stroke */
  int n_refusals;
};

G_DEFINE_FINAL_TYPE (PwEditor, pw_editor, G_TYPE_OBJECT)

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPS];

static PwCustomPuzzle *
get_draft (PwEditor *self)
{
  return pw_edit_history_get_draft (self->history);
}

static gboolean
is_hop (PwEditor *self)
{
  return pw_position_is_hop (&get_draft (self)->puzzle.start);
}

static void
emit_changed (PwEditor *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
save (PwEditor *self)
{
  pw_puzzle_store_save_history (self->puzzle_store, self->history);
}

static void
report (PwEditor *self)
{
  PwAppraisal appraisal = pw_editor_get_appraisal (self);

  emit_changed (self);
  if (appraisal.kind != PW_APPRAISAL_PENDING)
    g_signal_emit (self, signals[appraisal.has_finishes ? SCOUTED : APPRAISED], 0);
}

static void
appraise (PwEditor *self)
{
  PwRun line = pw_custom_puzzle_get_line (get_draft (self));

  pw_appraiser_start (self->appraiser, &get_draft (self)->puzzle, &line);
}

static void
show_draft (PwEditor *self)
{
  PwGameState state = pw_game_state_new (&get_draft (self)->puzzle);

  self->is_in_stroke = FALSE;
  appraise (self);
  pw_game_load (self->game, &state);
  if (is_hop (self))
    pw_editor_set_tool (self, PW_TOOL_PEGS);
  report (self);
}

static void
finish_step (PwEditor *self)
{
  save (self);
  show_draft (self);
}

/* The same for a step that the game shows already. */
static void
finish_jump (PwEditor *self)
{
  self->is_in_stroke = FALSE;
  save (self);
  appraise (self);
  report (self);
}

/* A solution that the solver has found goes on from the jump as well as an unplayed one does. */
static void
on_unplayed (PwEditor *self)
{
  PwAppraisal appraisal = pw_editor_get_appraisal (self);
  PwCustomPuzzle draft = *get_draft (self);

  if (appraisal.kind == PW_APPRAISAL_SOLVABLE)
    pw_custom_puzzle_set_line (&draft, &appraisal.solution);
  pw_draft_unplay (&draft, pw_game_get_last_step (self->game)->jump);
  pw_edit_history_change (self->history, &draft);
  finish_jump (self);
}

static PwEditHistory *
load_history (PwPuzzleStore *puzzle_store)
{
  PwEditHistory *history = pw_puzzle_store_load_history (puzzle_store);
  PwCustomPuzzle draft = { .puzzle.start.board = pw_board_lookup (FIRST_BOARD) };
  gboolean has_draft = pw_puzzle_store_get_draft (puzzle_store, &draft);
  const PwCustomPuzzle *present;

  if (history == NULL)
    return pw_edit_history_new (&draft);

  present = pw_edit_history_get_draft (history);
  if (has_draft
      && !(pw_custom_puzzle_is_like (&draft, present) && g_str_equal (draft.id, present->id)))
    pw_edit_history_replace (history, &draft);
  return history;
}

static gboolean
is_blank (const PwPuzzle *puzzle)
{
  return pw_board_is_listed (puzzle->start.board) && (puzzle->start.pegs | puzzle->goal.holes) == 0;
}

static gboolean
is_untouched (PwEditor *self)
{
  return !pw_editor_can_undo (self) && !pw_editor_can_redo (self)
         && is_blank (&get_draft (self)->puzzle) && *get_draft (self)->name == '\0';
}

/* Undo leads back to the draft that was here. If there was none, as before a folder that comes
 * late, the stored history is taken too. */
static void
take_stored_draft (PwEditor *self)
{
  PwCustomPuzzle draft;

  if (!pw_puzzle_store_get_draft (self->puzzle_store, &draft)
      || pw_custom_puzzle_is_like (&draft, get_draft (self)))
    return;

  if (is_untouched (self))
    {
      pw_edit_history_free (self->history);
      self->history = load_history (self->puzzle_store);
    }
  else
    pw_edit_history_replace (self->history, &draft);
  show_draft (self);
}

/* A name that was typed for a new draft is still meant for it. */
static void
begin_puzzle (PwEditor *self, const PwPuzzle *puzzle)
{
  const PwCustomPuzzle *present = get_draft (self);
  PwCustomPuzzle draft = { .puzzle = *puzzle, .origin = present->origin };

  if (*present->id == '\0')
    pw_custom_puzzle_set_name (&draft, present->name);
  if (*present->id != '\0' || !pw_custom_puzzle_is_like (&draft, present))
    pw_edit_history_replace (self->history, &draft);
  finish_step (self);
}

/* A stroke keeps to the settings that it began with, so a change ends it. */
static void
change_setting (PwEditor *self, guint property, int value)
{
  if (self->settings[property] == value)
    return;

  self->settings[property] = value;
  self->is_in_stroke = FALSE;
  pw_game_set_backwards (self->game, pw_editor_get_tool (self) == PW_TOOL_UNPLAY);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
  emit_changed (self);
}

static void
pw_editor_finalize (GObject *object)
{
  PwEditor *self = PW_EDITOR (object);

  g_object_unref (self->appraiser);
  pw_edit_history_free (self->history);
  g_object_unref (self->game);
  g_object_unref (self->puzzle_store);

  G_OBJECT_CLASS (pw_editor_parent_class)->finalize (object);
}

static void
pw_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  int setting = PW_EDITOR (object)->settings[id];

  if (id == PROP_TOOL)
    g_value_set_enum (value, setting);
  else if (id == PROP_COLOUR)
    g_value_set_int (value, setting);
  else
    g_value_set_boolean (value, setting);
}

static void
pw_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PwEditor *self = PW_EDITOR (object);

  if (id == PROP_TOOL)
    pw_editor_set_tool (self, g_value_get_enum (value));
  else if (id == PROP_COLOUR)
    pw_editor_set_colour (self, g_value_get_int (value));
  else
    change_setting (self, id, g_value_get_boolean (value));
}

static void
pw_editor_class_init (PwEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->finalize = pw_editor_finalize;
  object_class->get_property = pw_editor_get_property;
  object_class->set_property = pw_editor_set_property;

  properties[PROP_TOOL] = g_param_spec_enum ("tool", NULL, NULL, PW_TYPE_TOOL, PW_TOOL_PEGS, flags);
  properties[PROP_COLOUR] = g_param_spec_int ("colour", NULL, NULL, 1, PW_N_COLOURS, 1, flags);
  properties[PROP_MIRROR_SIDEWAYS] =
      g_param_spec_boolean ("mirror-sideways", NULL, NULL, FALSE, flags);
  properties[PROP_MIRROR_UPSIDE_DOWN] =
      g_param_spec_boolean ("mirror-upside-down", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = pw_signal_new (klass, "changed");
  signals[APPRAISED] = pw_signal_new (klass, "appraised");
  signals[SCOUTED] = pw_signal_new (klass, "scouted");
  signals[REFUSED] = pw_signal_new_with_int (klass, "refused");
}

static void
pw_editor_init (PwEditor *self)
{
  self->appraiser = g_object_new (PW_TYPE_APPRAISER, NULL);
  self->settings[PROP_TOOL] = PW_TOOL_PEGS;
  self->settings[PROP_COLOUR] = 1;
  pw_signal_watch (self->appraiser, "learnt", report, self);
}

PwEditor *
pw_editor_new (PwPuzzleStore *puzzle_store)
{
  PwEditor *self = g_object_new (PW_TYPE_EDITOR, NULL);

  self->puzzle_store = g_object_ref (puzzle_store);
  self->history = load_history (puzzle_store);
  self->game = pw_game_new_at (&get_draft (self)->puzzle.start);
  pw_signal_watch (self->game, "unplayed", on_unplayed, self);
  pw_signal_watch (puzzle_store, "changed", emit_changed, self);
  pw_signal_watch (puzzle_store, "merged", take_stored_draft, self);
  show_draft (self);
  return self;
}

const PwCustomPuzzle *
pw_editor_get_draft (PwEditor *self)
{
  return get_draft (self);
}

PwDraftStanding
pw_editor_get_standing (PwEditor *self)
{
  const PwCustomPuzzle *draft = get_draft (self);
  const PwCustomPuzzle *kept = pw_puzzle_store_find (self->puzzle_store, draft->id);

  if (kept == NULL)
    return PW_DRAFT_NEW;
  return pw_custom_puzzle_is_like (kept, draft) ? PW_DRAFT_KEPT : PW_DRAFT_ALTERED;
}

PwAppraisal
pw_editor_get_appraisal (PwEditor *self)
{
  return *pw_appraiser_get_appraisal (self->appraiser);
}

PwGame *
pw_editor_get_game (PwEditor *self)
{
  return self->game;
}

PwTool
pw_editor_get_tool (PwEditor *self)
{
  return self->settings[PROP_TOOL];
}

void
pw_editor_set_tool (PwEditor *self, PwTool tool)
{
  g_return_if_fail (PW_IS_EDITOR (self));

  change_setting (self, PROP_TOOL, is_hop (self) ? PW_TOOL_PEGS : (int) tool);
}

void
pw_editor_set_colour (PwEditor *self, PwPeg colour)
{
  g_return_if_fail (PW_IS_EDITOR (self));
  g_return_if_fail (colour >= 1 && colour <= PW_N_COLOURS);

  change_setting (self, PROP_COLOUR, colour);
}

PwMirror
pw_editor_get_mirror (PwEditor *self)
{
  PwMirror mirror = pw_mirror_new (get_draft (self)->puzzle.start.board, get_draft (self)->origin);

  mirror.flips_sideways = self->settings[PROP_MIRROR_SIDEWAYS] && !is_hop (self);
  mirror.flips_upside_down = self->settings[PROP_MIRROR_UPSIDE_DOWN] && !is_hop (self);
  return mirror;
}

static void
paint (PwEditor *self, PwCell cell)
{
  g_autoptr (PwCustomPuzzle) draft = pw_custom_puzzle_copy (get_draft (self));
  g_autoptr (GError) error = NULL;

  if (!pw_tool_stroke_paint (&self->stroke, draft, cell, &error))
    {
      if (self->n_refusals++ == 0)
        g_signal_emit (self, signals[REFUSED], 0, error->code);
    }
  else if (!pw_custom_puzzle_is_like (draft, get_draft (self)))
    {
      if (self->n_changes++ == 0)
        pw_edit_history_change (self->history, draft);
      else
        pw_edit_history_amend (self->history, draft);
      finish_step (self);
    }
  self->is_in_stroke = TRUE;
}

void
pw_editor_tap_cell (PwEditor *self, PwCell cell)
{
  g_return_if_fail (PW_IS_EDITOR (self));

  self->stroke = pw_tool_stroke_new (get_draft (self), cell, pw_editor_get_tool (self),
                                     self->settings[PROP_COLOUR], pw_editor_get_mirror (self));
  self->n_changes = self->n_refusals = 0;
  paint (self, cell);
}

void
pw_editor_sweep_cell (PwEditor *self, PwCell cell)
{
  g_return_if_fail (PW_IS_EDITOR (self));

  if (self->is_in_stroke)
    paint (self, cell);
  else
    pw_editor_tap_cell (self, cell);
}

void
pw_editor_tap (PwEditor *self, PwHole hole)
{
  g_return_if_fail (pw_holes_has (get_draft (self)->puzzle.start.board->holes, hole));

  pw_editor_tap_cell (self, pw_draft_cell_of (get_draft (self), hole));
}

void
pw_editor_sweep (PwEditor *self, PwHole hole)
{
  g_return_if_fail (pw_holes_has (get_draft (self)->puzzle.start.board->holes, hole));

  pw_editor_sweep_cell (self, pw_draft_cell_of (get_draft (self), hole));
}

void
pw_editor_start_from_goal (PwEditor *self)
{
  PwCustomPuzzle draft = *get_draft (self);

  g_return_if_fail (!is_hop (self));

  pw_draft_put_pegs_on_goal (&draft);
  if (!pw_custom_puzzle_is_like (&draft, get_draft (self)))
    pw_edit_history_change (self->history, &draft);
  finish_step (self);
  pw_editor_set_tool (self, PW_TOOL_UNPLAY);
}

void
pw_editor_set_name (PwEditor *self, const char *text)
{
  g_return_if_fail (PW_IS_EDITOR (self));

  pw_custom_puzzle_set_name (get_draft (self), text);
  save (self);
  emit_changed (self);
}

void
pw_editor_clear (PwEditor *self, const PwBoard *board)
{
  g_return_if_fail (PW_IS_EDITOR (self));

  begin_puzzle (self, &(PwPuzzle){ .start.board = board });
}

void
pw_editor_fill (PwEditor *self, guint32 seed)
{
  PwCustomPuzzle draft = *get_draft (self);

  /* Peg Hop's fill leaves nothing of the puzzle. A shape and a goal are still the same one. */
  pw_draft_fill (&draft, seed);
  if (is_hop (self))
    begin_puzzle (self, &draft.puzzle);
  else if (!pw_custom_puzzle_is_like (&draft, get_draft (self)))
    {
      pw_edit_history_change (self->history, &draft);
      finish_step (self);
    }
}

gboolean
pw_editor_open (PwEditor *self, const PwCustomPuzzle *puzzle)
{
  gboolean has_work =
      pw_editor_get_standing (self) != PW_DRAFT_KEPT && !is_blank (&get_draft (self)->puzzle);

  if (g_str_equal (puzzle->id, get_draft (self)->id))
    return FALSE;

  pw_edit_history_replace (self->history, puzzle);
  finish_step (self);
  pw_editor_set_tool (self, PW_TOOL_PEGS);
  return has_work;
}

gboolean
pw_editor_can_undo (PwEditor *self)
{
  return pw_edit_history_can_go (self->history, -1);
}

gboolean
pw_editor_can_redo (PwEditor *self)
{
  return pw_edit_history_can_go (self->history, 1);
}

static gboolean
is_unplayed_from (const PwCustomPuzzle *draft, const PwCustomPuzzle *earlier)
{
  PwRun line = pw_custom_puzzle_get_line (draft);
  PwPosition after = pw_run_position_after (&line, MIN (line.n_jumps, 1));

  return line.n_jumps > 0 && pw_position_equal (&after, &earlier->puzzle.start)
         && draft->puzzle.goal.holes == earlier->puzzle.goal.holes;
}

/* A step that unplayed a jump is seen as that jump, in either direction. */
static void
go (PwEditor *self, int direction)
{
  PwCustomPuzzle left = *get_draft (self);
  const PwCustomPuzzle *later;

  if (!pw_edit_history_go (self->history, direction))
    return;

  later = direction < 0 ? &left : get_draft (self);
  if (is_unplayed_from (later, direction < 0 ? get_draft (self) : &left))
    {
      PwRun line = pw_custom_puzzle_get_line (later);
      PwGameState state = pw_game_state_new_for_run (&later->puzzle, &line);

      state.n_played = direction < 0 ? 0 : 1;
      pw_game_load (self->game, &state);
      pw_game_seek (self->game, 1 - state.n_played);
      finish_jump (self);
    }
  else
    finish_step (self);
}

void
pw_editor_undo (PwEditor *self)
{
  go (self, -1);
}

void
pw_editor_redo (PwEditor *self)
{
  go (self, 1);
}

void
pw_editor_keep (PwEditor *self)
{
  pw_puzzle_store_put (self->puzzle_store, get_draft (self));
  save (self);
  emit_changed (self);
}
