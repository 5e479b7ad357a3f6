/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever a pasted text is taken for can be copied in each way and pasted again. */

#include "core/read/pw-writer.h"
#include "fuzz.h"
#include "model/share/pw-paste.h"

#include <string.h>

static PwPaste *
read_text (const void *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  PwPuzzle in_view = { pw_position_full (pw_board_get (0), 0) };

  return pw_paste_read (bytes, &in_view, 1);
}

static void
assert_reads_back (char *written, const PwPuzzle *puzzle, const PwRun *run)
{
  g_autofree char *text = written;
  g_autoptr (PwPaste) paste = read_text (text, strlen (text));
  const PwReading *again;

  g_assert_cmpuint (paste->readings->n_likely, ==, 1);
  again = pw_readings_get (paste->readings, 0);
  g_assert_true (pw_run_equal (&again->run, run));
  g_assert_cmphex (pw_goal_get_pattern (again->puzzle.goal), ==,
                   pw_goal_get_pattern (puzzle->goal));
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  g_autoptr (PwPaste) paste = read_text (data, size);
  const PwReading *reading;

  if (paste->readings == NULL)
    return FALSE;
  if (paste->readings->all->len == 0)
    {
      g_autofree char *message = pw_reading_error_describe (&paste->readings->error);

      g_assert_true (g_utf8_validate (message, -1, NULL));
      g_assert_cmpint (paste->readings->error.fault, !=, PW_READING_NO_FAULT);
      return FALSE;
    }

  reading = pw_readings_get (paste->readings, 0);
  assert_reads_back (pw_write_letters (&reading->puzzle, &reading->run), &reading->puzzle,
                     &reading->run);
  assert_reads_back (pw_write_numbers (&reading->puzzle, &reading->run), &reading->puzzle,
                     &reading->run);
  assert_reads_back (pw_write_named_diagram (&reading->puzzle), &reading->puzzle,
                     &(PwRun){ reading->puzzle.start });
  return TRUE;
}
