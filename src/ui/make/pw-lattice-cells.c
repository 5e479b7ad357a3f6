/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lattice as the keyboard and screen readers know it. */

#include "ui/board/pw-board-cell.h"
#include "ui/make/pw-lattice-view-private.h"
#include "ui/pw-compat.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static PwCell
cell_of (PwLatticeView *self, PwBoardCell *widget)
{
  return pw_lattice_get_cell (&self->lattice, pw_board_cell_get_hole (widget));
}

static char *
word_cell (PwLatticeView *self, PwCell cell)
{
  const PwCustomPuzzle *draft = pw_editor_get_draft (self->editor);
  PwCell place = pw_lattice_get_place (&self->lattice, cell);
  PwHole hole = pw_draft_hole_at (draft, cell);

  if (hole == PW_NO_HOLE)
    return g_strdup_printf (_ ("No hole, row %d, column %d"), place.row + 1, place.column + 1);

  /* Translators: %s is the hole’s name, such as “d4”. The numbers say where it lies in view. */
  return g_strdup_printf (_ ("Hole %s, row %d, column %d"),
                          pw_wording_hole (draft->puzzle.start.board, hole), place.row + 1,
                          place.column + 1);
}

/* Not every Orca speaks a cell's new name, and that would not tell the number of holes. */
static void
paint_cursor (PwLatticeView *self, void (*paint) (PwEditor *, PwCell))
{
  int n_before = pw_editor_get_draft (self->editor)->puzzle.start.board->n_holes;
  int n_after;

  paint (self->editor, self->cursor);
  self->is_drawing = TRUE;
  n_after = pw_editor_get_draft (self->editor)->puzzle.start.board->n_holes;
  if (n_after != n_before)
    {
      g_autofree char *text = g_strdup_printf (
          n_after > n_before
              ? ngettext ("Added. There is %d hole.", "Added. There are %d holes.", n_after)
              : ngettext ("Removed. %d hole is left.", "Removed. %d holes are left.", n_after),
          n_after);

      pw_compat_announce (GTK_WIDGET (self), text);
    }
}

static void
on_cell_clicked (PwLatticeView *self, PwBoardCell *widget)
{
  self->shows_cursor = TRUE;
  pw_lattice_cells_focus (self, cell_of (self, widget));
  paint_cursor (self, pw_editor_tap_cell);
}

/* A screen reader may move the focus by itself. */
static void
on_cell_focus_changed (PwLatticeView *self, GParamSpec *pspec, PwBoardCell *widget)
{
  if (gtk_widget_is_focus (GTK_WIDGET (widget)))
    self->cursor = cell_of (self, widget);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_key_pressed (PwLatticeView *self, guint key, guint code, GdkModifierType modifiers)
{
  int across = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
               - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  int down =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if ((across == 0 && down == 0) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  /* Like a drag, a stroke begins where the cursor is. */
  if ((modifiers & GDK_SHIFT_MASK) != 0 && !self->is_drawing)
    paint_cursor (self, pw_editor_tap_cell);

  self->shows_cursor = TRUE;
  self->is_drawing = FALSE;
  pw_lattice_cells_focus (self, pw_lattice_step (&self->lattice, self->cursor, across, down));
  if ((modifiers & GDK_SHIFT_MASK) != 0)
    paint_cursor (self, pw_editor_sweep_cell);
  return GDK_EVENT_STOP;
}

void
pw_lattice_cells_init (PwLatticeView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
pw_lattice_cells_rebuild (PwLatticeView *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  int n_cells = pw_lattice_count (&self->lattice);

  if (self->cells->len == 0 || pw_lattice_find_cell (&self->lattice, self->cursor) < 0)
    self->cursor = pw_lattice_get_cell (&self->lattice, n_cells / 2);

  pw_lattice_cells_clear (self);
  for (int i = 0; i < n_cells; i++)
    {
      PwCell place = pw_lattice_get_place (&self->lattice, pw_lattice_get_cell (&self->lattice, i));
      GtkWidget *cell = pw_board_cell_new (i, place.column, place.row);

      g_signal_connect_swapped (cell, "clicked", G_CALLBACK (on_cell_clicked), self);
      g_signal_connect_swapped (cell, "notify::has-focus", G_CALLBACK (on_cell_focus_changed),
                                self);
      gtk_widget_set_parent (cell, GTK_WIDGET (self));
      g_ptr_array_add (self->cells, cell);
    }

  pw_lattice_cells_describe (self);
  if (had_focus)
    pw_lattice_cells_focus (self, self->cursor);
}

void
pw_lattice_cells_describe (PwLatticeView *self)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      g_autofree char *label = word_cell (self, cell_of (self, self->cells->pdata[i]));

      pw_board_cell_describe (self->cells->pdata[i], label);
    }
}

void
pw_lattice_cells_allocate (PwLatticeView *self)
{
  int side = MAX ((int) self->geometry.pitch, 1);

  for (guint i = 0; i < self->cells->len; i++)
    {
      gpointer cell = self->cells->pdata[i];
      PwPoint centre = pw_geometry_to_pixels (
          &self->geometry, pw_lattice_locate (&self->lattice, cell_of (self, cell)));

      /* GTK insists that a child is measured before it is placed. */
      gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (
          cell,
          &(GtkAllocation){ (int) centre.x - side / 2, (int) centre.y - side / 2, side, side }, -1);
    }
}

void
pw_lattice_cells_clear (PwLatticeView *self)
{
  pw_compat_drop_focus (GTK_WIDGET (self));
  g_ptr_array_set_size (self->cells, 0);
}

gboolean
pw_lattice_cells_focus (PwLatticeView *self, PwCell cell)
{
  self->cursor = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return gtk_widget_grab_focus (self->cells->pdata[pw_lattice_find_cell (&self->lattice, cell)]);
}
