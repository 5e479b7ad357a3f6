/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-solver.h"

/* Runs searches off the main thread, one at a time. Starting a search abandons the one before,
 * whose answer is then never delivered: that is what keeps stale answers off the screen. */
typedef struct PwSearcher PwSearcher;

/* A search's tools, on the worker thread. */
typedef struct PwSearch PwSearch;

/* Reads the question from @job and writes the answer into it. */
typedef void (*PwSearchFunc) (PwSearch *search, gpointer job);
typedef void (*PwSearchDone) (gpointer owner, gpointer job);

PwSearcher *pw_searcher_new (gpointer owner);
void pw_searcher_free (PwSearcher *self);

/* Cancels, and frees all that the solver has learnt. */
void pw_searcher_forget (PwSearcher *self);

/* @job is plain data, and is copied. The search holds @board, which it is about and may be NULL. */
void pw_searcher_run (PwSearcher *self,
                      const PwBoard *board,
                      PwSearchFunc func,
                      PwSearchDone done,
                      gconstpointer job,
                      gsize job_size);
void pw_searcher_cancel (PwSearcher *self);
gboolean pw_searcher_is_busy (PwSearcher *self);

PwSolver *pw_search_get_solver (PwSearch *self);

/* A budget that ends so many seconds from now, or when the search is abandoned. */
const PwBudget *pw_search_allow (PwSearch *self, double seconds);
gboolean pw_search_is_abandoned (PwSearch *self);
