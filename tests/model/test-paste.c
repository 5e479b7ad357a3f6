/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "fixture.h"
#include "model/share/pw-paste.h"

#include <string.h>

#define TODAY 74

static PwPaste *
paste_on (const char *text, const char *in_view)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  PwPuzzle puzzle = test_puzzle (in_view);

  return pw_paste_read (bytes, &puzzle, TODAY);
}

static void
test_tries_the_view_and_today (void)
{
  PwRun solution = pw_bank_get (TODAY).solution;
  PwRun opening = test_run ("french@d4", "d2-d4");
  g_autofree char *jumps = pw_notation_print_jumps (&solution);
  g_autoptr (PwPaste) daily = paste_on (jumps, "english");
  g_autoptr (PwPaste) classic = paste_on ("d2-d4", "french@d4");
  g_autoptr (PwPaste) empty = paste_on ("", "english");

  g_assert_true (pw_run_equal (&pw_readings_get (daily->readings, 0)->run, &solution));
  g_assert_true (pw_run_equal (&pw_readings_get (classic->readings, 0)->run, &opening));
  g_assert_cmpint (empty->readings->error.fault, ==, PW_READING_NOTHING);
}

static void
test_keeps_good_codes_beside_bad (void)
{
  g_autoptr (PwPaste) paste = paste_on ("PEG1-CgEICwIF\n"
                                        "Ada: PEG1-CgEICwIFdvqEpg\n"
                                        "PEG1-CgEICwIGdvqEpg\n"
                                        "PEG1-CgEIC\n",
                                        "english");

  g_assert_cmpint (paste->kind, ==, PW_PASTE_CODES);
  g_assert_cmpuint (paste->runs->len, ==, 1);
  g_assert_cmpstr (pw_named_run_get_name (paste->runs->pdata[0]), ==, "Ada");
  g_assert_cmpint (paste->bad_codes[PW_CODE_CUT_OFF].count, ==, 2);
  g_assert_cmpint (paste->bad_codes[PW_CODE_CUT_OFF].first_line, ==, 1);
  g_assert_cmpint (paste->bad_codes[PW_CODE_DAMAGED].count, ==, 1);
  g_assert_cmpint (paste->bad_codes[PW_CODE_DAMAGED].first_line, ==, 3);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer paste)
{
  g_autoptr (GError) error = NULL;

  *(PwPaste **) paste = pw_paste_read_finish (result, &error);
  g_assert_no_error (error);
}

/* Returns how much of the stream was taken. */
static gsize
read_spaces (gsize size, PwPasteKind kind)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (g_strnfill (size, ' '), (gssize) size, g_free);
  PwPosition start = test_position ("english");
  g_autoptr (PwPaste) paste = NULL;

  pw_paste_read_async (stream, &(PwPuzzle){ start }, TODAY, on_read, &paste);
  test_wait_until (paste != NULL);
  g_assert_cmpint (paste->kind, ==, kind);
  return g_seekable_tell (G_SEEKABLE (stream));
}

static void
test_stops_at_the_limit (void)
{
  read_spaces (PW_MAX_INPUT_SIZE, PW_PASTE_OTHER);
  read_spaces (PW_MAX_INPUT_SIZE + 1, PW_PASTE_TOO_LONG);
  g_assert_cmpuint (read_spaces (2 * PW_MAX_INPUT_SIZE, PW_PASTE_TOO_LONG), <,
                    PW_MAX_INPUT_SIZE + PW_MAX_INPUT_SIZE / 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paste/view-and-today", test_tries_the_view_and_today);
  g_test_add_func ("/paste/codes", test_keeps_good_codes_beside_bad);
  g_test_add_func ("/paste/limit", test_stops_at_the_limit);
  return g_test_run ();
}
