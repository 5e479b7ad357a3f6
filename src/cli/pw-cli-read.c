/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "cli/pw-cli-readings.h"
#include "core/pw-calendar.h"
#include "core/pw-notation.h"
#include "core/read/pw-reader.h"

static void
print_game (const PwPuzzle *puzzle, const PwRun *run, const char *notation)
{
  g_autofree char *solution = pw_notation_print_jumps (run);

  pw_cli_begin_record ();
  pw_cli_print_puzzle (puzzle);
  pw_cli_print ("solution", "%s", solution);
  pw_cli_print ("left", "%d", pw_run_count_left (run));
  pw_cli_print ("moves", "%d", pw_run_count_moves (run));
  pw_cli_print ("notation", "%s", notation);
}

static PwExit
print_codes (const PwThread *thread, const char *source)
{
  pw_cli_report_bad_codes (thread, source);
  for (guint i = 0; i < thread->runs->len; i++)
    {
      g_auto (PwSharedRun) shared = pw_posted_run_decode (thread->runs->pdata[i]);

      print_game (&shared.puzzle, &shared.run, "a run code");
    }
  return thread->runs->len > 0 ? PW_EXIT_YES : PW_EXIT_NO;
}

static PwExit
print_readings (const char *text, const char *source)
{
  const PwBoard *first = pw_board_get (0);
  PwPuzzle fresh = { pw_position_full (first, first->default_start) };
  int day = pw_calendar_day_at (g_get_real_time () / G_USEC_PER_SEC);
  PwPuzzle today = { pw_puzzle_new_daily (MAX (day, 1)).start };
  g_autoptr (PwReadings) readings = pw_read (text, &fresh, &today);

  for (guint i = 0; i < readings->n_likely; i++)
    {
      const PwReading *reading = pw_readings_get (readings, i);
      g_autofree char *notation = pw_reading_describe_notation (reading);

      print_game (&reading->puzzle, &reading->run, notation);
    }
  return pw_cli_report_readings (readings, source);
}

PwExit
pw_cli_read (const PwCommand *command, GStrv *args)
{
  g_autoptr (PwThread) thread = NULL;
  g_autofree char *text = NULL;

  if (!pw_cli_parse (command, args, NULL, 0, 1))
    return PW_EXIT_BAD_INPUT;

  text = pw_cli_read_text ((*args)[0]);
  if (text == NULL)
    return PW_EXIT_BAD_INPUT;

  thread = pw_thread_read (text, G_MAXUINT);
  if (thread->runs->len > 0 || thread->bad->len > 0)
    return print_codes (thread, pw_cli_input_name ((*args)[0]));
  return print_readings (text, pw_cli_input_name ((*args)[0]));
}
