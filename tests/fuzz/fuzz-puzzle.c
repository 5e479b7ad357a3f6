/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle is refused with a cause, or reads back the same from both of its printed forms. */

#include "core/pw-notation.h"
#include "fuzz.h"
#include "support.h"

static void
check_reads_as (char *printed, const PwPosition *position)
{
  PwPosition again = test_puzzle (printed);

  g_assert_true (pw_position_equal (&again, position));
  g_free (printed);
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  /* Not decoded: a command line may hold any bytes. */
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  PwPosition position;

  if (!pw_notation_read_puzzle (text, &position, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return FALSE;
    }

  g_assert_true (pw_rules_standing_lines (&position) == 0);
  check_reads_as (pw_notation_print_puzzle (&position), &position);
  check_reads_as (pw_notation_print_puzzle_short (&position), &position);
  g_free (pw_notation_print_diagram (&position));
  return TRUE;
}
