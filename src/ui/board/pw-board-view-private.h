/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-animator.h"
#include "ui/board/pw-board-view.h"
#include "ui/board/pw-canvas.h"
#include "ui/board/pw-cursor.h"

/* Shared by the parts of the board widget: the view, its pointer, its strokes and its cells. */

typedef struct
{
  gboolean is_down;
  PwHole hole; /* that was pressed */
  gboolean was_selected;
  gboolean has_left_hole;
  PwPoint start;
  PwHole aimed;
} PwPointerState;

/* A drag in PW_BOARD_MODE_PAINT. It outlasts the changes that it makes, except to the board. */
typedef struct
{
  gboolean is_drawn;
  PwPoint start;
  PwPoint tip;
  PwHoles holes; /* that it has entered */
} PwStroke;

typedef struct
{
  PwBoard *board;
  GtkWidget *widgets[PW_MAX_HOLES];
  PwCursor cursor;
  gboolean shows_cursor;
  gboolean is_drawing; /* a key has painted the cursor's hole, so Shift and an arrow draw on */
} PwCellsState;

struct _PwBoardView
{
  GtkDrawingArea parent_instance;

  PwGame *game;
  PwBoardMode mode;
  gboolean one_tap;
  PwMarks marks;
  char *description; /* as screen readers have it */
  PwBoard *board;    /* the geometry's */
  PwGeometry geometry;
  PwCanvas *canvas;
  PwAnimator *animator;
  PwPointerState pointer;
  PwStroke stroke;
  PwCellsState cells;
};

/* Where a tap on @hole would send its peg at once, or PW_NO_HOLE. */
PwHole pw_board_view_get_one_tap_landing (PwBoardView *self, PwHole hole);

/* What a tap or a key on @hole does in the view's mode. */
void pw_board_view_activate_hole (PwBoardView *self, PwHole hole);

void pw_board_view_sweep_hole (PwBoardView *self, PwHole hole);

void pw_board_stroke_begin (PwBoardView *self, PwPoint point, PwHole pressed);
void pw_board_stroke_extend (PwBoardView *self, PwPoint point);
void pw_board_stroke_end (PwBoardView *self);

void pw_board_pointer_init (PwBoardView *self);
void pw_board_pointer_forget (PwBoardView *self);

void pw_board_cells_init (PwBoardView *self);
void pw_board_cells_update (PwBoardView *self);
void pw_board_cells_allocate (PwBoardView *self);
void pw_board_cells_clear (PwBoardView *self);
gboolean pw_board_cells_focus (PwBoardView *self, PwHole hole);
