/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-scout.h"

#include "model/pw-signals.h"

/* A glance shows the easy finishes at once; a longer look then tries the rest. */
#define GLANCE_SECONDS 0.4
#define LOOK_SECONDS 8.0

typedef struct
{
  PwPosition start;
  double seconds;
  PwProspects prospects;
} Job;

struct _PwScout
{
  GObject parent_instance;

  PwGame *game;
  PwSearcher *searcher;
  PwProspects prospects;
};

G_DEFINE_FINAL_TYPE (PwScout, pw_scout, G_TYPE_OBJECT)

static guint changed_signal;

static void
scout (PwSearch *search, gpointer data)
{
  PwSolver *solver = pw_search_get_solver (search);
  Job *job = data;
  PwFinishes *finishes = &job->prospects.finishes;
  PwHoles known = finishes->reachable;
  PwBest best;

  *finishes = pw_solver_finishes (solver, &job->start, pw_search_allow (search, job->seconds));
  finishes->reachable |= known;
  finishes->undecided &= ~known;
  if ((finishes->reachable | finishes->undecided) != 0)
    return;

  best = pw_solver_best (solver, &job->start, pw_search_allow (search, LOOK_SECONDS));
  if (best.proven)
    job->prospects.fewest = pw_run_count_left (&best.run);
}

static void
on_scouted (gpointer owner, gpointer data)
{
  PwScout *self = owner;
  Job *job = data;
  PwHole vacancy = pw_position_vacancy (&job->start);

  self->prospects = job->prospects;
  if (pw_game_get_state (self->game)->goal.kind == PW_GOAL_USUAL
      && pw_holes_has (self->prospects.finishes.reachable, vacancy))
    pw_game_settle_target (self->game, vacancy);

  if (self->prospects.finishes.undecided != 0 && job->seconds < LOOK_SECONDS)
    {
      job->seconds = LOOK_SECONDS;
      pw_searcher_run (self->searcher, job->start.board, scout, on_scouted, job, sizeof *job);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_scout_finalize (GObject *object)
{
  PwScout *self = PW_SCOUT (object);

  pw_searcher_free (self->searcher);
  g_object_unref (self->game);

  G_OBJECT_CLASS (pw_scout_parent_class)->finalize (object);
}

static void
pw_scout_class_init (PwScoutClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_scout_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_scout_init (PwScout *self)
{
  self->searcher = pw_searcher_new (self);
}

static void
begin (PwScout *self, const PwPuzzle *puzzle)
{
  Job job = { puzzle->start, GLANCE_SECONDS };
  PwGameState state = pw_game_state_new (puzzle);

  self->prospects = job.prospects;
  pw_searcher_run (self->searcher, job.start.board, scout, on_scouted, &job, sizeof job);
  pw_game_load (self->game, &state);
  g_signal_emit (self, changed_signal, 0);
}

PwScout *
pw_scout_new (const PwPuzzle *puzzle)
{
  PwScout *self = g_object_new (PW_TYPE_SCOUT, NULL);

  self->game = pw_game_new_at (&puzzle->start);
  begin (self, puzzle);
  return self;
}

PwGame *
pw_scout_get_game (PwScout *self)
{
  return self->game;
}

const PwProspects *
pw_scout_get_prospects (PwScout *self)
{
  return &self->prospects;
}

gboolean
pw_scout_is_busy (PwScout *self)
{
  return pw_searcher_is_busy (self->searcher);
}

void
pw_scout_choose_start (PwScout *self, PwHole vacancy)
{
  begin (self, &(PwPuzzle){ pw_position_full (pw_game_get_board (self->game), vacancy) });
}

void
pw_scout_toggle_target (PwScout *self, PwHole hole)
{
  PwHoles reachable = self->prospects.finishes.reachable;
  PwGameState state = *pw_game_get_state (self->game);
  PwHole vacancy = pw_position_vacancy (&state.puzzle.start);
  PwHole usual = pw_holes_has (reachable, vacancy) ? vacancy : PW_NO_HOLE;
  PwHole target = hole == pw_game_get_target (self->game) ? PW_NO_HOLE : hole;

  if (!pw_holes_has (reachable, hole))
    return;

  /* To choose what would be settled anyway makes no other puzzle. */
  state.goal = pw_goal_new_target (target);
  state.puzzle.goal = target == usual ? (PwGoal){ PW_GOAL_USUAL } : state.goal;
  pw_game_load (self->game, &state);
  g_signal_emit (self, changed_signal, 0);
}
