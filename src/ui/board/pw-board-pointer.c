/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mouse and touch. One drag gesture handles taps as well, so a tap can never count twice. */

#include "ui/board/pw-board-view-private.h"

/* In board units. A square cell reaches 0.71 from its hole at the corners. */
#define CELL_REACH 0.72
#define SNAP_REACH 0.95
#define SLOP 0.16

static PwHole
hole_at (PwBoardView *self, PwPoint point)
{
  const PwBoard *board = self->geometry.board;

  return pw_point_find_hole (board, point, board->holes, CELL_REACH);
}

static PwHole
landing_near (PwBoardView *self, PwPoint point)
{
  return pw_point_find_hole (self->geometry.board, point, pw_game_get_landings (self->game),
                             SNAP_REACH);
}

static void
aim (PwBoardView *self, PwHole hole)
{
  if (!pw_holes_has (pw_game_get_landings (self->game), hole))
    hole = PW_NO_HOLE;
  if (self->pointer.aimed != hole)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointer.aimed = hole;
}

static gboolean
takes_input (PwBoardView *self)
{
  return self->game != NULL && self->mode != PW_BOARD_MODE_WATCH
         && self->mode != PW_BOARD_MODE_GHOST;
}

static gboolean
holds_peg (PwBoardView *self)
{
  return self->pointer.hole != PW_NO_HOLE
         && self->pointer.hole == pw_game_get_selection (self->game);
}

/* GTK also begins and ends a drag when a second finger leaves or arrives. */
static gboolean
is_caused_by (GtkGestureDrag *gesture, GdkEventType mouse, GdkEventType touch)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  return event != NULL
         && (gdk_event_get_event_type (event) == mouse
             || gdk_event_get_event_type (event) == touch);
}

static PwPoint
point_after (PwBoardView *self, PwPoint start, double offset_x, double offset_y)
{
  return (PwPoint){ start.x + offset_x / self->geometry.pitch,
                    start.y + offset_y / self->geometry.pitch };
}

static void
put_back (PwBoardView *self)
{
  pw_board_pointer_forget (self);
  if (self->game != NULL)
    pw_game_deselect (self->game);
}

static void
on_drag_begin (PwBoardView *self, double x, double y, GtkGestureDrag *gesture)
{
  PwPoint point;
  PwHole hole;

  if (!takes_input (self) || !is_caused_by (gesture, GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN))
    return;

  point = pw_geometry_from_pixels (&self->geometry, x, y);
  hole = hole_at (self, point);
  self->cells.shows_cursor = FALSE;
  if (self->mode == PW_BOARD_MODE_PAINT)
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      pw_board_stroke_begin (self, point, hole);
      return;
    }

  self->pointer = (PwPointerState){
    .is_down = TRUE,
    .hole = hole,
    .was_selected = hole == pw_game_get_selection (self->game),
    .start = point,
    .aimed = PW_NO_HOLE,
  };
  pw_board_cells_focus (self, hole);

  /* A picker may lie in a scrolled window, which must keep its drags. */
  if (self->mode != PW_BOARD_MODE_PLAY)
    return;

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  if (pw_holes_has (pw_game_get_position (self->game)->pegs, hole))
    pw_game_select (self->game, hole);
  aim (self, hole);
}

static void
on_drag_update (PwBoardView *self, double offset_x, double offset_y)
{
  PwPoint point;

  pw_board_stroke_extend (self, point_after (self, self->stroke.start, offset_x, offset_y));
  if (!self->pointer.is_down)
    return;

  point = point_after (self, self->pointer.start, offset_x, offset_y);
  if (pw_point_distance (point, self->pointer.start) < SLOP && !self->pointer.has_left_hole)
    return;

  self->pointer.has_left_hole |= hole_at (self, point) != self->pointer.hole;
  if (holds_peg (self))
    pw_animator_carry (self->animator, point);
  aim (self, holds_peg (self) ? landing_near (self, point) : PW_NO_HOLE);
}

static void
end_tap (PwBoardView *self, const PwPointerState *press)
{
  gboolean pressed_peg = pw_holes_has (pw_game_get_position (self->game)->pegs, press->hole);

  /* In play, the press has dealt with a peg already, unless that peg was up before or is to
   * jump at once. */
  if (self->mode != PW_BOARD_MODE_PLAY || !pressed_peg || press->was_selected
      || pw_board_view_get_one_tap_landing (self, press->hole) != PW_NO_HOLE)
    pw_board_view_activate_hole (self, press->hole);
  else
    pw_animator_let_go (self->animator);
}

static void
on_drag_end (PwBoardView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  PwPointerState press;
  PwHole landing;
  gboolean held_peg;
  gboolean is_released = is_caused_by (gesture, GDK_BUTTON_RELEASE, GDK_TOUCH_END);

  if (is_released)
    on_drag_update (self, offset_x, offset_y);
  pw_board_stroke_end (self);
  if (!self->pointer.is_down)
    return;
  if (!is_released)
    {
      put_back (self);
      return;
    }

  press = self->pointer;
  held_peg = holds_peg (self);
  landing = landing_near (self, point_after (self, press.start, offset_x, offset_y));
  pw_board_pointer_forget (self);

  if (!press.has_left_hole)
    end_tap (self, &press);
  else if (held_peg && pw_game_jump (self->game, press.hole, landing))
    pw_board_cells_focus (self, landing);
  else if (held_peg)
    put_back (self);
}

static void
on_cancel (PwBoardView *self)
{
  pw_board_stroke_end (self);
  if (self->pointer.is_down)
    put_back (self);
}

static void
on_motion (PwBoardView *self, double x, double y)
{
  if (takes_input (self) && !self->pointer.is_down)
    aim (self, hole_at (self, pw_geometry_from_pixels (&self->geometry, x, y)));
}

static void
on_leave (PwBoardView *self)
{
  if (takes_input (self) && !self->pointer.is_down)
    aim (self, PW_NO_HOLE);
}

void
pw_board_pointer_forget (PwBoardView *self)
{
  self->pointer = (PwPointerState){ .hole = PW_NO_HOLE, .aimed = PW_NO_HOLE };
}

void
pw_board_pointer_init (PwBoardView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *right_click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  pw_board_pointer_forget (self);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  /* A second finger can choose another tool in mid-stroke. */
  g_signal_connect_swapped (self, "unmap", G_CALLBACK (gtk_event_controller_reset), drag);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (right_click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (right_click, "pressed", G_CALLBACK (put_back), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (right_click));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
