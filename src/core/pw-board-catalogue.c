/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-board-builder.h"

#include <string.h>

/* Marks a name for xgettext; the core itself translates nothing. */
#define NC_(context, text) (text)

/* All that is written down about a board. The rest of PwBoard follows from it. */
typedef struct
{
  const char *id;
  const char *name; /* in English; translated in the context "board" */
  PwRules rules;
  PwGrid grid;
  const char *rows;          /* each row's first and last letter, top row first */
  const char *default_start; /* NULL on Peg Hop boards */
  const char *missing_hole;
  const char *missing_lines;
  gboolean is_featured; /* offered ahead of the others */
} Entry;

/* Run codes name a board by its place here, so new boards go at the end. */
static const Entry entries[] = {
  { "english", NC_ ("board", "English"), PW_RULES_CLASSIC, PW_GRID_SQUARE,
    "c-e c-e a-g a-g a-g c-e c-e", "d4", .is_featured = TRUE },
  { "french", NC_ ("board", "French"), PW_RULES_CLASSIC, PW_GRID_SQUARE,
    "c-e b-f a-g a-g a-g b-f c-e", "d3" },
  { "wiegleb", NC_ ("board", "Wiegleb"), PW_RULES_CLASSIC, PW_GRID_SQUARE,
    "d-f d-f d-f a-i a-i a-i d-f d-f d-f", "e5" },
  { "asymmetric", NC_ ("board", "Asymmetric"), PW_RULES_CLASSIC, PW_GRID_SQUARE,
    "c-e c-e c-e a-h a-h a-h c-e c-e", "d5" },
  { "diamond-41", NC_ ("board", "Diamond 41"), PW_RULES_CLASSIC, PW_GRID_SQUARE,
    "e d-f c-g b-h a-i b-h c-g d-f e", "d2" },
  { "square-36", NC_ ("board", "Square 36"), PW_RULES_CLASSIC, PW_GRID_SQUARE,
    "a-f a-f a-f a-f a-f a-f", "b2" },
  { "triangle-15", NC_ ("board", "Triangle 15"), PW_RULES_CLASSIC, PW_GRID_HEX, "a a-b a-c a-d a-e",
    "a1" },
  { "triangle-21", NC_ ("board", "Triangle 21"), PW_RULES_CLASSIC, PW_GRID_HEX,
    "a a-b a-c a-d a-e a-f", "a1" },
  { "hexagon-37", NC_ ("board", "Hexagon 37"), PW_RULES_CLASSIC, PW_GRID_HEX,
    "a-d a-e a-f a-g b-g c-g d-g", "c3" },
  { "think-and-jump", NC_ ("board", "Think & Jump"), PW_RULES_CLASSIC, PW_GRID_HEX,
    "a-d a-e a-f a-g b-g c-g d-g", "c3", .missing_lines = "b1-c1 e2-f3 g5-g6 e7-f7 b5-c6 a2-a3",
    .is_featured = TRUE },
  { "hop-hexagon", NC_ ("board", "Hexagon"), PW_RULES_HOP, PW_GRID_HEX, "a-c a-d a-e b-e c-e" },
  { "hop-donut", NC_ ("board", "Donut"), PW_RULES_HOP, PW_GRID_HEX, "a-c a-d a-e b-e c-e",
    .missing_hole = "c3" },
  { "hop-triangle", NC_ ("board", "Triangle"), PW_RULES_HOP, PW_GRID_HEX, "a a-b a-c a-d a-e" },
  { "hop-diamond", NC_ ("board", "Diamond"), PW_RULES_HOP, PW_GRID_HEX, "a a-b a-c a-d b-d c-d d" },
  { "hop-star", NC_ ("board", "Star"), PW_RULES_HOP, PW_GRID_HEX, "b a-d b-d b-e d" },
  { "triangle-10", NC_ ("board", "Triangle 10"), PW_RULES_CLASSIC, PW_GRID_HEX, "a a-b a-c a-d",
    "a2" },
  { "triangle-28", NC_ ("board", "Triangle 28"), PW_RULES_CLASSIC, PW_GRID_HEX,
    "a a-b a-c a-d a-e a-f a-g", "a2" },
  { "triangle-36", NC_ ("board", "Triangle 36"), PW_RULES_CLASSIC, PW_GRID_HEX,
    "a a-b a-c a-d a-e a-f a-g a-h", "a1" },
  { "diamond-13", NC_ ("board", "Diamond 13"), PW_RULES_CLASSIC, PW_GRID_DIAGONAL,
    "c b-d a-e b-d c", "c3" },
  { "diamond-25", NC_ ("board", "Diamond 25"), PW_RULES_CLASSIC, PW_GRID_DIAGONAL,
    "d c-e b-f a-g b-f c-e d", "d4" },
  { "english-diagonal", NC_ ("board", "English, Diagonal"), PW_RULES_CLASSIC, PW_GRID_DIAGONAL,
    "c-e c-e a-g a-g a-g c-e c-e", "d4" },
  { "french-diagonal", NC_ ("board", "French, Diagonal"), PW_RULES_CLASSIC, PW_GRID_DIAGONAL,
    "c-e b-f a-g a-g a-g b-f c-e", "d4" },
  { "diamond-32", NC_ ("board", "Diamond 32"), PW_RULES_CLASSIC, PW_GRID_SQUARE,
    "d c-e b-f a-g a-g b-f c-e d", "d4" },
  { "trapezoid-12", NC_ ("board", "Trapezoid 12"), PW_RULES_CLASSIC, PW_GRID_HEX, "a-c a-d a-e",
    "c3" },
  { "rhombus-36", NC_ ("board", "Rhombus 36"), PW_RULES_CLASSIC, PW_GRID_HEX,
    "a-f a-f a-f a-f a-f a-f", "c3" },
};

static PwShape
shape_of (const Entry *entry)
{
  g_auto (GStrv) rows = g_strsplit (entry->rows, " ", -1);
  const char *missing = entry->missing_hole;
  PwShape shape = { entry->grid };

  for (int row = 0; rows[row] != NULL; row++)
    for (char letter = rows[row][0]; letter <= rows[row][strlen (rows[row]) - 1]; letter++)
      if (missing == NULL || missing[0] != letter || missing[1] != '1' + row)
        shape.rows[row] |= 1 << (letter - 'a');
  return shape;
}

static gpointer
build_all (gpointer unused)
{
  PwBoard *boards = g_new (PwBoard, G_N_ELEMENTS (entries));

  for (int i = 0; i < pw_board_count (); i++)
    {
      const Entry *entry = &entries[i];
      PwShape shape = shape_of (entry);
      PwBoard *board = &boards[i];

      pw_board_build (board, &shape, entry->missing_lines);
      board->id = entry->id;
      board->name = entry->name;
      board->index = i;
      board->rules = entry->rules;
      board->is_featured = entry->is_featured;
      if (entry->default_start != NULL)
        board->default_start = pw_board_hole_named (board, entry->default_start);
    }
  return boards;
}

int
pw_board_count (void)
{
  return G_N_ELEMENTS (entries);
}

const PwBoard *
pw_board_get (int index)
{
  static GOnce once = G_ONCE_INIT;
  const PwBoard *boards = g_once (&once, build_all, NULL);

  g_assert (index >= 0 && index < pw_board_count ());

  return &boards[index];
}

const PwBoard *
pw_board_lookup (const char *id)
{
  for (int i = 0; i < pw_board_count (); i++)
    if (g_ascii_strcasecmp (pw_board_get (i)->id, id) == 0)
      return pw_board_get (i);
  return NULL;
}
