/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid of focusable cells, and the keyboard cursor that walks it. */

#include "ui/board/pw-board-cell.h"
#include "ui/board/pw-board-view-private.h"
#include "ui/board/pw-board-wording.h"
#include "ui/pw-compat.h"

static void
place_cursor (PwBoardView *self, PwHole hole)
{
  if (self->cells.cursor.hole != hole)
    {
      self->cells.cursor = pw_cursor_at (self->cells.board, hole);
      self->cells.is_drawing = FALSE;
    }
}

static char *
word_cell (PwBoardView *self, PwHole hole)
{
  return pw_board_wording_cell (self->game, hole, &self->marks, self->mode == PW_BOARD_MODE_PLAY);
}

/* What a key has done to the cursor's cell. */
static void
announce_change (PwBoardView *self, const char *before)
{
  g_autofree char *after = word_cell (self, self->cells.cursor.hole);

  if (!g_str_equal (before, after))
    pw_compat_announce_cell_name (GTK_WIDGET (self), after);
}

static void
on_cell_clicked (PwBoardView *self, PwBoardCell *cell)
{
  PwHole hole = pw_board_cell_get_hole (cell);
  gboolean is_jump = pw_holes_has (pw_game_get_landings (self->game), hole)
                     || pw_board_view_get_one_tap_landing (self, hole) != PW_NO_HOLE;
  g_autofree char *before = word_cell (self, hole);

  self->cells.shows_cursor = TRUE;
  pw_board_cells_focus (self, hole);
  pw_board_view_activate_hole (self, hole);
  self->cells.is_drawing = TRUE;
  if (!is_jump)
    announce_change (self, before);
}

static gboolean
put_peg_down (PwBoardView *self)
{
  g_autofree char *before = word_cell (self, self->cells.cursor.hole);

  if (pw_game_get_selection (self->game) == PW_NO_HOLE)
    return GDK_EVENT_PROPAGATE;

  pw_board_pointer_forget (self);
  pw_game_deselect (self->game);
  announce_change (self, before);
  return GDK_EVENT_STOP;
}

/* A screen reader may move the focus by itself. */
static void
on_cell_focus_changed (PwBoardView *self, GParamSpec *pspec, PwBoardCell *cell)
{
  if (gtk_widget_is_focus (GTK_WIDGET (cell)))
    place_cursor (self, pw_board_cell_get_hole (cell));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rebuild (PwBoardView *self)
{
  const PwPosition *position = pw_game_get_position (self->game);
  const PwBoard *board = position->board;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  pw_compat_drop_focus (GTK_WIDGET (self));
  pw_board_cells_clear (self);
  self->cells.board = pw_board_ref (board);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_COL_COUNT,
                                  board->n_columns, GTK_ACCESSIBLE_RELATION_ROW_COUNT,
                                  board->n_rows, -1);
  PW_FOREACH_HOLE (hole, board->holes)
    {
      GtkWidget *cell = pw_board_cell_new (hole, board->column[hole], board->row[hole]);

      g_signal_connect_swapped (cell, "clicked", G_CALLBACK (on_cell_clicked), self);
      g_signal_connect_swapped (cell, "notify::has-focus", G_CALLBACK (on_cell_focus_changed),
                                self);
      gtk_widget_set_parent (cell, GTK_WIDGET (self));
      self->cells.widgets[hole] = cell;
    }

  place_cursor (self, MAX (pw_holes_first (board->holes & ~position->pegs), 0));
  if (had_focus)
    pw_board_cells_focus (self, self->cells.cursor.hole);
}

static void
sweep_cursor (PwBoardView *self)
{
  g_autofree char *before = word_cell (self, self->cells.cursor.hole);

  pw_board_view_sweep_hole (self, self->cells.cursor.hole);
  announce_change (self, before);
}

static gboolean
move_cursor (PwBoardView *self, int across, int down, GdkModifierType modifiers)
{
  gboolean draws = self->mode == PW_BOARD_MODE_PAINT && (modifiers & GDK_SHIFT_MASK) != 0;
  PwHole from = self->cells.cursor.hole;

  /* Like a drag, a stroke begins where the cursor is. */
  if (draws && !self->cells.is_drawing)
    pw_board_view_activate_hole (self, from);

  self->cells.shows_cursor = TRUE;
  self->cells.cursor = pw_cursor_step (self->cells.cursor, self->cells.board, across, down);
  pw_board_cells_focus (self, self->cells.cursor.hole);
  self->cells.is_drawing = draws;
  if (draws && self->cells.cursor.hole != from)
    sweep_cursor (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (PwBoardView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (self->cells.board == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return move_cursor (self, -1, 0, modifiers);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return move_cursor (self, 1, 0, modifiers);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return move_cursor (self, 0, -1, modifiers);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return move_cursor (self, 0, 1, modifiers);
    case GDK_KEY_Escape:
      return put_peg_down (self);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

void
pw_board_cells_init (PwBoardView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->cells.cursor.hole = PW_NO_HOLE;
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
pw_board_cells_update (PwBoardView *self)
{
  if (self->mode == PW_BOARD_MODE_GHOST)
    return;
  if (self->cells.board != pw_game_get_board (self->game))
    rebuild (self);

  PW_FOREACH_HOLE (hole, self->cells.board->holes)
    {
      g_autofree char *label = word_cell (self, hole);

      pw_board_cell_describe (PW_BOARD_CELL (self->cells.widgets[hole]), label);
    }
}

void
pw_board_cells_allocate (PwBoardView *self)
{
  const PwBoard *board = self->cells.board;
  int side = MAX ((int) self->geometry.pitch, 1);

  for (PwHole hole = 0; board != NULL && hole < board->n_holes; hole++)
    {
      PwPoint centre = pw_geometry_to_pixels (&self->geometry, pw_point_of_hole (board, hole));
      GtkAllocation cell = { (int) centre.x - side / 2, (int) centre.y - side / 2, side, side };

      /* GTK insists that a child is measured before it is placed. */
      gtk_widget_measure (self->cells.widgets[hole], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL,
                          NULL, NULL);
      gtk_widget_size_allocate (self->cells.widgets[hole], &cell, -1);
    }
}

void
pw_board_cells_clear (PwBoardView *self)
{
  self->cells.cursor.hole = PW_NO_HOLE;
  for (PwHole hole = 0; hole < PW_MAX_HOLES; hole++)
    g_clear_pointer (&self->cells.widgets[hole], gtk_widget_unparent);
  g_clear_pointer (&self->cells.board, pw_board_unref);
}

gboolean
pw_board_cells_focus (PwBoardView *self, PwHole hole)
{
  if (self->cells.board == NULL || hole == PW_NO_HOLE)
    return FALSE;

  place_cursor (self, hole);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return gtk_widget_grab_focus (self->cells.widgets[hole]);
}
