/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any bytes decode to text, and the jumps read from it are legal and read back the same. */

#include "core/pw-jump-reader.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "fuzz.h"
#include "support.h"

/* Returns the number of jumps that it read. */
static int
read_from (PwPuzzle puzzle, const char *text)
{
  g_autofree char *printed = NULL;
  PwRun run = { puzzle.start };
  PwRun again = run;
  PwReadingError error;

  if (!pw_jump_reader_read (text, puzzle.goal, &run, &error))
    {
      g_autofree char *message = pw_reading_error_describe (&error);

      g_assert_true (g_utf8_validate (message, -1, NULL));
      g_assert_cmpint (error.line, >=, 1);
      g_assert_cmpint (error.column, >=, 1);
    }

  printed = pw_notation_print_jumps (&run);
  g_assert_true (pw_jump_reader_read (printed, puzzle.goal, &again, NULL));
  g_assert_true (pw_run_equal (&again, &run));
  return run.n_jumps;
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  g_autofree char *text = pw_text_decode (data, size);
  g_auto (PwPuzzle) shape = test_puzzle ("diagonal:x/////////xx.x/xxx/-x.=a1,c10,d10,b12");
  int n_jumps = 0;

  g_assert_true (g_utf8_validate (text, -1, NULL));
  n_jumps += read_from (test_puzzle ("english"), text);
  n_jumps += read_from (test_puzzle ("think-and-jump"), text);
  n_jumps += read_from (pw_puzzle_new_daily (1), text);
  n_jumps += read_from (shape, text);
  return n_jumps > 0;
}
