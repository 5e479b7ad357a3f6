/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-named-run.h"

#include "core/hop/pw-bank.h"
#include "core/solver/pw-challenges.h"

struct _PwNamedRun
{
  GObject parent_instance;

  PwSharedRun shared;
  PwScore score;
  char *code;
  char *name;
};

G_DEFINE_FINAL_TYPE (PwNamedRun, pw_named_run, G_TYPE_OBJECT)

static void
pw_named_run_finalize (GObject *object)
{
  g_free (PW_NAMED_RUN (object)->code);
  g_free (PW_NAMED_RUN (object)->name);

  G_OBJECT_CLASS (pw_named_run_parent_class)->finalize (object);
}

static void
pw_named_run_class_init (PwNamedRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_named_run_finalize;
}

static void
pw_named_run_init (PwNamedRun *self)
{
}

PwNamedRun *
pw_named_run_new (const PwSharedRun *shared, const char *name)
{
  PwNamedRun *self = g_object_new (PW_TYPE_NAMED_RUN, NULL);

  self->shared = *shared;
  self->score = pw_run_score (&shared->run);
  self->code = pw_code_encode (shared);
  self->name = pw_thread_clean_name (name);
  return self;
}

PwNamedRun *
pw_named_run_new_for_result (const PwResult *result, const char *name)
{
  return pw_named_run_new (
      &(PwSharedRun){ result->run, result->daily, result->assisted, PW_NO_HOLE }, name);
}

GPtrArray *
pw_named_runs_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

const PwSharedRun *
pw_named_run_get_shared (PwNamedRun *self)
{
  return &self->shared;
}

const PwScore *
pw_named_run_get_score (PwNamedRun *self)
{
  return &self->score;
}

const char *
pw_named_run_get_code (PwNamedRun *self)
{
  return self->code;
}

const char *
pw_named_run_get_name (PwNamedRun *self)
{
  return self->name;
}

gboolean
pw_named_run_has_jumps (PwNamedRun *self)
{
  return self->shared.run.n_jumps > 0;
}

gboolean
pw_named_run_is_crowned (PwNamedRun *self)
{
  const PwSharedRun *shared = &self->shared;
  PwResult result = { shared->run, shared->daily, shared->assisted, self->score };
  PwHole finish = self->score.finish;

  if (shared->daily > 0)
    return pw_result_is_crowned (&result, PW_NO_HOLE, pw_bank_get (shared->daily).par);
  return finish != PW_NO_HOLE
         && pw_result_is_crowned (&result, shared->target,
                                  pw_challenge_known_par (&shared->run.start, finish));
}

int
pw_named_run_compare (PwNamedRun *self, PwNamedRun *other)
{
  if (self->score.over != other->score.over)
    return self->score.over ? -1 : 1;
  return pw_score_compare (&self->score, &other->score);
}

PwSavedGame
pw_named_run_set_up_puzzle (PwNamedRun *self)
{
  const PwSharedRun *shared = &self->shared;
  PwSavedGame saved = pw_saved_game_new (&shared->run.start);

  if (shared->target != PW_NO_HOLE)
    saved.game = pw_game_state_new_with_target (&shared->run.start, shared->target);
  saved.game.daily = shared->daily;
  return saved;
}

PwSavedGame
pw_named_run_set_up_race (PwNamedRun *self)
{
  PwSavedGame saved = pw_named_run_set_up_puzzle (self);

  G_STATIC_ASSERT (sizeof saved.rival.name > (gsize) 4 * PW_MAX_NAME_LENGTH);

  saved.has_rival = TRUE;
  saved.rival = (PwRival){ self->shared.run, self->shared.assisted };
  g_strlcpy (saved.rival.name, self->name, sizeof saved.rival.name);
  return saved;
}
