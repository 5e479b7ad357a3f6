/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "fixture.h"
#include "model/share/pw-paste.h"

#include <string.h>

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."

static PwPaste *
paste_on (const char *text, const char *in_view)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  PwPuzzle puzzle = test_puzzle (in_view);

  return pw_paste_read (bytes, &puzzle);
}

static void
test_finds_the_puzzle (void)
{
  static const struct
  {
    const char *text;
    const char *in_view;
    PwPasteKind kind;
    const char *puzzle;
    const char *jumps;
  } cases[] = {
    { "# french@d4\nd2-d4", "english", PW_PASTE_JUMPS, "french@d4", "d2-d4" },
    { "Wiegleb: an opening\n1. e3–e5", "square-36", PW_PASTE_JUMPS, "wiegleb@e5", "e3-e5" },
    { "d3-b3 d5-d3", CROSS, PW_PASTE_JUMPS, CROSS, "d3-b3 d5-d3" },
    { "A title\r\nD2 to D4, f3->d3.", CROSS, PW_PASTE_JUMPS, "english", "d2-d4 f3-d3" },
    { "a3-a1 c3-a3", "english", PW_PASTE_JUMPS, "triangle-15", "a3-a1 c3-a3" },
    { "e1-c1 d3-d1", "english", PW_PASTE_JUMPS, "english@c1", "e1-c1 d3-d1" },
    { " french@c1\n", "english", PW_PASTE_PUZZLE, "french@c1", "" },
    { "Try `" CROSS "` today", "english", PW_PASTE_PUZZLE, CROSS, "" },
    { "# english@d4\n\n", CROSS, PW_PASTE_PUZZLE, "english", "" },
    /* The second jump would be legal on the French board. */
    { "# english@d4\nb4-d4 b2-b4", "french@d4", PW_PASTE_BAD_JUMPS, "english", "b4-d4" },
    { "d2-d4 f3-d3 d2-d4", "triangle-15", PW_PASTE_BAD_JUMPS, "english", "d2-d4 f3-d3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PwPaste) paste = paste_on (cases[i].text, cases[i].in_view);
      PwRun run = test_run (cases[i].puzzle, cases[i].jumps);

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (paste->kind, ==, cases[i].kind);
      g_assert_true (pw_run_equal (&paste->run, &run));
    }
}

static void
test_tells_faults_from_prose (void)
{
  static const char *const prose[] = { "", "\n \n", "hello", "My English is good\nreally", "# 1" };
  g_autoptr (PwPaste) jumps = paste_on ("Opening\nd2-d4\n  d1-d3", "english");
  g_autoptr (PwPaste) puzzle = paste_on ("english@z9", "english");

  for (gsize i = 0; i < G_N_ELEMENTS (prose); i++)
    {
      g_autoptr (PwPaste) paste = paste_on (prose[i], "english");

      g_assert_cmpint (paste->kind, ==, PW_PASTE_NOTHING);
    }

  g_assert_cmpint (jumps->kind, ==, PW_PASTE_BAD_JUMPS);
  g_assert_cmpint (jumps->jumps_error.jump_fault, ==, PW_JUMP_NOTHING_TO_JUMP);
  g_assert_cmpint (jumps->jumps_error.line, ==, 3);
  g_assert_cmpint (jumps->jumps_error.column, ==, 3);
  g_assert_cmpint (puzzle->kind, ==, PW_PASTE_BAD_PUZZLE);
  g_assert_error (puzzle->puzzle_error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_UNKNOWN_HOLE);
}

static void
test_reads_shapes_and_goals (void)
{
  static const struct
  {
    const char *text;
    PwPasteKind kind;
    const char *puzzle;
  } cases[] = {
    { "hex:xx/x.x/-xx", PW_PASTE_PUZZLE, "hex:xx/x.x/-xx" },
    { "Square: xx.x /\r\n xx = A1, B2\r\n", PW_PASTE_PUZZLE, "square:xx.x/xx=a1,b2" },
    { "Try `square:xx.x/xx=a1,b2`, it is fun", PW_PASTE_PUZZLE, "square:xx.x/xx=a1,b2" },
    { "Try english=c3, e3, c5, e5.", PW_PASTE_PUZZLE, "english@d4=c3,e3,c5,e5" },
    { "# english=c3,e3\nd2-d4", PW_PASTE_JUMPS, "english@d4=c3,e3" },
    { "# square:x.xxxxxxxxx.\nj1-l1", PW_PASTE_JUMPS, "square:x.xxxxxxxxx." },
    { "# square:xx.xx=c1,d1,e1\na1-c1 d1-b1", PW_PASTE_BAD_JUMPS, "square:xx.xx=c1,d1,e1" },
    { "f2-d4", PW_PASTE_JUMPS, "french-diagonal@d4" },
    { "It is a square: see for yourself", PW_PASTE_NOTHING, NULL },
    { "hex", PW_PASTE_NOTHING, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PwPaste) paste = paste_on (cases[i].text, "english");
      g_autofree char *read = cases[i].puzzle != NULL ? pw_puzzle_print (&paste->puzzle) : NULL;

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (paste->kind, ==, cases[i].kind);
      g_assert_cmpstr (read, ==, cases[i].puzzle);
    }
}

static void
test_names_what_is_wrong_with_a_shape (void)
{
  static const struct
  {
    const char *text;
    PwPuzzleError code;
  } cases[] = {
    { "square:", PW_PUZZLE_ERROR_NEEDS_ROWS },
    { "hex: x.", PW_PUZZLE_ERROR_TOO_FEW_HOLES },
    { "Mine: square:xxxxxxxxxxxxxxx.", PW_PUZZLE_ERROR_TOO_WIDE },
    { "diagonal:—x/-xxx", PW_PUZZLE_ERROR_WRONG_PEG },
    { "square:xx.=d1", PW_PUZZLE_ERROR_UNKNOWN_HOLE },
    { "square:xx. = a1, c1", PW_PUZZLE_ERROR_GOAL_TOO_LARGE },
    { "english=", PW_PUZZLE_ERROR_EMPTY_GOAL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PwPaste) paste = paste_on (cases[i].text, "english");

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (paste->kind, ==, PW_PASTE_BAD_PUZZLE);
      g_assert_error (paste->puzzle_error, PW_PUZZLE_ERROR, (int) cases[i].code);
    }
}

static void
test_reads_what_it_prints (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 20 * pw_board_count (); i++)
    {
      PwPosition start = test_random_start (pw_board_get (i % pw_board_count ()), rand);
      PwRun run = test_random_run (&start, rand);
      g_autofree char *text = pw_paste_print_notation (&(PwPuzzle){ start }, &run);
      g_autoptr (PwPaste) paste = paste_on (text, "english");

      g_assert_cmpint (paste->kind, ==, run.n_jumps > 0 ? PW_PASTE_JUMPS : PW_PASTE_PUZZLE);
      g_assert_true (pw_run_equal (&paste->run, &run));
    }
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

  pw_paste_read_async (stream, &(PwPuzzle){ start }, on_read, &paste);
  test_wait_until (paste != NULL);
  g_assert_cmpint (paste->kind, ==, kind);
  return g_seekable_tell (G_SEEKABLE (stream));
}

static void
test_stops_at_the_limit (void)
{
  read_spaces (PW_MAX_INPUT_SIZE, PW_PASTE_NOTHING);
  read_spaces (PW_MAX_INPUT_SIZE + 1, PW_PASTE_TOO_LONG);
  g_assert_cmpuint (read_spaces (2 * PW_MAX_INPUT_SIZE, PW_PASTE_TOO_LONG), <,
                    PW_MAX_INPUT_SIZE + PW_MAX_INPUT_SIZE / 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paste/finds-the-puzzle", test_finds_the_puzzle);
  g_test_add_func ("/paste/faults", test_tells_faults_from_prose);
  g_test_add_func ("/paste/round-trip", test_reads_what_it_prints);
  g_test_add_func ("/paste/codes", test_keeps_good_codes_beside_bad);
  g_test_add_func ("/paste/limit", test_stops_at_the_limit);
  g_test_add_func ("/paste/reads-shapes-and-goals", test_reads_shapes_and_goals);
  g_test_add_func ("/paste/names-what-is-wrong-with-a-shape",
                   test_names_what_is_wrong_with_a_shape);
  return g_test_run ();
}
