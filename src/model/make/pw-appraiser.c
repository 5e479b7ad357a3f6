/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-appraiser.h"

#include "model/coach/pw-searcher.h"
#include "model/pw-signals.h"

#define VERDICT_SECONDS 6.0
#define FINISHES_SECONDS 3.0

typedef struct
{
  PwPuzzle puzzle;
  PwAppraisal appraisal;
} Job;

struct _PwAppraiser
{
  GObject parent_instance;

  PwSearcher *searcher;
  PwAppraisal appraisal;
};

G_DEFINE_FINAL_TYPE (PwAppraiser, pw_appraiser, G_TYPE_OBJECT)

static guint learnt_signal;

static void on_searched (gpointer owner, gpointer job);

static void
search (PwSearch *tools, gpointer data)
{
  PwSolver *solver = pw_search_get_solver (tools);
  Job *job = data;

  if (job->appraisal.kind == PW_APPRAISAL_PENDING)
    job->appraisal =
        pw_appraisal_by_search (&job->puzzle, solver, pw_search_allow (tools, VERDICT_SECONDS));
  else
    pw_appraisal_add_finishes (&job->appraisal, &job->puzzle, solver,
                               pw_search_allow (tools, FINISHES_SECONDS));
}

static void
go_on (PwAppraiser *self, const Job *job)
{
  self->appraisal = job->appraisal;
  if (job->appraisal.kind == PW_APPRAISAL_PENDING
      || pw_appraisal_lacks_finishes (&job->appraisal, &job->puzzle))
    pw_searcher_run (self->searcher, job->puzzle.start.board, search, on_searched, job,
                     sizeof *job);
  else
    pw_searcher_forget (self->searcher); /* The editor would keep the tables until the app quits. */
}

static void
on_searched (gpointer owner, gpointer job)
{
  go_on (owner, job);
  g_signal_emit (owner, learnt_signal, 0);
}

static void
pw_appraiser_finalize (GObject *object)
{
  pw_searcher_free (PW_APPRAISER (object)->searcher);

  G_OBJECT_CLASS (pw_appraiser_parent_class)->finalize (object);
}

static void
pw_appraiser_class_init (PwAppraiserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_appraiser_finalize;

  learnt_signal = pw_signal_new (klass, "learnt");
}

static void
pw_appraiser_init (PwAppraiser *self)
{
  self->searcher = pw_searcher_new (self);
}

void
pw_appraiser_start (PwAppraiser *self, const PwPuzzle *puzzle, const PwRun *line)
{
  g_return_if_fail (PW_IS_APPRAISER (self));

  pw_searcher_cancel (self->searcher);
  go_on (self, &(Job){ *puzzle, pw_appraisal_at_sight (puzzle, line) });
}

const PwAppraisal *
pw_appraiser_get_appraisal (PwAppraiser *self)
{
  return &self->appraisal;
}
