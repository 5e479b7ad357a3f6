/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-remixer.h"

#include "core/generator/pw-remix-hop.h"
#include "model/coach/pw-searcher.h"
#include "model/pw-signals.h"

/* The generators settle for the best they have when time is up. Only a machine so slow that they
 * have nothing by then gets the longer time. */
static const double allowances[] = { 0.8, 10.0 };

typedef struct
{
  PwPosition like;
  PwDifficulty difficulty;
  guint32 seed;
  gboolean is_made;
  PwRun remix;
} Job;

struct _PwRemixer
{
  GObject parent_instance;

  PwSearcher *searcher;
  Job job;
};

G_DEFINE_FINAL_TYPE (PwRemixer, pw_remixer, G_TYPE_OBJECT)

static guint finished_signal;

static void
make (PwSearch *search, gpointer data)
{
  Job *job = data;

  for (gsize i = 0; i < G_N_ELEMENTS (allowances) && !job->is_made; i++)
    {
      const PwBudget *budget = pw_search_allow (search, allowances[i]);

      job->is_made =
          pw_position_is_hop (&job->like)
              ? pw_remix_hop (&job->like, job->seed, budget, &job->remix)
              : pw_remix_classic (job->like.board, job->difficulty, job->seed, budget, &job->remix);
    }
}

static void
on_made (gpointer owner, gpointer job)
{
  PW_REMIXER (owner)->job = *(Job *) job;
  g_signal_emit (owner, finished_signal, 0);
}

static void
pw_remixer_finalize (GObject *object)
{
  pw_searcher_free (PW_REMIXER (object)->searcher);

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

void
pw_remixer_start (PwRemixer *self, const PwPosition *like, PwDifficulty difficulty, guint32 seed)
{
  g_return_if_fail (PW_IS_REMIXER (self));

  self->job = (Job){ *like, difficulty, seed };
  pw_searcher_run (self->searcher, like->board, make, on_made, &self->job, sizeof self->job);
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
