/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/companion/pw-real-board.h"

#include "model/coach/pw-advice.h"
#include "model/pw-signals.h"

#define VERDICT_SECONDS 15.0
#define USUAL_FINISH_SECONDS 0.5
#define ENDING_SECONDS 2.0
#define RESCUE_SECONDS 20.0

typedef struct
{
  PwPosition position;
  PwRealBoardAnswer answer;
} Job;

struct _PwRealBoard
{
  GObject parent_instance;

  PwGame *game;
  PwSearcher *searcher;
  PwPosition *entered; /* by the board's index */
  Job job;
  PwPeg brush;
};

G_DEFINE_FINAL_TYPE (PwRealBoard, pw_real_board, G_TYPE_OBJECT)

static guint changed_signal;
static guint answered_signal;

/* People want the last peg where the board's usual start has its hole, such as in the centre, and
 * a published solution is easier to remember than the solver's. */
static PwRun
polish (PwSearch *search, const PwRun *win)
{
  PwSurvey usual = { win->start.board->default_start, 1 };
  PwAnswer answer;

  if (pw_survey_recall_solution (&usual, &(PwRun){ win->start }, &answer.run))
    return answer.run;

  answer = pw_advice_judge (search, &win->start, &usual, usual.target, USUAL_FINISH_SECONDS);
  return answer.verdict == PW_VERDICT_WINNABLE ? answer.run : *win;
}

static void
judge (PwSearch *search, Job *job)
{
  PwSolver *solver = pw_search_get_solver (search);
  PwAnswer answer = pw_solver_solve (solver, &(PwPuzzle){ job->position },
                                     pw_search_allow (search, VERDICT_SECONDS));

  if (answer.verdict == PW_VERDICT_WINNABLE)
    job->answer = (PwRealBoardAnswer){ PW_REAL_BOARD_WINNABLE, { polish (search, &answer.run) } };
  else if (answer.verdict == PW_VERDICT_LOST)
    job->answer = (PwRealBoardAnswer){
      PW_REAL_BOARD_RESCUING,
      pw_solver_best (solver, &job->position, pw_search_allow (search, ENDING_SECONDS)),
    };
  else
    job->answer.stage = PW_REAL_BOARD_UNKNOWN;
}

static void
rescue (PwSearch *search, Job *job)
{
  PwRescue *found = &job->answer.rescue;

  *found = pw_rescue_find (pw_search_get_solver (search), &(PwPuzzle){ job->position },
                           pw_search_allow (search, RESCUE_SECONDS));
  if (found->verdict == PW_VERDICT_WINNABLE)
    found->solution = polish (search, &found->solution);
  job->answer.stage = PW_REAL_BOARD_LOST;
}

static void
search_on (PwSearch *search, gpointer data)
{
  Job *job = data;

  (job->answer.stage == PW_REAL_BOARD_JUDGING ? judge : rescue) (search, job);
}

static void on_searched (gpointer owner, gpointer job);

static void
go_on (PwRealBoard *self)
{
  if (self->job.answer.stage == PW_REAL_BOARD_JUDGING
      || self->job.answer.stage == PW_REAL_BOARD_RESCUING)
    pw_searcher_run (self->searcher, self->job.position.board, search_on, on_searched, &self->job,
                     sizeof self->job);
  else
    pw_searcher_forget (self->searcher);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_searched (gpointer owner, gpointer job)
{
  PwRealBoard *self = owner;

  self->job = *(Job *) job;
  go_on (self);
  g_signal_emit (self, answered_signal, 0);
}

static void
pw_real_board_finalize (GObject *object)
{
  PwRealBoard *self = PW_REAL_BOARD (object);

  pw_searcher_free (self->searcher);
  g_object_unref (self->game);
  g_free (self->entered);

  G_OBJECT_CLASS (pw_real_board_parent_class)->finalize (object);
}

static void
pw_real_board_class_init (PwRealBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_real_board_finalize;

  changed_signal = pw_signal_new (klass, "changed");
  answered_signal = pw_signal_new (klass, "answered");
}

static void
pw_real_board_init (PwRealBoard *self)
{
  self->searcher = pw_searcher_new (self);
  self->entered = g_new0 (PwPosition, pw_board_count ());
  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      self->entered[i] = pw_position_full (pw_board_get (i), pw_board_get (i)->default_start);
  self->job.position = self->entered[0];
  self->game = pw_game_new_at (&self->job.position);
}

PwRealBoard *
pw_real_board_new (void)
{
  return g_object_new (PW_TYPE_REAL_BOARD, NULL);
}

void
pw_real_board_choose (PwRealBoard *self, const PwBoard *board)
{
  g_return_if_fail (pw_board_is_listed (board) && board->rules == PW_RULES_CLASSIC);

  self->job = (Job){ self->entered[board->index] };
  pw_game_load_position (self->game, &self->job.position);
  go_on (self);
}

PwGame *
pw_real_board_get_game (PwRealBoard *self)
{
  return self->game;
}

const PwPosition *
pw_real_board_get_position (PwRealBoard *self)
{
  return &self->job.position;
}

const PwRealBoardAnswer *
pw_real_board_get_answer (PwRealBoard *self)
{
  return &self->job.answer;
}

void
pw_real_board_set_position (PwRealBoard *self, const PwPosition *position)
{
  g_return_if_fail (pw_board_is_listed (position->board));

  self->entered[position->board->index] = *position;
  if (position->board == self->job.position.board)
    pw_real_board_choose (self, position->board);
}

void
pw_real_board_tap (PwRealBoard *self, PwHole hole)
{
  self->brush = pw_holes_has (self->job.position.pegs, hole) ? PW_PEG_NONE : PW_PEG_PLAIN;
  pw_real_board_sweep (self, hole);
}

void
pw_real_board_sweep (PwRealBoard *self, PwHole hole)
{
  PwPosition position = self->job.position;

  pw_position_set (&position, hole, self->brush);
  pw_real_board_set_position (self, &position);
}

gboolean
pw_real_board_can_ask (PwRealBoard *self)
{
  const PwPosition *position = &self->job.position;

  return pw_position_count (position) > 1 && position->pegs != position->board->holes;
}

void
pw_real_board_ask (PwRealBoard *self)
{
  g_return_if_fail (pw_real_board_can_ask (self));

  self->job.answer = (PwRealBoardAnswer){ PW_REAL_BOARD_JUDGING };
  go_on (self);
}

void
pw_real_board_stop (PwRealBoard *self)
{
  if (self->job.answer.stage == PW_REAL_BOARD_JUDGING)
    pw_real_board_choose (self, self->job.position.board);
}

void
pw_real_board_show_rescue (PwRealBoard *self, gboolean is_shown)
{
  const PwRescue *found = &self->job.answer.rescue;

  g_return_if_fail (!is_shown || found->verdict == PW_VERDICT_WINNABLE);

  pw_game_load_position (self->game, is_shown ? &found->back.start : &self->job.position);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, answered_signal, 0);
}

gboolean
pw_real_board_shows_rescue (PwRealBoard *self)
{
  return pw_game_get_position (self->game)->pegs != self->job.position.pegs;
}
