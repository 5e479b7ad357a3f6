/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-signals.h"
#include "ui/board/pw-board-view-private.h"
#include "ui/board/pw-board-wording.h"
#include "ui/board/pw-painter.h"
#include "ui/board/pw-pixel-grid.h"
#include "ui/board/pw-theme.h"
#include "ui/pw-compat.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PwBoardView, pw_board_view, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_ONE_TAP = 1,
};

static guint picked_signal;
static guint swept_signal;
static guint concluded_signal;

static void
fit (PwBoardView *self, int width, int height)
{
  if (self->game == NULL)
    return;

  if (self->board != pw_game_get_board (self->game))
    pw_board_stroke_end (self);
  pw_board_hold (&self->board, pw_game_get_board (self->game));
  self->geometry = pw_geometry_fit (self->board, width, height);
}

static void
pw_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PwBoardView *self = PW_BOARD_VIEW (widget);
  PwPalette palette = pw_palette_new_for_style ();
  PwScene scene;

  if (self->game == NULL)
    return;

  pw_animator_fill_scene (self->animator, &scene);
  scene.marks = self->marks;
  scene.target = pw_game_get_target (self->game);
  scene.pattern = pw_game_get_pattern (self->game);
  scene.aimed = self->pointer.aimed;
  if (self->cells.shows_cursor && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    scene.cursor = scene.aimed = self->cells.cursor.hole;
  scene.marks.flagged |=
      pw_game_preview_pops (self->game, scene.aimed) & ~pw_holes_of (scene.aimed);

  if (self->canvas == NULL)
    self->canvas = pw_canvas_new ();
  pw_canvas_begin (self->canvas, &self->geometry, &palette, pw_compat_get_scale (widget));
  pw_stamp_scene (self->canvas, &scene);
  pw_pixel_grid_snap (widget, snapshot);
  pw_canvas_snapshot (self->canvas, snapshot, widget);
}

static void
describe (PwBoardView *self)
{
  g_autofree char *description = pw_board_wording_rules (self->game);

  if (g_strcmp0 (description, self->description) == 0)
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  g_free (self->description);
  self->description = g_steal_pointer (&description);
}

static void
refresh (PwBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->game == NULL || gtk_widget_get_root (widget) == NULL)
    return;

  if (self->board != pw_game_get_board (self->game))
    {
      fit (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
      gtk_widget_queue_allocate (widget);
    }
  describe (self);
  pw_board_cells_update (self);
  gtk_widget_queue_draw (widget);
}

static void
announce_step (PwBoardView *self, gboolean is_undone)
{
  g_autofree char *text = pw_board_wording_step (self->game, is_undone);

  pw_board_pointer_forget (self);
  pw_board_view_announce (self, text);
}

static void
on_jumped (PwBoardView *self)
{
  announce_step (self, FALSE);
}

static void
on_undone (PwBoardView *self)
{
  announce_step (self, TRUE);
}

static void
on_refused (PwBoardView *self)
{
  pw_board_view_announce (self, _ ("That peg cannot move."));
}

static void
on_concluded (PwBoardView *self)
{
  g_signal_emit (self, concluded_signal, 0);
}

static void
pw_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PwBoardView *self = PW_BOARD_VIEW (widget);

  GTK_WIDGET_CLASS (pw_board_view_parent_class)->size_allocate (widget, width, height, baseline);
  fit (self, width, height);
  pw_board_cells_allocate (self);
}

static gboolean
pw_board_view_grab_focus (GtkWidget *widget)
{
  PwBoardView *self = PW_BOARD_VIEW (widget);

  return pw_board_cells_focus (self, self->cells.cursor.hole);
}

/* The whole board is one stop for the Tab key. */
static gboolean
pw_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  PW_BOARD_VIEW (widget)->cells.shows_cursor = TRUE;
  return pw_board_view_grab_focus (widget);
}

static void
drop_game (PwBoardView *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  pw_board_pointer_forget (self);
  g_clear_object (&self->animator);
  g_clear_object (&self->game);
}

/* An adaptive dialog takes its contents out and puts them back when the window is resized. */
static void
pw_board_view_root (GtkWidget *widget)
{
  PwBoardView *self = PW_BOARD_VIEW (widget);

  GTK_WIDGET_CLASS (pw_board_view_parent_class)->root (widget);

  refresh (self);
}

/* GTK 4.8 never frees a view that goes under a held mouse button, so it lets go of what it can. */
static void
pw_board_view_unroot (GtkWidget *widget)
{
  PwBoardView *self = PW_BOARD_VIEW (widget);

  GTK_WIDGET_CLASS (pw_board_view_parent_class)->unroot (widget);

  pw_board_cells_clear (self);
}

/* A hidden page keeps its view, but need not keep a plate the size of the window. */
static void
pw_board_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pw_board_view_parent_class)->unmap (widget);

  g_clear_pointer (&PW_BOARD_VIEW (widget)->canvas, pw_canvas_free);
}

static void
pw_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, PW_BOARD_VIEW (object)->one_tap);
}

static void
pw_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PW_BOARD_VIEW (object)->one_tap = g_value_get_boolean (value);
}

static void
pw_board_view_dispose (GObject *object)
{
  PwBoardView *self = PW_BOARD_VIEW (object);

  drop_game (self);
  pw_board_stroke_end (self);
  pw_board_cells_clear (self);
  g_clear_pointer (&self->canvas, pw_canvas_free);
  g_clear_pointer (&self->board, pw_board_unref);
  g_clear_pointer (&self->description, g_free);

  G_OBJECT_CLASS (pw_board_view_parent_class)->dispose (object);
}

static void
pw_board_view_class_init (PwBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pw_board_view_get_property;
  object_class->set_property = pw_board_view_set_property;
  object_class->dispose = pw_board_view_dispose;
  widget_class->root = pw_board_view_root;
  widget_class->unroot = pw_board_view_unroot;
  widget_class->unmap = pw_board_view_unmap;
  widget_class->snapshot = pw_board_view_snapshot;
  widget_class->size_allocate = pw_board_view_size_allocate;
  widget_class->grab_focus = pw_board_view_grab_focus;
  widget_class->focus = pw_board_view_focus;

  picked_signal = pw_signal_new_with_int (klass, "picked");
  swept_signal = pw_signal_new_with_int (klass, "swept");
  concluded_signal = pw_signal_new (klass, "concluded");
  g_object_class_install_property (
      object_class, PROP_ONE_TAP,
      g_param_spec_boolean ("one-tap", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
pw_board_view_init (PwBoardView *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  pw_theme_watch (GTK_WIDGET (self));
  pw_pixel_grid_watch (GTK_WIDGET (self));
  pw_board_pointer_init (self);
  pw_board_cells_init (self);
}

void
pw_board_view_set_game (PwBoardView *self, PwGame *game, PwBoardMode mode)
{
  g_return_if_fail (PW_IS_BOARD_VIEW (self));
  g_return_if_fail (PW_IS_GAME (game));

  g_object_ref (game);
  drop_game (self);
  self->game = game;
  self->mode = mode;
  if (mode != PW_BOARD_MODE_PAINT)
    pw_board_stroke_end (self);
  self->animator = pw_animator_new (GTK_WIDGET (self), game, mode != PW_BOARD_MODE_GHOST);
  pw_signal_watch (self->animator, "concluded", on_concluded, self);

  /* Connected before the owner's handlers, so that a jump is spoken before its result. */
  pw_signal_watch (game, "jumped", on_jumped, self);
  pw_signal_watch (game, "undone", on_undone, self);
  pw_signal_watch (game, "loaded", pw_board_pointer_forget, self);
  pw_signal_watch (game, "refused", on_refused, self);
  pw_signal_watch (game, "changed", refresh, self);
  pw_signal_watch (game, "notify::selection", refresh, self);
  pw_board_view_retranslate (self);
}

void
pw_board_view_set_mode (PwBoardView *self, PwBoardMode mode)
{
  g_return_if_fail (PW_IS_BOARD_VIEW (self));

  self->mode = mode;
  refresh (self);
}

void
pw_board_view_retranslate (PwBoardView *self)
{
  g_return_if_fail (PW_IS_BOARD_VIEW (self));

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
      self->mode == PW_BOARD_MODE_GHOST ? _ ("The ghost’s board") : _ ("Board"), -1);
  refresh (self);
}

void
pw_board_view_set_marks (PwBoardView *self, const PwMarks *marks)
{
  g_return_if_fail (PW_IS_BOARD_VIEW (self));

  self->marks = *marks;
  refresh (self);
}

void
pw_board_view_announce (PwBoardView *self, const char *text)
{
  g_return_if_fail (PW_IS_BOARD_VIEW (self));

  if (self->mode != PW_BOARD_MODE_GHOST)
    pw_compat_announce (GTK_WIDGET (self), text);
}

void
pw_board_view_conclude (PwBoardView *self, gboolean is_win)
{
  g_return_if_fail (PW_IS_BOARD_VIEW (self));

  pw_animator_conclude (self->animator, is_win);
}

PwHole
pw_board_view_get_one_tap_landing (PwBoardView *self, PwHole hole)
{
  PwHoles landings;

  if (!self->one_tap || self->mode != PW_BOARD_MODE_PLAY || hole == PW_NO_HOLE)
    return PW_NO_HOLE;

  landings = pw_game_get_landings_of (self->game, hole);
  return pw_holes_count (landings) == 1 ? pw_holes_first (landings) : PW_NO_HOLE;
}

void
pw_board_view_activate_hole (PwBoardView *self, PwHole hole)
{
  PwHole landing = pw_board_view_get_one_tap_landing (self, hole);

  /* The cursor stays behind, so that a key held down cannot make the peg's next jump too. */
  if (landing != PW_NO_HOLE)
    pw_game_jump (self->game, hole, landing);
  else if (self->mode == PW_BOARD_MODE_PLAY)
    pw_game_activate (self->game, hole);
  else if (self->mode == PW_BOARD_MODE_PICK || self->mode == PW_BOARD_MODE_PAINT)
    g_signal_emit (self, picked_signal, 0, hole);
}

void
pw_board_view_sweep_hole (PwBoardView *self, PwHole hole)
{
  g_signal_emit (self, swept_signal, 0, hole);
}
