/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "support.h"

#include <string.h>

#define OPENING "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1-e3"

static void
assert_reads_opening (const void *data, gsize size)
{
  g_autofree char *text = pw_text_decode (data, size);
  PwRun expected = test_run ("english", OPENING);
  PwRun run = test_run ("english", text);

  g_assert_cmpint (run.n_jumps, ==, 6);
  g_assert_true (pw_run_equal (&run, &expected));
}

static void
test_forgiving (void)
{
  static const char *const spellings[] = {
    "D2-D4,F3-D3;e1-e3\te4-e2\r\nc1-e1\re1-e3",
    "d2–d4 f3 — d3 e1->e3 e4 → e2 c1 to e1 TO e3.",
    "1. d2-d4 2) f3-d3 3.e1-e3\n\n4. e4-e2 5. (c1-e1-e3).\n",
    "d2-d4 f3-d3 e1-e3 e4-e2 [c1-e1, e1-e3]",
    "\xef\xbb\xbf"
    "d2\xc2\xa0-\xc2\xa0"
    "d4 f3-d3 e1-e3 e4-e2 c1-e1-\ne3",
    "# g5-g3\nd2-d4 f3-d3 # fine\ne1-e3 e4-e2 c1-e1-e3. # done",
    "An opening from d4, 1912\n" OPENING,
    "Çözüm: english@d4\n\n" OPENING,
    "d2\x96"
    "d4 f3-d3 e1-e3 e4-e2 c1-e1-e3",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_reads_opening (spellings[i], strlen (spellings[i]));
}

static void
test_utf16 (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *data =
          g_convert ("Title 🙂\r\n" OPENING, -1, encodings[i], "UTF-8", NULL, &size, NULL);

      assert_reads_opening (data, size);
    }
}

static void
test_old_text (void)
{
  const char *saved = "\x93I\xfe\xfdl\x94 \033[1;32mZo\xeb\033[m \x9f\033[";
  g_autofree char *text = pw_text_decode (saved, strlen (saved));

  g_assert_cmpstr (text, ==, "“Işıl” Zoë Ÿ\033[");
}

static void
test_stray_bytes (void)
{
  static const char mixed[] = "Çözüm \xfe\0\n" OPENING;
  static const char undefined[] = "Title \x81\xfe\n" OPENING;
  g_autofree char *text = pw_text_decode (mixed, sizeof mixed - 1);
  g_autofree char *cut_off = pw_text_decode ("\xff\xfe"
                                             "a\0b",
                                             5);

  g_assert_cmpstr (text, ==, "Çözüm \ufffd\ufffd\n" OPENING);
  g_assert_cmpstr (cut_off, ==, "a");
  assert_reads_opening (undefined, sizeof undefined - 1);
}

static void
test_bad_puzzles (void)
{
  static const struct
  {
    const char *text;
    PwPuzzleError code;
  } cases[] = {
    { "", PW_PUZZLE_ERROR_EMPTY },
    { "engl\xffsh", PW_PUZZLE_ERROR_UNKNOWN_BOARD },
    { "english@a1", PW_PUZZLE_ERROR_UNKNOWN_HOLE },
    { "english@", PW_PUZZLE_ERROR_UNKNOWN_HOLE },
    { "hop-star", PW_PUZZLE_ERROR_NEEDS_PEGS },
    { "triangle-15:./xx/xxx/xxxx", PW_PUZZLE_ERROR_WRONG_SHAPE },
    { "triangle-15:./xxx/xx/xxxx/xxxxx", PW_PUZZLE_ERROR_WRONG_SHAPE },
    { "triangle-15:./x1/xxx/xxxx/xxxxx", PW_PUZZLE_ERROR_WRONG_PEG },
    { "hop-triangle:./x./.../..../.....", PW_PUZZLE_ERROR_WRONG_PEG },
    { "hop-triangle:./../222/..../.....", PW_PUZZLE_ERROR_STANDING_LINE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      PwPosition position;

      g_assert_false (pw_notation_read_position (cases[i].text, &position, &error));
      g_assert_error (error, PW_PUZZLE_ERROR, (int) cases[i].code);
    }
}

static void
test_printing_then_reading (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int game = 0; game < 1500; game++)
    {
      PwPosition start = test_random_start (pw_board_get (game % pw_board_count ()), rand);
      PwRun run = test_random_run (&start, rand);
      PwPosition end = pw_run_end (&run);
      g_autofree char *start_text = pw_notation_print_position_short (&start);
      g_autofree char *end_text = pw_notation_print_position (&end);
      g_autofree char *jumps = pw_notation_print_jumps (&run);
      PwRun read = test_run (start_text, jumps);
      PwPosition read_end = test_position (end_text);

      g_assert_true (pw_run_equal (&run, &read));
      g_assert_true (pw_position_equal (&end, &read_end));
    }
}

static void
test_shapes_are_printed_one_way (void)
{
  static const char *const cases[][2] = {
    { " HEX : XX- / x.x / -xx ", "hex:xx/x.x/-xx" },
    { "square://--x-/-----/--.x//", "square:x//.x" },
    { "square:----------------xx.", "square:xx." },
    { "diagonal:--x/-xxx/xx.xx/-xxx/--x", "diamond-13@c3" },
    { "hex:./xx/xxx/xxxx/xxxxx", "triangle-15@a1" },
    { "hex:xxx/xxxx/xx.xx/-xxxx/--xxx", "hex:xxx/xxxx/xx.xx/-xxxx/--xxx" },
    { "square:/-xx.x=D1, a1", "square:xx.x=a1,d1" },
    { "square:xx//////////////--------------.=o15", "square:xx//////////////--------------.=o15" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (PwPuzzle) puzzle = test_puzzle (cases[i][0]);
      g_autofree char *printed = pw_puzzle_print (&puzzle);

      g_assert_cmpstr (printed, ==, cases[i][1]);
    }
}

static void
test_diagram (void)
{
  PwPosition position = test_position ("hop-donut:1.2/1.2./2122/121./121");
  g_autofree char *diagram = pw_notation_print_diagram (&position);

  g_assert_cmpstr (diagram, ==,
                   "       a b c d e\n"
                   " 1    1 . 2\n"
                   " 2   1 . 2 .\n"
                   " 3  2 1   2 2\n"
                   " 4   1 2 1 .\n"
                   " 5    1 2 1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/forgiving", test_forgiving);
  g_test_add_func ("/notation/utf16", test_utf16);
  g_test_add_func ("/notation/old-text", test_old_text);
  g_test_add_func ("/notation/stray-bytes", test_stray_bytes);
  g_test_add_func ("/notation/bad-puzzles", test_bad_puzzles);
  g_test_add_func ("/notation/printing-then-reading", test_printing_then_reading);
  g_test_add_func ("/notation/shapes-are-printed-one-way", test_shapes_are_printed_one_way);
  g_test_add_func ("/notation/diagram", test_diagram);
  return g_test_run ();
}
