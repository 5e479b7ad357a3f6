/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/share/pw-pop-line.h"

#define BIG_POP 6

/* All are black, white or grey, so that none is taken for a peg's colour. */
static const char *
get_emoji (int n_popped)
{
  if (n_popped == 0)
    return "▫️";
  if (n_popped == PW_SHORTEST_LINE)
    return "💨";
  return n_popped < BIG_POP ? "💣" : "🌪️";
}

char *
pw_pop_line_print (const PwRun *run)
{
  GString *line = g_string_new (NULL);
  PwPosition position = run->start;

  for (int i = 0; i < run->n_jumps; i++)
    {
      PwPops pops;

      pw_rules_apply (&position, run->jumps[i], &pops);
      g_string_append (line, get_emoji (pw_holes_count (pops.all)));
    }
  return g_string_free (line, FALSE);
}
