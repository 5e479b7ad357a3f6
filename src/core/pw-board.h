/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-shape.h"

/* No 63 holes have more jumps: 376 is a bound for the diagonal grid, which has the most. */
#define PW_MAX_BOARD_JUMPS 384
#define PW_MAX_SYMMETRIES 12

typedef enum
{
  PW_RULES_CLASSIC,
  PW_RULES_HOP,
} PwRules;

typedef struct
{
  guint8 from;
  guint8 over;
  guint8 to;
  guint8 direction; /* as its grid counts them */
} PwJump;

/* A shape, with all that follows from it. A board never changes, and there is one of each at a
 * time, so boards are compared by address. */
typedef struct
{
  const char *id;   /* of a board that the catalogue does not list: its grid's */
  const char *name; /* NULL if it is not listed */
  int index;        /* its place in the catalogue, or -1 */
  PwRules rules;
  PwShape shape;
  PwGrid grid;
  PwHole default_start; /* only a listed classic board has one */
  gboolean has_missing_lines;
  gboolean is_featured;

  int n_holes;
  int n_columns;
  int n_rows;
  PwHoles holes;
  guint8 column[PW_MAX_HOLES]; /* from 0 */
  guint8 row[PW_MAX_HOLES];    /* from 0 */
  guint8 first_in_row[PW_MAX_SPAN];
  char hole_name[PW_MAX_HOLES][4];

  int n_directions;
  gint16 neighbour[PW_MAX_HOLES][PW_MAX_DIRECTIONS]; /* a PwHole */
  PwHoles neighbours[PW_MAX_HOLES];

  int n_jumps;
  PwJump jumps[PW_MAX_BOARD_JUMPS]; /* by first hole, then by direction */

  int n_symmetries;
  guint8 symmetry[PW_MAX_SYMMETRIES][PW_MAX_HOLES]; /* all different; the first is the identity */

  PwHoles class_basis[PW_MAX_HOLES]; /* see pw_board_class_of() */
} PwBoard;

/* The catalogue, whose boards last for ever. */
int pw_board_count (void);
const PwBoard *pw_board_get (int index);
const PwBoard *pw_board_lookup (const char *id);

/* A reference to the classic board of that shape: the catalogue's, if it has one.
 *
 * A board that is not listed goes with its last reference. Positions, runs and puzzles only borrow
 * theirs, so whatever keeps one beyond a call holds its board. Any thread may, and NULL is let be.
 */
PwBoard *pw_board_new (const PwShape *shape);
PwBoard *pw_board_ref (const PwBoard *self);
void pw_board_unref (const PwBoard *self);

/* Makes the reference in @held one to @board. */
void pw_board_hold (PwBoard **held, const PwBoard *board);

/* How many boards beyond the catalogue's are held just now. */
int pw_board_count_unlisted (void);

static inline gboolean
pw_board_is_listed (const PwBoard *self)
{
  return self->index >= 0;
}

static inline PwCell
pw_board_cell_of (const PwBoard *self, PwHole hole)
{
  return (PwCell){ self->column[hole], self->row[hole] };
}

/* These give PW_NO_HOLE where the board has no such hole. */
PwHole pw_board_hole_at (const PwBoard *self, int column, int row);
PwHole pw_board_hole_named (const PwBoard *self, const char *name);
PwHole pw_board_centre (const PwBoard *self);

/* The hole so far in that direction, whatever lies between. */
PwHole pw_board_hole_towards (const PwBoard *self, PwHole hole, int direction, int distance);

/* NULL where the board has no jump between the two holes. */
const PwJump *pw_board_find_jump (const PwBoard *self, PwHole from, PwHole to);

/* Whether a jump would run between the two holes if no line or hole were missing. */
gboolean pw_board_in_jumping_distance (const PwBoard *self, PwHole from, PwHole to);

PwHoles pw_board_transform (const PwBoard *self, int symmetry, PwHoles holes);

/* A value that no classic jump changes: positions of different classes never lead to each other. */
PwHoles pw_board_class_of (const PwBoard *self, PwHoles pegs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwBoard, pw_board_unref)
