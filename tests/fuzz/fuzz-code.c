/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The input is tried as a code and, to get past the checksum, as the contents of one. What is
 * accepted must be a legal run that survives being encoded again. */

#include "core/pw-notation.h"
#include "core/share/pw-code-envelope.h"
#include "fuzz.h"
#include "support.h"

#include <string.h>

static void
check_legal (const PwSharedRun *shared)
{
  g_autofree char *start = pw_notation_print_position (&shared->run.start);
  g_autofree char *jumps = pw_notation_print_jumps (&shared->run);
  g_auto (PwPosition) position = test_position (start);
  PwRun replayed = { position };

  g_assert_true (pw_notation_read_jumps (jumps, &replayed));
  g_assert_true (pw_run_equal (&replayed, &shared->run));
  if (pw_goal_is_pattern (shared->puzzle.goal))
    {
      g_autofree char *text = pw_puzzle_print (&shared->puzzle);
      g_auto (PwPuzzle) puzzle = test_puzzle (text);

      g_assert_true (pw_goal_equal (puzzle.goal, shared->puzzle.goal));
    }
}

static gboolean
decode (const char *code)
{
  g_autofree char *encoded = NULL;
  g_auto (PwSharedRun) shared = { 0 };
  g_auto (PwSharedRun) again = { 0 };

  g_assert_cmpuint (pw_code_length (code), <=, strlen (code));
  if (pw_code_decode (code, &shared) != PW_CODE_VALID)
    return FALSE;

  check_legal (&shared);
  g_assert_true (shared.puzzle.daily == 0
                 || pw_puzzle_is_board_of (&shared.puzzle, shared.puzzle.daily));

  encoded = pw_code_encode (&shared);
  g_assert_cmpint (pw_code_decode (encoded, &again), ==, PW_CODE_VALID);
  g_assert_true (pw_run_equal (&again.run, &shared.run));
  g_assert_cmpint (again.puzzle.daily, ==, shared.puzzle.daily);
  g_assert_cmpint (again.assisted, ==, shared.assisted);
  g_assert_true (pw_goal_equal (again.puzzle.goal, shared.puzzle.goal));
  return TRUE;
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  PwCodeContents contents = { MIN (size, PW_CODE_MAX_CONTENTS) };
  g_autofree char *sealed = NULL;

  memcpy (contents.bytes, data, contents.size);
  sealed = pw_code_envelope_seal (&contents);
  return decode (text) + decode (sealed) > 0;
}
