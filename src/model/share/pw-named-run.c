/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-named-run.h"

#include "core/hop/pw-bank.h"
#include "core/packs/pw-challenges.h"

struct _PwNamedRun
{
  GObject parent_instance;

  PwSharedRun shared;
  PwScore score;
  char *code;
  char *name;
  char *echo_sender;
  PwPosting posting;
  gboolean is_result;
};

G_DEFINE_FINAL_TYPE (PwNamedRun, pw_named_run, G_TYPE_OBJECT)

static void
pw_named_run_finalize (GObject *object)
{
  pw_shared_run_clear (&PW_NAMED_RUN (object)->shared);
  g_free (PW_NAMED_RUN (object)->code);
  g_free (PW_NAMED_RUN (object)->name);
  g_free (PW_NAMED_RUN (object)->echo_sender);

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
  pw_board_ref (shared->puzzle.start.board);
  self->score = pw_puzzle_score (&shared->puzzle, &shared->run);
  self->code = pw_code_encode (shared);
  self->name = pw_thread_clean_name (name);
  return self;
}

PwNamedRun *
pw_named_run_new_posted (const PwSharedRun *shared, const PwPoster *poster)
{
  PwNamedRun *self = pw_named_run_new (shared, poster->name);

  self->posting = poster->posting;
  return self;
}

PwNamedRun *
pw_named_run_new_for_result (const PwResult *result)
{
  PwNamedRun *self =
      pw_named_run_new (&(PwSharedRun){ result->puzzle, result->run, result->assisted }, "");

  self->is_result = TRUE;
  return self;
}

PwNamedRun *
pw_named_run_new_echo (const PwSharedRun *shared, const char *sender)
{
  PwNamedRun *self = pw_named_run_new (shared, "");

  self->echo_sender = g_strdup (sender);
  return self;
}

PwNamedRun *
pw_named_run_with_name (PwNamedRun *self, const char *name)
{
  return g_str_equal (self->name, name) ? g_object_ref (self)
                                        : pw_named_run_new (&self->shared, name);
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

const PwPuzzle *
pw_named_run_get_puzzle (PwNamedRun *self)
{
  return &self->shared.puzzle;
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

PwPosting
pw_named_run_get_posting (PwNamedRun *self)
{
  return self->posting;
}

gboolean
pw_named_run_is_result (PwNamedRun *self)
{
  return self->is_result;
}

const char *
pw_named_run_get_echo_sender (PwNamedRun *self)
{
  return self->echo_sender;
}

gboolean
pw_named_run_has_jumps (PwNamedRun *self)
{
  return self->shared.run.n_jumps > 0;
}

gboolean
pw_named_run_is_in_par (PwNamedRun *self)
{
  const PwPuzzle *puzzle = &self->shared.puzzle;
  PwPuzzle reached = { puzzle->start, pw_goal_new (pw_run_end (&self->shared.run).pegs) };

  if (!pw_puzzle_is_won (puzzle, &self->score))
    return FALSE;
  return pw_puzzle_is_in_par (puzzle, &self->score,
                              puzzle->daily > 0 ? pw_bank_get (puzzle->daily).par
                                                : pw_challenge_known_par (&reached));
}

gboolean
pw_named_run_is_crowned (PwNamedRun *self)
{
  return !self->shared.assisted && pw_named_run_is_in_par (self);
}

int
pw_named_run_compare (PwNamedRun *self, PwNamedRun *other)
{
  return pw_puzzle_rank (&self->shared.puzzle, &self->score, &other->score);
}

PwSavedGame
pw_named_run_new_race (PwNamedRun *self)
{
  PwSavedGame saved = pw_saved_game_new (&self->shared.puzzle);

  G_STATIC_ASSERT (sizeof saved.rival.name > (gsize) 4 * PW_MAX_NAME_LENGTH);

  saved.has_rival = TRUE;
  saved.rival =
      (PwRival){ self->shared.run, self->shared.assisted, .is_own_best = self->is_result };
  g_strlcpy (saved.rival.name, self->name, sizeof saved.rival.name);
  return saved;
}
