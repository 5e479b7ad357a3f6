/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "core/hop/pw-bank.h"
#include "core/pw-calendar.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"

static gboolean
read_day (const char *text, int *day)
{
  g_autofree char *quoted = pw_text_excerpt (text, -1, 40);
  PwDateStatus status = pw_calendar_read_day (text, day);

  if (status == PW_DATE_WRONG_FORM)
    pw_cli_complain ("'%s' is not a date of the form YYYY-MM-DD", quoted);
  else if (status == PW_DATE_NOT_IN_CALENDAR)
    pw_cli_complain ("the calendar has no date %s", quoted);
  return status == PW_DATE_VALID;
}

static char *
print_date (int day)
{
  GDate date;

  pw_calendar_date_of (day, &date);
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}

static gboolean
check_range (int first, int n_days)
{
  int latest = pw_calendar_day_at (G_MAXINT64);
  g_autofree char *date = print_date (first);

  if (first < 1)
    pw_cli_complain ("%s is before the first daily, which is 2026-01-01", date);
  else if (n_days < 1)
    pw_cli_complain ("--days must be at least 1");
  else if (n_days - 1 > latest - first)
    pw_cli_complain ("%d days from %s run past the year 9999", n_days, date);
  else
    return TRUE;
  return FALSE;
}

static void
print_daily (int day, gboolean with_solution)
{
  PwDaily daily = pw_bank_get (day);
  g_autofree char *date = print_date (day);
  g_autofree char *puzzle = pw_notation_print_position (&daily.solution.start);
  g_autofree char *solution = pw_notation_print_jumps (&daily.solution);

  pw_cli_begin_record ();
  pw_cli_print ("date", "%s", date);
  pw_cli_print ("number", "%d", day);
  pw_cli_print ("puzzle", "%s", puzzle);
  pw_cli_print ("par", "%d", daily.par);
  pw_cli_print ("odds", "%" G_GUINT64_FORMAT, daily.odds);
  if (with_solution)
    pw_cli_print ("solution", "%s", solution);
}

PwExit
pw_cli_daily (const PwCommand *command, GStrv *args)
{
  int first = pw_calendar_day_at (g_get_real_time () / G_USEC_PER_SEC);
  int n_days = 1;
  gboolean with_solutions = FALSE;
  const GOptionEntry options[] = {
    { "days", 0, 0, G_OPTION_ARG_INT, &n_days, "Show so many days from that date on", "N" },
    { "solutions", 0, 0, G_OPTION_ARG_NONE, &with_solutions, "Show a par solution too" },
    G_OPTION_ENTRY_NULL,
  };

  if (!pw_cli_parse (command, args, options, 0, 1)
      || ((*args)[0] != NULL && !read_day ((*args)[0], &first)) || !check_range (first, n_days))
    return PW_EXIT_BAD_INPUT;

  for (int i = 0; i < n_days; i++)
    print_daily (first + i, with_solutions);
  return PW_EXIT_YES;
}
