/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-retry.h"

#include "model/pw-signals.h"

/* Long enough to see the peg land. */
#define TAKE_BACK_MS 1100

typedef struct
{
  PwDiagnosis diagnosis;
  PwRun run; /* up to the turning point, and then the try */
  PwJudgement judgement;
} Trial;

struct _PwRetry
{
  GObject parent_instance;

  PwGame *game;
  PwSearcher *searcher;
  Trial trial;
  PwRetryState state;
  guint take_back_source;
};

G_DEFINE_FINAL_TYPE (PwRetry, pw_retry, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_state (PwRetry *self, PwRetryState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
take_back (PwRetry *self, PwRetryState state)
{
  g_clear_handle_id (&self->take_back_source, g_source_remove);
  pw_searcher_cancel (self->searcher);
  self->trial.judgement = (PwJudgement){ 0 };
  self->state = state;
  pw_game_deselect (self->game);
  pw_game_seek (self->game, 0);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
take_back_failure (gpointer data)
{
  PwRetry *self = data;

  self->take_back_source = 0;
  take_back (self, self->state);
  return G_SOURCE_REMOVE;
}

static void
judge (PwSearch *search, gpointer data)
{
  Trial *trial = data;

  trial->judgement = pw_diagnosis_judge (&trial->diagnosis, search, &trial->run);
}

static void
on_judged (gpointer owner, gpointer data)
{
  static const PwRetryState states[] = {
    [PW_VERDICT_UNKNOWN] = PW_RETRY_UNKNOWN,
    [PW_VERDICT_WINNABLE] = PW_RETRY_RIGHT,
    [PW_VERDICT_LOST] = PW_RETRY_WRONG,
  };
  PwRetry *self = owner;
  PwJudgement judgement = ((Trial *) data)->judgement;

  self->trial.judgement = judgement;
  if (judgement.verdict != PW_VERDICT_WINNABLE && judgement.reason.kind == PW_REASON_NONE)
    self->take_back_source = g_timeout_add (TAKE_BACK_MS, take_back_failure, self);
  set_state (self, states[judgement.verdict]);
}

static void
on_jumped (PwRetry *self)
{
  Trial *trial = &self->trial;

  trial->run.jumps[trial->run.n_jumps - 1] = pw_game_get_last_step (self->game)->jump;
  pw_searcher_run (self->searcher, trial->run.start.board, judge, on_judged, trial, sizeof *trial);
  set_state (self, PW_RETRY_JUDGING);
}

static void
pw_retry_finalize (GObject *object)
{
  PwRetry *self = PW_RETRY (object);

  g_clear_handle_id (&self->take_back_source, g_source_remove);
  pw_searcher_free (self->searcher);
  g_object_unref (self->game);

  G_OBJECT_CLASS (pw_retry_parent_class)->finalize (object);
}

static void
pw_retry_class_init (PwRetryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_retry_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_retry_init (PwRetry *self)
{
  self->searcher = pw_searcher_new (self);
}

PwRetry *
pw_retry_new (const PwRun *run, const PwDiagnosis *diagnosis)
{
  PwRetry *self = g_object_new (PW_TYPE_RETRY, NULL);
  const PwTurningPoint *point = &diagnosis->turning_point;
  PwGameState state =
      pw_game_state_new (&(PwPuzzle){ point->line.start, pw_survey_get_goal (&diagnosis->survey) });

  self->trial = (Trial){ *diagnosis, pw_run_slice (run, 0, point->last_winnable + 1) };
  self->game = pw_game_new (&state);
  pw_signal_watch (self->game, "jumped", on_jumped, self);
  return self;
}

PwGame *
pw_retry_get_game (PwRetry *self)
{
  return self->game;
}

gboolean
pw_retry_is_open (PwRetry *self)
{
  return pw_game_get_state (self->game)->n_played == 0;
}

PwRetryState
pw_retry_get_state (PwRetry *self)
{
  return self->state;
}

const PwReason *
pw_retry_get_reason (PwRetry *self)
{
  return &self->trial.judgement.reason;
}

const PwJump *
pw_retry_get_better (PwRetry *self)
{
  if (self->state == PW_RETRY_RIGHT)
    return &pw_game_get_last_step (self->game)->jump;
  return self->state == PW_RETRY_TOLD ? &self->trial.diagnosis.turning_point.line.jumps[0] : NULL;
}

void
pw_retry_ask (PwRetry *self)
{
  take_back (self, PW_RETRY_ASKING);
}

void
pw_retry_tell (PwRetry *self)
{
  take_back (self, PW_RETRY_TOLD);
}
