/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-readings.h"

#include "core/pw-notation.h"
#include "core/read/pw-reader.h"

static PwExit
report_refusal (const PwReadings *readings, const char *source, gboolean is_board_given)
{
  const PwReadingError *error = &readings->error;
  g_autofree char *place_and_cause = pw_reading_error_describe (error);
  g_autoptr (GString) message = g_string_new (place_and_cause);
  gboolean is_illegal = error->fault == PW_READING_ILLEGAL_JUMP;

  if (error->fault == PW_READING_BAD_PUZZLE)
    g_string_append_printf (message, ": %s", readings->puzzle_error->message);
  if (is_illegal && !is_board_given)
    {
      if (readings->error_board != NULL)
        g_string_append_printf (message, " (on %s)", readings->error_board->id);
      else
        g_string_append (message, " (on the board that fits best)");
      g_string_append (message, "; jumps are read as in d2-d4 or 4 to 1");
      if (error->jump_fault == PW_JUMP_OFF_BOARD)
        g_string_append (message, ", but not in another lettering than 'show' draws");
    }

  pw_cli_complain ("%s, %s", source, message->str);
  return is_illegal ? PW_EXIT_NO : PW_EXIT_BAD_INPUT;
}

static PwExit
report (const PwReadings *readings, const char *source, gboolean is_board_given)
{
  if (readings->all->len == 0)
    return report_refusal (readings, source, is_board_given);

  if (pw_readings_get (readings, 0)->remark_line > 0)
    pw_cli_complain ("%s, line %d: what looks like a jump was taken for a remark", source,
                     pw_readings_get (readings, 0)->remark_line);
  if (readings->n_likely == 1)
    return PW_EXIT_YES;

  pw_cli_complain ("%s is ambiguous: it can be read in %u ways", source, readings->n_likely);
  return PW_EXIT_UNDECIDED;
}

PwExit
pw_cli_report_readings (const PwReadings *readings, const char *source)
{
  return report (readings, source, FALSE);
}

void
pw_cli_report_bad_codes (const PwThread *thread, const char *source)
{
  for (guint i = 0; i < thread->bad->len; i++)
    {
      const PwBadCode *bad = &g_array_index (thread->bad, PwBadCode, i);

      pw_cli_complain ("%s, line %d: code %s: %s", source, bad->line, bad->excerpt,
                       pw_code_status_describe (bad->status));
    }
  if (thread->n_unlisted_bad > 0)
    pw_cli_complain ("%s: %u more codes cannot be read", source, thread->n_unlisted_bad);
}

PwExit
pw_cli_read_run (const PwPuzzle *puzzle, const char *path, PwRun *run)
{
  g_autofree char *text = pw_cli_read_text (path);
  g_autoptr (PwReadings) readings = NULL;
  PwExit status;

  if (text == NULL)
    return PW_EXIT_BAD_INPUT;

  readings = pw_read_jumps (text, puzzle);
  status = report (readings, pw_cli_input_name (path), TRUE);
  if (status == PW_EXIT_YES)
    *run = pw_readings_get (readings, 0)->run;
  for (guint i = 0; status == PW_EXIT_UNDECIDED && i < readings->n_likely; i++)
    {
      g_autofree char *jumps = pw_notation_print_jumps (&pw_readings_get (readings, i)->run);

      pw_cli_complain ("with %s: %s", pw_readings_get (readings, i)->naming->words, jumps);
    }
  return status;
}
