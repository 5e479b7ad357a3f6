/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever puzzle or jumps a pasted text is taken for can be copied and pasted again. */

#include "fuzz.h"
#include "model/share/pw-paste.h"

#include <string.h>

static PwPaste *
read_text (const void *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  PwPuzzle in_view = { pw_position_full (pw_board_get (0), 0) };

  return pw_paste_read (bytes, &in_view);
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  g_autoptr (PwPaste) paste = read_text (data, size);

  if (paste->kind == PW_PASTE_PUZZLE || paste->kind == PW_PASTE_JUMPS)
    {
      g_autofree char *text = pw_paste_print_notation (&paste->puzzle, &paste->run);
      g_autoptr (PwPaste) again = read_text (text, strlen (text));

      g_assert_cmpint (again->kind, ==, paste->kind);
      g_assert_true (pw_run_equal (&again->run, &paste->run));
      g_assert_cmphex (pw_goal_get_pattern (again->puzzle.goal), ==,
                       pw_goal_get_pattern (paste->puzzle.goal));
      return TRUE;
    }
  return FALSE;
}
