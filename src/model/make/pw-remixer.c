/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-remixer.h"

#include "core/generator/pw-remix-hop.h"
#include "core/generator/pw-remix-shape.h"
#include "model/coach/pw-searcher.h"
#include "model/pw-signals.h"

/* The generators settle for the best they have when time is up. Only a machine so slow that they
 * have nothing by then gets the longer time. */
static const double allowances[] = { 0.8, 10.0 };

typedef enum
{
  HOP,
  CLASSIC,
  SHAPE,
  ENDLESS,
} Kind;

typedef struct
{
  Kind kind;
  PwPosition like;
  PwGrid grid;
  PwDifficulty difficulty;
  int level;
  PwSeen seen;
  guint32 seed;
  gboolean is_made;
  PwRun remix;
  PwShape shape; /* stands in for a new board, since an abandoned job releases nothing */
} Job;

struct _PwRemixer
{
  GObject parent_instance;

  PwSearcher *searcher;
  Job job;
  PwBoard *board;
};

G_DEFINE_FINAL_TYPE (PwRemixer, pw_remixer, G_TYPE_OBJECT)

static guint finished_signal;

static gboolean
make_shape (Job *job, const PwBudget *budget)
{
  if (!pw_remix_shape (job->grid, job->seed, budget, &job->remix))
    return FALSE;

  job->shape = job->remix.start.board->shape;
  pw_position_clear (&job->remix.start);
  return TRUE;
}

static void
make (PwSearch *search, gpointer data)
{
  Job *job = data;

  for (gsize i = 0; i < G_N_ELEMENTS (allowances) && !job->is_made; i++)
    {
      const PwBudget *budget = pw_search_allow (search, allowances[i]);

      if (job->kind == SHAPE)
        job->is_made = make_shape (job, budget);
      else if (job->kind == ENDLESS)
        job->is_made = pw_endless_make (job->level, &job->seen, job->seed, budget, &job->remix);
      else if (job->kind == HOP)
        job->is_made = pw_remix_hop (&job->like, job->seed, budget, &job->remix);
      else
        job->is_made =
            pw_remix_classic (job->like.board, job->difficulty, job->seed, budget, &job->remix);
    }
}

static void
on_made (gpointer owner, gpointer job)
{
  PwRemixer *self = owner;

  self->job = *(Job *) job;
  if (self->job.is_made && self->job.kind == SHAPE)
    {
      pw_board_unref (self->board);
      self->job.remix.start.board = self->board = pw_board_new (&self->job.shape);
    }
  g_signal_emit (owner, finished_signal, 0);
}

static void
pw_remixer_finalize (GObject *object)
{
  pw_searcher_free (PW_REMIXER (object)->searcher);
  pw_board_unref (PW_REMIXER (object)->board);

  G_OBJECT_CLASS (pw_remixer_parent_class)->finalize (object);
}

static void
pw_remixer_class_init (PwRemixerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_remixer_finalize;

  finished_signal = pw_signal_new (klass, "finished");
}

static void
pw_remixer_init (PwRemixer *self)
{
  self->searcher = pw_searcher_new (self);
}

PwRemixer *
pw_remixer_new (void)
{
  return g_object_new (PW_TYPE_REMIXER, NULL);
}

static void
start (PwRemixer *self, Job job)
{
  self->job = job;
  pw_searcher_run (self->searcher, job.like.board, make, on_made, &job, sizeof job);
}

void
pw_remixer_start (PwRemixer *self, const PwPosition *like, PwDifficulty difficulty, guint32 seed)
{
  g_return_if_fail (PW_IS_REMIXER (self));

  if (pw_board_is_listed (like->board))
    start (self, (Job){ pw_position_is_hop (like) ? HOP : CLASSIC, *like, .difficulty = difficulty,
                        .seed = seed });
  else
    pw_remixer_start_shape (self, like->board->grid, seed);
}

void
pw_remixer_start_shape (PwRemixer *self, PwGrid grid, guint32 seed)
{
  g_return_if_fail (PW_IS_REMIXER (self));

  start (self, (Job){ SHAPE, .grid = grid, .seed = seed });
}

void
pw_remixer_start_endless (PwRemixer *self, int level, const PwSeen *seen, guint32 seed)
{
  g_return_if_fail (PW_IS_REMIXER (self));

  start (self, (Job){ ENDLESS, .level = level, .seen = *seen, .seed = seed });
}

int
pw_remixer_get_endless_level (PwRemixer *self)
{
  return self->job.level;
}

void
pw_remixer_cancel (PwRemixer *self)
{
  pw_searcher_cancel (self->searcher);
}

gboolean
pw_remixer_is_busy (PwRemixer *self)
{
  return pw_searcher_is_busy (self->searcher);
}

const PwRun *
pw_remixer_get_remix (PwRemixer *self)
{
  return self->job.is_made ? &self->job.remix : NULL;
}
