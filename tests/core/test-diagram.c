/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Positions as people draw and spell them. */

#include "core/read/pw-reader.h"
#include "core/read/pw-writer.h"
#include "support.h"

#include <string.h>

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."
#define STUCK "english:xx./x.x/xxxxx../xx.xxxx/xxxxxxx/xxx/.xx"
#define INVERSE "english:..x/.x./.....xx/..x..../......./.../x.."

/* STUCK with these for a peg, a hole and neither, and @gap after each. */
static char *
draw_stuck (const char *peg,
            const char *hole,
            const char *neither,
            const char *gap,
            const char *end)
{
  GString *text = g_string_new (NULL);

  for (const char *at = "--xx.--/--x.x--/xxxxx../xx.xxxx/xxxxxxx/--xxx--/--.xx--/"; *at != '\0';
       at++)
    if (*at == '/')
      g_string_append (text, end);
    else
      g_string_append_printf (text, "%s%s", *at == 'x' ? peg : *at == '.' ? hole : neither, gap);
  return g_string_free (text, FALSE);
}

static void
test_symbols_and_spacing (void)
{
  static const char *const symbols[][3] = {
    { "x", ".", " " }, { "X", "O", " " }, { "·", "o", " " }, { "●", "○", " " },
    { "1", "0", " " }, { "o", ".", " " }, { "*", "-", " " }, { "x", ".", "" },
    { "X", "o", "#" }, { "1", "0", "2" }, { "1", "0", "-" }, { "x", "o", "." },
    { "x", ".", "-" }, { "#", ".", " " }, { "🔴", "⚪", "⬛" }, { "[x]", "[ ]", "   " },
  };
  static const char *const spacings[][2] = {
    { "", "\n" }, { " ", "\n" }, { "  ", "\n\n" }, { "\t", "\n" }, { "|", "\n" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (spacings); j++)
      {
        g_autofree char *diagram = draw_stuck (symbols[i][0], symbols[i][1], symbols[i][2],
                                               spacings[j][0], spacings[j][1]);
        g_autofree char *message =
            g_strconcat ("Help!\nI'm stuck with 26 pegs:\nok\n", diagram, "\nThanks", NULL);

        test_assert_reading (diagram, NULL, STUCK);
        test_assert_reading (message, NULL, STUCK);
      }
}

static void
test_untold_symbols (void)
{
  g_autofree char *diagram = draw_stuck ("A", "B", " ", " ", "\n");
  g_autofree char *digits = draw_stuck ("2", "1", "0", " ", "\n");
  g_autofree char *signed_digits = draw_stuck (" 1", " 0", "-1", " ", "\n");

  test_assert_reading (diagram, NULL, "ambiguous: " STUCK " | " INVERSE);
  test_assert_reading (digits, NULL, "ambiguous: " STUCK " | " INVERSE);
  test_assert_reading (signed_digits, NULL, STUCK);
}

static void
test_labels_and_shapes (void)
{
  static const char *const cases[][2] = {
    { "  0 1 2 3 4 5 6\n0     0 0 0\n1     0 1 0\n2 0 0 1 1 1 0 0\n3 0 0 0 1 0 0 0\n"
      "4 0 0 0 1 0 0 0\n5     0 0 0\n6     0 0 0",
      CROSS },
    { "a b c d e f g\n1 . . .\n2 . x .\n3 . . x x x . .\n4 . . . x . . .\n5 . . . x . . .\n"
      "6 . . .\n7 . . .",
      CROSS },
    { "7     . . .     7\n6     . x .     6\n5 . . x x x . . 5\n4 . . . x . . . 4\n"
      "3 . . . x . . . 3\n2     . . .     2\n1     . . .     1\n  a b c d e f g",
      CROSS },
    { "+---+---+---+\n| X | X |   |\n+---+---+---+\n| X | O | X |\n+---+---+---+\n| O | X | X |",
      "square:xx/x.x/.xx" },
    { "    o\n   x x\n  x x x\n x x x x\nx x x x x", "triangle-15@a1" },
    { "    .\n   x-x\n  x-x-x\n x-x-x-x\nx-x-x-x-x", "triangle-15@a1" },
    { "    /.\\\n   /x x\\\n  /x x x\\\n /x x x x\\\n/x x x x x\\", "triangle-15@a1" },
    { "    .\n   x x\n  x x x  <- here\n x x x x\nx x x x x", "triangle-15@a1" },
    { "O = peg, X = empty\n    X\n   O O\n  O O O\n O O O O\nO O O X O",
      "triangle-15:./xx/xxx/xxxx/xxx.x" },
    { "ada: xxx\n  xxx\nxxxxxxx\nxxx.xxx\nxxxxxxx\n  xxx\n  xxx   x = peg", "english@d4" },
    { "  xxx\n  xxx\nxxxxxxx\nxxx.xxx\nxxxxxxx\n  xxx\n  xxx\n...", "english@d4" },
    { "  xxx   1\n  xxx   2\nxxxxxxx 3\nxxx.xxx 4\nxxxxxxx 5\n  xxx   6\n  xxx   7", "english@d4" },
    { "0011100\n0011100\n1111111\n1110111\n1111111\n0011100\n0011100",
      "ambiguous: english@d4 | *" },
    { "x\nxx\n.xx\nxxxx\nxxxxx", "triangle-15@a3" },
    { "x x x x x\n x x . x\n  x x x\n   x x\n    x", "hex:xxxxx/-xx.x/--xxx/---xx/----x" },
    { "xxxx\nx.xx\n xx", "square:xxxx/x.xx/-xx" },
    { "With diagonal jumps:\nxxxx\nx.xx\n xx", "diagonal:xxxx/x.xx/-xx" },
    { "  x\n xxx\nxx.xx\n xxx\n  x", "diamond-13@c3" },
    { "xxxx\nxxxxx\nxx.xxx\nxxxxxxx\nxxxxxx\nxxxxx\nxxxx",
      "ambiguous: think-and-jump@c3 | hexagon-37@c3" },
    { "Altıgen 37\nxxxx\nxxxxx\nxx.xxx\nxxxxxxx\nxxxxxx\nxxxxx\nxxxx", "hexagon-37@c3" },
    { "xx.\nxxx\n\nor\n\nx.x\nxxx\nxxx", "ambiguous: square:xx./xxx | square:x.x/xxx/xxx" },
    { "Start:\n  .\n x x\nx x x\nThen 4-1\n  x\n . x\n. x x", "hex:./xx/xxx a3-a1" },
    { "Square 36\n13-31\n31-33\n33-13", "line 2, column 1: jump 1, 13-31 *" },
    { "x x x x\nx . x x\nx o x x\nx x x x", "line 1, column 1: *makes no board*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    test_assert_reading (cases[i][0], NULL, cases[i][1]);
}

static void
test_pegs_ids (void)
{
  test_assert_reading ("7x7cross:OOHHHOOOOHPHOOHHPPPHHHHHPHHHHHHPHHHOOHHHOOOOHHHOO", NULL, CROSS);
  test_assert_reading ("Stuck on `4x2random:PPHPOPPO`.", NULL, "square:xx.x/-xx");
  test_assert_reading ("4x1:PPHP\n1-3", NULL, "square:xx.x a1-c1");
  test_assert_reading ("Mine:\n7x7cross:OOPPP", NULL, "line 2, column 1: *not a Pegs game id*");
  test_assert_reading ("7x7cross#123456", NULL, "line 1, column 1: *not a Pegs game id*");
}

static void
test_spelt_puzzles (void)
{
  static const char *const cases[][2] = {
    { " french@c1\n", "french@c1" },
    { "Try `" CROSS "` today", CROSS },
    { "Try french@c1.", "french@c1" },
    { "# english@d4\n\n", "english@d4" },
    { "position: " CROSS "\nleft: 6\nmoves: 20\nover: no", CROSS },
    { "hex:xx/x.x/-xx", "hex:xx/x.x/-xx" },
    { "Square: xx.x /\n xx = A1, B2\n", "square:xx.x/xx=a1,b2" },
    { "Try `square:xx.x/xx=a1,b2`, it is fun", "square:xx.x/xx=a1,b2" },
    { "Try english=c3, e3, c5, e5.", "english@d4=c3,e3,c5,e5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    test_assert_reading (cases[i][0], NULL, cases[i][1]);
}

static void
test_bad_puzzles (void)
{
  static const struct
  {
    const char *text;
    PwPuzzleError code;
  } cases[] = {
    { "english@z9", PW_PUZZLE_ERROR_UNKNOWN_HOLE },
    { "# english@z9\nd2-d4", PW_PUZZLE_ERROR_UNKNOWN_HOLE },
    { "square:", PW_PUZZLE_ERROR_NEEDS_ROWS },
    { "hex: x.", PW_PUZZLE_ERROR_TOO_FEW_HOLES },
    { "2x1:PH", PW_PUZZLE_ERROR_TOO_FEW_HOLES },
    { "Mine: square:xxxxxxxxxxxxxxx.x", PW_PUZZLE_ERROR_TOO_WIDE },
    { "Mine: square:xxxxxxxxxxxxxxx.", PW_PUZZLE_ERROR_TOO_WIDE },
    { "diagonal:—x/-xxx", PW_PUZZLE_ERROR_WRONG_PEG },
    { "square:xx.=d1", PW_PUZZLE_ERROR_UNKNOWN_HOLE },
    { "square:xx. = a1, c1", PW_PUZZLE_ERROR_GOAL_TOO_LARGE },
    { "english=", PW_PUZZLE_ERROR_EMPTY_GOAL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PwReadings) readings = pw_read (cases[i].text, NULL, NULL);

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (readings->error.fault, ==, PW_READING_BAD_PUZZLE);
      g_assert_error (readings->puzzle_error, PW_PUZZLE_ERROR, (int) cases[i].code);
    }
}

static void
assert_reads_back (char *written, const PwPuzzle *puzzle, const PwRun *run)
{
  g_autofree char *text = written;
  g_autoptr (PwReadings) readings = pw_read (text, NULL, NULL);
  g_autofree char *summary = test_summarise_readings (readings);

  if (readings->n_likely != 1 || !pw_run_equal (&pw_readings_get (readings, 0)->run, run)
      || pw_goal_get_pattern (pw_readings_get (readings, 0)->puzzle.goal)
             != pw_goal_get_pattern (puzzle->goal))
    g_error ("%s\nwas read as %s", text, summary);
}

static void
test_reads_what_it_writes (void)
{
  g_autoptr (GRand) rand = test_make_rand ();

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (PwBoard) board = i % 2 == 0
                                      ? test_random_shape (PW_MAX_HOLES, rand)
                                      : pw_board_ref (pw_board_get (i / 2 % pw_board_count ()));
      PwPuzzle puzzle = board->rules == PW_RULES_HOP ? (PwPuzzle){ test_random_start (board, rand) }
                                                     : test_random_puzzle (board, rand);
      PwRun run = test_random_game (&puzzle, rand);

      assert_reads_back (pw_write_letters (&puzzle, &run), &puzzle, &run);
      assert_reads_back (pw_write_numbers (&puzzle, &run), &puzzle, &run);
      assert_reads_back (pw_write_named_diagram (&puzzle), &puzzle, &(PwRun){ puzzle.start });
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagram/symbols-and-spacing", test_symbols_and_spacing);
  g_test_add_func ("/diagram/untold-symbols", test_untold_symbols);
  g_test_add_func ("/diagram/labels-and-shapes", test_labels_and_shapes);
  g_test_add_func ("/diagram/pegs-ids", test_pegs_ids);
  g_test_add_func ("/diagram/spelt-puzzles", test_spelt_puzzles);
  g_test_add_func ("/diagram/bad-puzzles", test_bad_puzzles);
  g_test_add_func ("/diagram/reads-what-it-writes", test_reads_what_it_writes);
  return g_test_run ();
}
