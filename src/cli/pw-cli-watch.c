/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-watch.h"

#include "cli/pw-cli.h"
#include "core/pw-text.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define SECONDS_PER_REPORT 0.25
#define ERASE_LINE "\r\033[K"

static volatile sig_atomic_t is_interrupted;
static struct sigaction usual_action;

static void
note_interrupt (int number)
{
  is_interrupted = TRUE;
}

static double
elapsed (const PwWatch *self)
{
  return (double) (g_get_monotonic_time () - self->started) / G_USEC_PER_SEC;
}

static gboolean
is_spent (gpointer data)
{
  PwWatch *self = data;
  double seconds = elapsed (self);

  if (seconds >= self->next_report)
    {
      fprintf (stderr, ERASE_LINE "%s: %.1f s", self->label, seconds);
      if (isfinite (self->limit))
        fprintf (stderr, " of at most %g", self->limit);
      if (*self->news != '\0')
        fprintf (stderr, ", %s", self->news);
      fputs (" (Ctrl+C stops)", stderr);
      self->has_reported = TRUE;
      self->next_report = seconds + SECONDS_PER_REPORT;
    }
  self->timed_out = seconds >= self->limit;
  return self->timed_out || is_interrupted;
}

GOptionEntry
pw_watch_limit_option (char **text, const char *description)
{
  return (GOptionEntry){ "time-limit", 0, 0, G_OPTION_ARG_FILENAME, text, description, "SECONDS" };
}

gboolean
pw_watch_read_limit (const char *text, double *seconds)
{
  g_autofree char *quoted = NULL;
  char *end;

  if (text == NULL)
    return TRUE;

  *seconds = g_ascii_strtod (text, &end);
  if (end != text && *end == '\0' && *seconds >= 0)
    return TRUE;

  quoted = pw_text_excerpt (text, -1, 40);
  pw_cli_complain ("--time-limit needs a number of seconds, such as 10 or 0.5, not '%s'", quoted);
  return FALSE;
}

void
pw_watch_start (PwWatch *self, const char *label, double limit)
{
  struct sigaction action = { .sa_handler = note_interrupt, .sa_flags = SA_RESTART };

  /* A shell starts its background jobs deaf to Ctrl+C, and they should stay so. */
  sigaction (SIGINT, NULL, &usual_action);
  if (usual_action.sa_handler != SIG_IGN)
    sigaction (SIGINT, &action, NULL);

  *self = (PwWatch){
    .budget = { is_spent, self },
    .label = label,
    .limit = limit,
    .next_report = isatty (STDERR_FILENO) ? SECONDS_PER_REPORT : INFINITY,
    .started = g_get_monotonic_time (),
  };
}

void
pw_watch_tell (PwWatch *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_vsnprintf (self->news, sizeof self->news, format, args);
  va_end (args);
}

double
pw_watch_stop (PwWatch *self)
{
  double seconds = elapsed (self);

  if (self->has_reported)
    fputs (ERASE_LINE, stderr);
  sigaction (SIGINT, &usual_action, NULL);
  if (is_interrupted)
    raise (SIGINT);
  return 1000 * seconds;
}
