/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any bytes decode to text, and the jumps read from it are legal and read back the same. */

#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "core/read/pw-reader.h"
#include "fuzz.h"
#include "support.h"

/* Returns the number of jumps that it came to. */
static int
read_from (PwPuzzle puzzle, const char *text)
{
  g_autoptr (PwReadings) readings = pw_read_jumps (text, &puzzle);

  if (readings->all->len == 0)
    {
      g_autofree char *message = pw_reading_error_describe (&readings->error);

      g_assert_true (g_utf8_validate (message, -1, NULL));
      g_assert_cmpint (readings->error.fault, !=, PW_READING_NO_FAULT);
      g_assert_cmpint (readings->error.line, >=, 1);
      g_assert_cmpint (readings->error.column, >=, 1);
      return readings->error.jump_number;
    }

  for (guint i = 0; i < readings->all->len; i++)
    {
      const PwRun *run = &pw_readings_get (readings, i)->run;
      g_autofree char *printed = pw_notation_print_jumps (run);
      g_autoptr (PwReadings) again = pw_read_jumps (printed, &puzzle);

      test_replay (run, &puzzle.start);
      g_assert_true (pw_run_equal (&pw_readings_get (again, 0)->run, run));
    }
  return pw_readings_get (readings, 0)->run.n_jumps;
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
