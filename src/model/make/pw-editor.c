/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-editor.h"

#include "core/generator/pw-random.h"
#include "model/coach/pw-searcher.h"
#include "model/make/pw-edit-history.h"
#include "model/pw-signals.h"

#define FIRST_BOARD "hop-hexagon"
#define FILL_COLOURS 3
#define SEARCH_SECONDS 6.0

typedef struct
{
  PwPuzzle puzzle;
  PwAppraisal appraisal;
} Job;

struct _PwEditor
{
  GObject parent_instance;

  PwPuzzleStore *puzzle_store;
  PwEditHistory *history;
  PwGame *game;
  PwSearcher *searcher;
  PwAppraisal appraisal;
  PwPeg colour;
};

G_DEFINE_FINAL_TYPE (PwEditor, pw_editor, G_TYPE_OBJECT)

enum
{
  PROP_COLOUR = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint appraised_signal;

static PwCustomPuzzle *
get_draft (PwEditor *self)
{
  return pw_edit_history_get_draft (self->history);
}

static void
emit_changed (PwEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
save (PwEditor *self)
{
  pw_puzzle_store_save_history (self->puzzle_store, self->history);
}

static void
report (PwEditor *self)
{
  emit_changed (self);
  if (self->appraisal.kind != PW_APPRAISAL_PENDING)
    g_signal_emit (self, appraised_signal, 0);
}

static void
search (PwSearch *tools, gpointer data)
{
  Job *job = data;

  job->appraisal = pw_appraisal_by_search (&job->puzzle, pw_search_get_solver (tools),
                                           pw_search_allow (tools, SEARCH_SECONDS));
}

static void
on_searched (gpointer owner, gpointer data)
{
  PW_EDITOR (owner)->appraisal = ((Job *) data)->appraisal;
  report (owner);
}

static void
appraise (PwEditor *self)
{
  Job job = { get_draft (self)->puzzle };

  pw_searcher_cancel (self->searcher);
  self->appraisal = pw_appraisal_at_sight (&job.puzzle);
  if (self->appraisal.kind == PW_APPRAISAL_PENDING)
    pw_searcher_run (self->searcher, job.puzzle.start.board, search, on_searched, &job, sizeof job);
}

static void
show_draft (PwEditor *self)
{
  appraise (self);
  pw_game_load_position (self->game, &get_draft (self)->puzzle.start);
  report (self);
}

static void
finish_step (PwEditor *self)
{
  save (self);
  show_draft (self);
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
is_untouched (PwEditor *self)
{
  return !pw_editor_can_undo (self) && !pw_editor_can_redo (self)
         && get_draft (self)->puzzle.start.pegs == 0 && *get_draft (self)->name == '\0';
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
begin_puzzle (PwEditor *self, const PwPosition *start)
{
  PwCustomPuzzle puzzle = { .puzzle.start = *start };

  if (*get_draft (self)->id != '\0')
    pw_edit_history_replace (self->history, &puzzle);
  else if (!pw_position_equal (start, &get_draft (self)->puzzle.start))
    {
      pw_custom_puzzle_set_name (&puzzle, get_draft (self)->name);
      pw_edit_history_replace (self->history, &puzzle);
    }
  finish_step (self);
}

static PwPosition
scatter_colours (const PwBoard *board, guint32 seed)
{
  PwRandom random = { seed };
  PwPosition start = { .board = board };
  PwHole vacancy = pw_random_below (&random, board->n_holes);

  PW_FOREACH_HOLE (hole, board->holes & ~pw_holes_of (vacancy))
    {
      int first = pw_random_below (&random, FILL_COLOURS);
      int tried = 0;

      /* A hole ends at most three lines, one in each direction, so a fourth colour always fits. */
      do
        pw_position_set (&start, hole,
                         tried < FILL_COLOURS ? 1 + (first + tried) % FILL_COLOURS : PW_N_COLOURS);
      while (tried++ < FILL_COLOURS && pw_rules_standing_lines (&start) != 0);
    }
  return start;
}

static void
pw_editor_finalize (GObject *object)
{
  PwEditor *self = PW_EDITOR (object);

  pw_searcher_free (self->searcher);
  pw_edit_history_free (self->history);
  g_object_unref (self->game);
  g_object_unref (self->puzzle_store);

  G_OBJECT_CLASS (pw_editor_parent_class)->finalize (object);
}

static void
pw_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COLOUR)
    g_value_set_int (value, PW_EDITOR (object)->colour);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pw_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COLOUR)
    pw_editor_set_colour (PW_EDITOR (object), g_value_get_int (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pw_editor_class_init (PwEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = pw_editor_finalize;
  object_class->get_property = pw_editor_get_property;
  object_class->set_property = pw_editor_set_property;

  properties[PROP_COLOUR] =
      g_param_spec_int ("colour", NULL, NULL, 1, PW_N_COLOURS, 1,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = pw_signal_new (klass, "changed");
  appraised_signal = pw_signal_new (klass, "appraised");
}

static void
pw_editor_init (PwEditor *self)
{
  self->searcher = pw_searcher_new (self);
  self->colour = 1;
}

PwEditor *
pw_editor_new (PwPuzzleStore *puzzle_store)
{
  PwEditor *self = g_object_new (PW_TYPE_EDITOR, NULL);

  self->puzzle_store = g_object_ref (puzzle_store);
  self->history = load_history (puzzle_store);
  self->game = pw_game_new_at (&get_draft (self)->puzzle.start);
  pw_signal_watch (puzzle_store, "changed", emit_changed, self);
  pw_signal_watch (puzzle_store, "merged", take_stored_draft, self);
  appraise (self);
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
  return self->appraisal;
}

PwGame *
pw_editor_get_game (PwEditor *self)
{
  return self->game;
}

void
pw_editor_set_colour (PwEditor *self, PwPeg colour)
{
  g_return_if_fail (PW_IS_EDITOR (self));
  g_return_if_fail (colour >= 1 && colour <= PW_N_COLOURS);

  if (self->colour == colour)
    return;

  self->colour = colour;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COLOUR]);
  emit_changed (self);
}

void
pw_editor_tap (PwEditor *self, PwHole hole)
{
  PwPosition start = get_draft (self)->puzzle.start;
  PwPeg peg = pw_position_is_hop (&start) ? self->colour : PW_PEG_PLAIN;

  g_return_if_fail (pw_holes_has (start.board->holes, hole));

  pw_position_set (&start, hole, pw_position_get (&start, hole) == peg ? PW_PEG_NONE : peg);
  pw_edit_history_change (self->history, &start);
  finish_step (self);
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

  begin_puzzle (self, &(PwPosition){ .board = board });
}

void
pw_editor_fill (PwEditor *self, guint32 seed)
{
  const PwBoard *board = get_draft (self)->puzzle.start.board;
  PwPosition start = board->rules == PW_RULES_HOP ? scatter_colours (board, seed)
                                                  : pw_position_full (board, board->default_start);

  begin_puzzle (self, &start);
}

gboolean
pw_editor_open (PwEditor *self, const PwCustomPuzzle *puzzle)
{
  gboolean has_work =
      pw_editor_get_standing (self) != PW_DRAFT_KEPT && get_draft (self)->puzzle.start.pegs != 0;

  if (g_str_equal (puzzle->id, get_draft (self)->id))
    return FALSE;

  pw_edit_history_replace (self->history, puzzle);
  finish_step (self);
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

void
pw_editor_undo (PwEditor *self)
{
  if (pw_edit_history_go (self->history, -1))
    finish_step (self);
}

void
pw_editor_redo (PwEditor *self)
{
  if (pw_edit_history_go (self->history, 1))
    finish_step (self);
}

void
pw_editor_keep (PwEditor *self)
{
  pw_puzzle_store_put (self->puzzle_store, get_draft (self));
  save (self);
  emit_changed (self);
}
