/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-diagram.h"

#include "core/pw-notation.h"

#include <string.h>

#define FEWEST_LETTER_ROWS 4

/* A drawing without what only fills its corners. */
typedef struct
{
  const PwDrawing *drawing;
  PwGlyph holes[PW_MAX_HOLES];
  int n_holes;
  gunichar symbols[2]; /* the second may be 0 */
  gboolean is_hop;
} Sketch;

typedef struct
{
  const PwDrawing *goal;
  const PwLegend *legend;
  PwReadings *readings;
  int n_found;
} Reader;

static const PwGlyph *
glyph_at (const PwDrawing *drawing, guint index)
{
  return &g_array_index (drawing->glyphs, PwGlyph, index);
}

/* Fails if more than two symbols are left, unless they are Peg Hop's. */
static gboolean
sketch_init (Sketch *self, const PwDrawing *drawing, gunichar filler)
{
  gboolean has_third = FALSE;

  *self = (Sketch){ drawing, .is_hop = filler == 0 };
  for (guint i = 0; i < drawing->glyphs->len; i++)
    {
      gunichar symbol = glyph_at (drawing, i)->symbol;

      if (symbol == filler)
        continue;
      if (self->n_holes == PW_MAX_HOLES)
        return FALSE;

      self->holes[self->n_holes++] = *glyph_at (drawing, i);
      self->is_hop = self->is_hop && (symbol == '.' || (symbol >= '1' && symbol <= '4'));
      if (self->symbols[0] == 0 || (self->symbols[1] == 0 && symbol != self->symbols[0]))
        self->symbols[self->symbols[0] != 0] = symbol;
      has_third = has_third || (symbol != self->symbols[0] && symbol != self->symbols[1]);
    }

  if (has_third)
    self->symbols[0] = self->symbols[1] = 0;
  return self->n_holes > 0 && (!has_third || self->is_hop);
}

/* The distance between neighbours in a row. */
static int
find_pitch (const PwDrawing *drawing)
{
  int pitch = drawing->n_columns > 0 ? drawing->label_pitch : G_MAXINT;

  for (guint i = 1; i < drawing->glyphs->len; i++)
    if (glyph_at (drawing, i)->row == glyph_at (drawing, i - 1)->row)
      pitch = MIN (pitch, glyph_at (drawing, i)->x - glyph_at (drawing, i - 1)->x);
  return pitch;
}

/* Takes each symbol to stand just where it does, counting columns from @origin. */
static gboolean
trace (const Sketch *sketch, PwGrid grid, PwGlyph origin, PwShape *shape, PwCell *corner)
{
  gint64 pitch = find_pitch (sketch->drawing);
  PwCell cells[PW_MAX_HOLES];

  for (int i = 0; i < sketch->n_holes; i++)
    {
      const PwGlyph *hole = &sketch->holes[i];
      gint64 lean = grid == PW_GRID_HEX ? (hole->row - origin.row) * pitch : 0;
      gint64 halves = 2 * (gint64) (hole->x - origin.x) + lean;

      if (halves % (2 * pitch) != 0)
        return FALSE;
      cells[i] = (PwCell){ (int) (halves / (2 * pitch)), hole->row };
    }
  return pw_shape_init (shape, grid, cells, sketch->n_holes, corner, NULL);
}

/* Only if the holes stand under their labels, as Pegwise draws them. */
static gboolean
trace_exactly (const Sketch *sketch, PwShape *shape)
{
  const PwDrawing *drawing = sketch->drawing;
  PwGlyph label = { .x = drawing->first_x, .row = -1 };
  PwHoles columns = 0;
  PwCell corner;

  if (drawing->n_columns == 0
      || !(trace (sketch, PW_GRID_SQUARE, label, shape, &corner)
           || trace (sketch, PW_GRID_HEX, label, shape, &corner)))
    return FALSE;

  for (int row = 0; row < PW_MAX_SPAN; row++)
    columns |= shape->rows[row];
  return corner.column == 0 && (int) g_bit_storage (columns) == drawing->n_columns;
}

static gboolean
has_rows_of (const Sketch *sketch, const PwBoard *board)
{
  if (board->n_holes != sketch->n_holes)
    return FALSE;

  PW_FOREACH_HOLE (hole, board->holes)
    if (board->row[hole] != sketch->holes[hole].row - sketch->holes[0].row)
      return FALSE;
  return TRUE;
}

static gboolean
has_holes_of (const PwShape *shape, const PwBoard *board)
{
  return (shape->grid == PW_GRID_HEX) == (board->grid == PW_GRID_HEX)
         && memcmp (shape->rows, board->shape.rows, sizeof shape->rows) == 0;
}

static PwHoles
holes_with (const Sketch *sketch, gunichar symbol)
{
  PwHoles holes = 0;

  for (PwHole hole = 0; hole < sketch->n_holes; hole++)
    holes |= sketch->holes[hole].symbol == symbol ? pw_holes_of (hole) : 0;
  return holes;
}

static void
add (Reader *self, PwReading *reading)
{
  reading->run.start = reading->puzzle.start;
  reading->source = PW_START_DRAWN;
  if (pw_puzzle_is_playable (&reading->puzzle))
    reading->merits |= PW_MERIT_PLAYABLE;
  pw_readings_add (self->readings, reading);
  self->n_found++;
}

static void
add_hop (Reader *self, const Sketch *sketch, const PwBoard *board)
{
  PwReading reading = { { { board } }, .merits = PW_MERIT_USUAL | PW_MERIT_WHOLE };

  PW_FOREACH_HOLE (hole, board->holes & ~holes_with (sketch, '.'))
    pw_position_set (&reading.puzzle.start, hole, (PwPeg) sketch->holes[hole].symbol - '0');
  if (reading.puzzle.start.pegs != 0 && pw_rules_standing_lines (&reading.puzzle.start) == 0)
    add (self, &reading);
}

static void
add_with_peg (Reader *self, const Sketch *sketch, const PwBoard *board, gunichar peg, guint merits)
{
  PwReading reading = { { { board, holes_with (sketch, peg) } }, .merits = merits };
  Sketch goal;

  g_unichar_to_utf8 (peg != 0 ? peg : 'x', reading.peg);
  if (self->goal != NULL && sketch_init (&goal, self->goal, 0) && has_rows_of (&goal, board)
      && holes_with (&goal, peg) != 0
      && pw_holes_count (holes_with (&goal, peg)) < pw_position_count (&reading.puzzle.start))
    reading.puzzle.goal = pw_goal_new (holes_with (&goal, peg));
  add (self, &reading);
}

/* PW_MERIT_WHOLE is for the board that the drawing is first taken for. */
static void
add_classic (Reader *self, const Sketch *sketch, const PwBoard *board, gboolean is_first_choice)
{
  guint merits = is_first_choice ? PW_MERIT_WHOLE : 0;

  for (int i = 0; i < 2; i++)
    {
      gunichar peg = sketch->symbols[i];
      gunichar hole = sketch->symbols[1 - i];

      if (peg == 0)
        {
          if (!pw_symbols_tell (hole, 0))
            add_with_peg (self, sketch, board, peg, merits);
        }
      else if (peg == self->legend->peg || (hole != 0 && hole == self->legend->hole))
        add_with_peg (self, sketch, board, peg, merits | PW_MERIT_HINTED);
      else if (pw_symbols_tell (peg, hole))
        add_with_peg (self, sketch, board, peg, merits | PW_MERIT_USUAL);
      else if (hole != 0
               && (pw_symbol_look (peg) != PW_LOOKS_EMPTY || !pw_symbols_tell (hole, peg)))
        add_with_peg (self, sketch, board, peg, merits);
    }
}

/* A board with diagonals is drawn like the one without. */
static gboolean
is_first_choice (const Reader *self, const PwBoard *board, gboolean has_square_twin)
{
  if (board->grid == PW_GRID_DIAGONAL)
    return self->legend->is_diagonal || !has_square_twin;
  return board->grid == PW_GRID_HEX || !self->legend->is_diagonal;
}

/* With a @shape it adds the boards that have it, and otherwise those with as many holes in each
 * row, since a chat drops the spaces before them. Returns whether there are any. */
static gboolean
add_listed (Reader *self, const Sketch *sketch, const PwShape *shape, gboolean is_exact)
{
  gboolean has_square_twin = is_exact;
  int n_before = self->n_found;

  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_get (i);

      if (!has_rows_of (sketch, board) || (shape != NULL && !has_holes_of (shape, board)))
        continue;
      if (board->rules == PW_RULES_HOP && sketch->is_hop)
        add_hop (self, sketch, board);
      if (board->rules == PW_RULES_CLASSIC && sketch->symbols[0] != 0)
        add_classic (self, sketch, board, is_first_choice (self, board, has_square_twin));
      has_square_twin = has_square_twin || board->grid == PW_GRID_SQUARE;
    }
  return self->n_found > n_before;
}

static void
add_shape (Reader *self, const Sketch *sketch, PwShape shape, gboolean is_first_choice)
{
  g_autoptr (PwBoard) board = NULL;

  if (self->legend->is_diagonal && shape.grid == PW_GRID_SQUARE)
    shape.grid = PW_GRID_DIAGONAL;
  board = pw_board_new (&shape);
  if (!pw_board_is_listed (board) && sketch->symbols[0] != 0)
    add_classic (self, sketch, board, is_first_choice);
}

/* Jumps and short words make rows of two symbols too. */
static gboolean
could_be_any_shape (const Sketch *sketch)
{
  for (int i = 0; i < 2; i++)
    {
      gunichar symbol = sketch->symbols[i];

      if (symbol == 0
          || (pw_symbol_look (symbol) == PW_LOOKS_UNKNOWN
              && (g_unichar_isdigit (symbol)
                  || (g_unichar_isalpha (symbol) && sketch->drawing->n_rows < FEWEST_LETTER_ROWS))))
        return FALSE;
    }
  return TRUE;
}

static void
read_sketch (Reader *self, const Sketch *sketch, gboolean may_be_any_shape)
{
  PwShape shape;
  gboolean is_exact = trace_exactly (sketch, &shape);
  gboolean is_traced = is_exact || trace (sketch, PW_GRID_SQUARE, sketch->holes[0], &shape, NULL)
                       || trace (sketch, PW_GRID_HEX, sketch->holes[0], &shape, NULL);
  gboolean has_shape_of_listed = is_traced && add_listed (self, sketch, &shape, is_exact);
  gboolean has_rows_of_listed =
      !has_shape_of_listed && !is_exact && add_listed (self, sketch, NULL, FALSE);

  if (is_exact && !(has_shape_of_listed && sketch->is_hop))
    add_shape (self, sketch, shape, TRUE);
  else if (is_traced && !has_shape_of_listed && may_be_any_shape && could_be_any_shape (sketch))
    add_shape (self, sketch, shape, !has_rows_of_listed);
}

/* Programs print a whole matrix, in which an empty hole may look like no hole. */
static void
add_in_matrix (Reader *self, const Sketch *whole, const PwBoard *board)
{
  Sketch sketch = *whole;
  gunichar filler = 0;

  if (board->rules != PW_RULES_CLASSIC || whole->drawing->n_rows != board->n_rows
      || whole->n_holes != board->n_rows * board->n_columns || whole->n_holes == board->n_holes)
    return;

  sketch.n_holes = 0;
  for (int i = 0; i < whole->n_holes; i++)
    {
      const PwGlyph *glyph = &whole->holes[i];

      if (glyph->row != i / board->n_columns)
        return;
      if (pw_shape_has (&board->shape, i % board->n_columns, glyph->row))
        sketch.holes[sketch.n_holes++] = *glyph;
      else if (filler != 0 && glyph->symbol != filler)
        return;
      else
        filler = glyph->symbol;
    }

  for (int i = 0; i < 2; i++)
    if (whole->symbols[i] != filler && pw_symbols_tell (whole->symbols[i], filler))
      add_with_peg (self, &sketch, board, whole->symbols[i],
                    PW_MERIT_USUAL | (is_first_choice (self, board, TRUE) ? PW_MERIT_WHOLE : 0));
}

gboolean
pw_diagram_read (const PwDrawing *drawing,
                 const PwDrawing *goal,
                 const PwLegend *legend,
                 PwReadings *readings)
{
  Reader self = { goal, legend, readings };
  gunichar corners[] = { glyph_at (drawing, 0)->symbol, PW_NOTATION_NO_HOLE };
  Sketch sketch;

  if (sketch_init (&sketch, drawing, 0))
    {
      read_sketch (&self, &sketch, TRUE);
      for (int i = 0; i < pw_board_count () && drawing->n_columns == 0 && sketch.symbols[1] != 0;
           i++)
        add_in_matrix (&self, &sketch, pw_board_get (i));
    }

  /* A third symbol stands where there is no hole. */
  for (gsize i = 0; i < G_N_ELEMENTS (corners) && self.n_found == 0; i++)
    if (sketch_init (&sketch, drawing, corners[i]))
      read_sketch (&self, &sketch,
                   pw_symbol_look (corners[i]) != PW_LOOKS_FULL || corners[i] == '#');
  return self.n_found > 0;
}
