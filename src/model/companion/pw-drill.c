/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/companion/pw-drill.h"

#include "model/pw-signals.h"

/* Long enough to see the peg land. */
#define TAKE_BACK_MS 800

struct _PwDrill
{
  GObject parent_instance;

  PwStudies *studies;
  PwGame *game; /* holds the study's board */
  PwStudy study;
  PwStudyRound round;
  PwDrillStage stage;
  PwCue cue;
  gboolean was_helped;
  gboolean has_slip;
  PwJump slip;
  guint take_back_source;
};

G_DEFINE_FINAL_TYPE (PwDrill, pw_drill, G_TYPE_OBJECT)

static guint changed_signal;
static guint prompted_signal;

static void
prompt (PwDrill *self, PwDrillStage stage)
{
  self->stage = stage;
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, prompted_signal, 0);
}

static void
give_away (PwDrill *self, PwCue cue)
{
  self->cue = cue;
  self->was_helped = TRUE;
  prompt (self, PW_DRILL_PLAYING);
}

static gboolean
take_back (gpointer data)
{
  PwDrill *self = data;

  self->take_back_source = 0;
  pw_game_seek (self->game, pw_game_get_state (self->game)->n_played - 1);
  give_away (self, PW_CUE_ARROW);
  return G_SOURCE_REMOVE;
}

static void
end_round (PwDrill *self)
{
  if (self->round.cue == PW_CUE_NONE && self->was_helped)
    {
      prompt (self, PW_DRILL_HELPED);
      return;
    }

  pw_study_advance (&self->study);
  pw_studies_put (self->studies, &self->study);
  prompt (self, PW_DRILL_PASSED);
}

static void
on_jumped (PwDrill *self)
{
  int n_played = pw_game_get_state (self->game)->n_played;
  PwJump wanted = self->study.line.jumps[n_played - 1];

  self->slip = pw_game_get_last_step (self->game)->jump;
  self->has_slip = self->slip.from != wanted.from || self->slip.to != wanted.to;
  self->cue = self->round.cue;
  if (self->has_slip)
    {
      self->take_back_source = g_timeout_add (TAKE_BACK_MS, take_back, self);
      prompt (self, PW_DRILL_SLIPPED);
    }
  else if (n_played == self->round.end)
    end_round (self);
  else if (self->cue != PW_CUE_NONE)
    prompt (self, PW_DRILL_PLAYING);
  else
    g_signal_emit (self, changed_signal, 0);
}

static void
pw_drill_finalize (GObject *object)
{
  PwDrill *self = PW_DRILL (object);

  g_clear_handle_id (&self->take_back_source, g_source_remove);
  g_object_unref (self->game);
  g_object_unref (self->studies);

  G_OBJECT_CLASS (pw_drill_parent_class)->finalize (object);
}

static void
pw_drill_class_init (PwDrillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_drill_finalize;

  changed_signal = pw_signal_new (klass, "changed");
  prompted_signal = pw_signal_new (klass, "prompted");
}

static void
pw_drill_init (PwDrill *self)
{
}

PwDrill *
pw_drill_new (PwStudies *studies, const PwStudy *study)
{
  PwDrill *self = g_object_new (PW_TYPE_DRILL, NULL);

  self->studies = g_object_ref (studies);
  self->study = *study;
  self->game = pw_game_new_at (&study->line.start);
  pw_signal_watch (self->game, "jumped", on_jumped, self);
  pw_drill_begin_round (self);
  return self;
}

PwGame *
pw_drill_get_game (PwDrill *self)
{
  return self->game;
}

PwDrillStage
pw_drill_get_stage (PwDrill *self)
{
  return self->stage;
}

const PwStudy *
pw_drill_get_study (PwDrill *self)
{
  return &self->study;
}

const PwStudyRound *
pw_drill_get_round (PwDrill *self)
{
  return &self->round;
}

const PwJump *
pw_drill_get_next (PwDrill *self)
{
  if (self->stage != PW_DRILL_PLAYING)
    return NULL;
  return &self->study.line.jumps[pw_game_get_state (self->game)->n_played];
}

PwCue
pw_drill_get_cue (PwDrill *self)
{
  return self->cue;
}

const PwJump *
pw_drill_get_slip (PwDrill *self)
{
  return self->has_slip ? &self->slip : NULL;
}

gboolean
pw_drill_can_hint (PwDrill *self)
{
  return self->stage == PW_DRILL_PLAYING && self->cue != PW_CUE_ARROW;
}

void
pw_drill_nudge (PwDrill *self)
{
  if (pw_drill_can_hint (self))
    give_away (self, self->cue - 1);
}

void
pw_drill_hint (PwDrill *self)
{
  if (pw_drill_can_hint (self))
    give_away (self, PW_CUE_ARROW);
}

void
pw_drill_begin_round (PwDrill *self)
{
  PwGameState state = pw_game_state_new_for_line (&self->study.puzzle, &self->study.line);

  g_clear_handle_id (&self->take_back_source, g_source_remove);
  self->round = pw_study_get_round (&self->study);
  self->cue = self->round.cue;
  self->was_helped = self->has_slip = FALSE;

  state.n_played = self->round.first;
  pw_game_load (self->game, &state);
  prompt (self, PW_DRILL_PLAYING);
}

static void
go_to (PwDrill *self, int n_known)
{
  self->study.n_known = n_known;
  self->study.cue = PW_CUE_ARROW;
  pw_drill_begin_round (self);
}

void
pw_drill_start_over (PwDrill *self)
{
  self->study.is_learnt = FALSE;
  go_to (self, 0);
}

void
pw_drill_skip_to_end (PwDrill *self)
{
  go_to (self, self->study.line.n_jumps);
}
