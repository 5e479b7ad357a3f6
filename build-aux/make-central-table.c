/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes the C source of the table that core/solver/pw-central-table.h describes. */

#include "core/solver/pw-central-table.h"
#include "core/solver/pw-graph.h"

#include <stdio.h>

#define KEYS_PER_BLOCK 128

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  guint32 x = *(const guint32 *) a;
  guint32 y = *(const guint32 *) b;

  return (x > y) - (x < y);
}

static GArray *
list_keys (void)
{
  const PwBoard *board = pw_board_lookup ("english");
  PwPosition start = pw_position_full (board, pw_board_centre (board));
  g_autoptr (PwGraph) graph =
      pw_graph_new (&(PwPuzzle){ start, pw_goal_new_target (pw_board_centre (board)) }, NULL);
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (int n_pegs = PW_CENTRAL_MIN_PEGS; n_pegs < board->n_holes; n_pegs++)
    for (gsize i = 0; i < graph->layers[n_pegs].n_keys; i++)
      {
        guint32 key =
            pw_space_key (graph->space, graph->layers[n_pegs].keys[i]) >> PW_CENTRAL_IMPLIED_BITS;

        g_array_append_val (keys, key);
      }
  g_array_sort (keys, compare_keys);
  return keys;
}

int
main (void)
{
  g_autoptr (GArray) keys = list_keys ();
  g_autoptr (GString) blocks = g_string_new (NULL);
  guint n_bytes = 0;

  /* A string compiles many times faster than a list of numbers. */
  printf ("#include \"core/solver/pw-central-table.h\"\nconst guint8 pw_central_gaps[] = \"");
  for (guint i = 0; i < keys->len; i++)
    {
      const guint32 *key = &g_array_index (keys, guint32, i);

      if (i % KEYS_PER_BLOCK == 0)
        {
          g_string_append_printf (blocks, "{ %u, %u },\n", *key, n_bytes);
          printf ("\"\n\"");
          continue;
        }
      for (guint32 gap = key[0] - key[-1]; gap != 0; gap >>= 7, n_bytes++)
        printf ("\\%o", (gap & 0x7f) | (gap > 0x7f ? 0x80 : 0));
    }
  printf ("\";\n"
          "const PwCentralBlock pw_central_blocks[] = {\n%s{ 0, %u } };\n"
          "const int pw_central_n_blocks = G_N_ELEMENTS (pw_central_blocks) - 1;\n",
          blocks->str, n_bytes);
  return fflush (stdout) != 0 || ferror (stdout);
}
