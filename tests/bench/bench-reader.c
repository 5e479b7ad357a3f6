/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-text.h"
#include "core/read/pw-reader.h"
#include "core/share/pw-thread.h"

#include <time.h>

#define GAME "4-1 6-4 15-6 7-2 12-5 14-12 11-13 3-10 13-6 10-3 1-6 2-9 6-13\n"

/* All that a paste goes through: @piece over and over, and then a game. */
static double
measure (const char *piece, gsize size)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  PwPuzzle in_view = { pw_position_full (pw_board_get (0), pw_board_get (0)->default_start) };
  PwPuzzle today = pw_puzzle_new_daily (1);
  g_autofree char *text = NULL;
  clock_t start;

  while (bytes->len < size - 200)
    g_string_append (bytes, piece);
  g_string_append (bytes, "\n" GAME);

  start = clock ();
  text = pw_text_decode (bytes->str, bytes->len);
  pw_thread_free (pw_thread_read (text, G_MAXUINT));
  pw_readings_unref (pw_read (text, &in_view, &today));
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

int
main (void)
{
  static const char *const pieces[][2] = {
    { "prose", "I found a way in 18 moves, on page 12 of an old book. İyi oyunlar!\n" },
    { "jumps", GAME },
    { "numbers", "99 " },
    { "numbered lines", "1. so 99\n" },
    { "numbers in a sentence", "1: so 9 a 9 b 9 c 9 d 9 e 9 f 9 g 9 h 9 i " },
    { "letters", "q r " },
    { "words of two letters", "yy zz and " },
    { "diagrams", "  x x x\nx x . x x\n  x x x\n\n\n" },
    { "puzzles", "english@d4 " },
    { "boards' names", "triangle triangle 1 " },
    { "blank lines", "\n" },
    { "brackets", "[ \n" },
    { "dashes", "1-" },
    { "directions", "d2 is up " },
  };

  g_print ("%-24s %10s %10s\n", "ms of CPU", "64 KiB", "1 MiB");
  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    g_print ("%-24s %10.1f %10.1f\n", pieces[i][0], measure (pieces[i][1], (gsize) 64 * 1024),
             measure (pieces[i][1], PW_MAX_FREE_TEXT));
  return 0;
}
