/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

#define PW_CLI_DEFAULT_SECONDS 10

/* Watches over one search: it ends the budget at the time limit or on Ctrl+C, and meanwhile shows
 * on a terminal that work goes on. */
typedef struct
{
  PwBudget budget;
  const char *label;
  char news[32];
  double limit; /* in seconds; may be INFINITY */
  gint64 started;
  double next_report;
  gboolean has_reported;
  gboolean timed_out;
} PwWatch;

GOptionEntry pw_watch_limit_option (char **text, const char *description);

/* Reads --time-limit, whose @text is NULL if it was not given. Says what is wrong with it. */
gboolean pw_watch_read_limit (const char *text, double *seconds);

void pw_watch_start (PwWatch *self, const char *label, double limit);

/* Adds how far the search has come to what the terminal shows. */
void pw_watch_tell (PwWatch *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns the milliseconds that have passed. After Ctrl+C it ends the program instead. */
double pw_watch_stop (PwWatch *self);
