/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle is refused with a cause, or reads back the same from its printed forms and its code. */

#include "core/pw-notation.h"
#include "fuzz.h"
#include "support.h"

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  /* Not decoded: a command line may hold any bytes. */
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autofree char *printed = NULL;
  g_autofree char *spelt_out = NULL;
  g_autofree char *code = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (PwPuzzle) puzzle = { 0 };
  g_auto (PwPuzzle) again = { 0 };
  g_auto (PwPosition) start = { 0 };
  g_auto (PwSharedRun) shared = { 0 };

  if (!pw_puzzle_read (text, &puzzle, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return FALSE;
    }

  g_assert_true (pw_rules_standing_lines (&puzzle.start) == 0);
  printed = pw_puzzle_print (&puzzle);
  again = test_puzzle (printed);
  g_assert_true (pw_position_equal (&again.start, &puzzle.start));
  g_assert_true (pw_goal_equal (again.goal, puzzle.goal));

  spelt_out = pw_notation_print_position (&puzzle.start);
  start = test_position (spelt_out);
  g_assert_true (pw_position_equal (&start, &puzzle.start));

  code = pw_code_encode (&(PwSharedRun){ puzzle, { puzzle.start } });
  g_assert_cmpint (pw_code_decode (code, &shared), ==, PW_CODE_VALID);
  g_assert_true (pw_position_equal (&shared.puzzle.start, &puzzle.start));
  g_assert_cmphex (shared.puzzle.goal.holes, ==, puzzle.goal.holes);

  g_free (pw_notation_print_diagram (&puzzle.start));
  return TRUE;
}
