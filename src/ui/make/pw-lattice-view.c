/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-signals.h"
#include "ui/board/pw-painter.h"
#include "ui/board/pw-pixel-grid.h"
#include "ui/board/pw-theme.h"
#include "ui/make/pw-lattice-painter.h"
#include "ui/make/pw-lattice-view-private.h"
#include "ui/pw-compat.h"
#include "ui/pw-translation.h"

#include <glib/gi18n.h>

#define ZOOM_MS 200

G_DEFINE_FINAL_TYPE (PwLatticeView, pw_lattice_view, GTK_TYPE_DRAWING_AREA)

/* The picture is made for where the zoom ends, so that its plate is painted only once. */
static void
apply_zoom (PwLatticeView *self, GtkSnapshot *snapshot)
{
  double progress = adw_animation_get_value (self->zoom);
  PwPoint origin = pw_point_between (self->zoomed_from.origin, self->geometry.origin, progress);
  double scale = adw_lerp (self->zoomed_from.pitch / self->geometry.pitch, 1, progress);

  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (origin.x - self->geometry.origin.x * scale,
                                                origin.y - self->geometry.origin.y * scale));
  gtk_snapshot_scale (snapshot, (float) scale, (float) scale);
}

static void
stamp_board (PwLatticeView *self)
{
  PwPalette palette = pw_palette_new_for_style ();
  const PwCustomPuzzle *draft = pw_editor_get_draft (self->editor);
  PwGeometry geometry = {
    draft->puzzle.start.board,
    self->geometry.pitch,
    pw_geometry_to_pixels (&self->geometry, pw_lattice_locate (&self->lattice, draft->origin)),
  };
  PwScene scene;

  pw_scene_init (&scene, &draft->puzzle.start);
  scene.target = pw_goal_get_target (draft->puzzle.goal);
  scene.pattern = pw_goal_get_pattern (draft->puzzle.goal);
  scene.marks.finishes = pw_editor_get_appraisal (self->editor).finishes.reachable;
  pw_canvas_begin (self->canvas, &geometry, &palette, pw_compat_get_scale (GTK_WIDGET (self)));
  pw_stamp_scene (self->canvas, &scene);
}

static void
pw_lattice_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PwLatticeView *self = PW_LATTICE_VIEW (widget);
  const PwCustomPuzzle *draft = pw_editor_get_draft (self->editor);
  PwMirror mirror = pw_editor_get_mirror (self->editor);

  if (self->canvas == NULL)
    self->canvas = pw_canvas_new ();
  stamp_board (self);
  pw_stamp_lattice (self->canvas, &self->lattice, draft, &mirror);
  if (self->shows_cursor && gtk_widget_get_focus_child (widget) != NULL)
    pw_stamp_lattice_cursor (self->canvas, &self->lattice, draft, &mirror, self->cursor);
  else if (self->pointed >= 0)
    pw_stamp_lattice_cursor (self->canvas, &self->lattice, draft, &mirror,
                             pw_lattice_get_cell (&self->lattice, self->pointed));

  pw_pixel_grid_snap (widget, snapshot);
  if (adw_animation_get_state (self->zoom) == ADW_ANIMATION_PLAYING)
    apply_zoom (self, snapshot);
  pw_canvas_snapshot (self->canvas, snapshot, widget);
}

static void
frame_draft (PwLatticeView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->lattice = pw_lattice_new_around (pw_editor_get_draft (self->editor));
  self->geometry = pw_lattice_fit (&self->lattice, gtk_widget_get_width (widget),
                                   gtk_widget_get_height (widget));
  self->pointed = -1;
  pw_lattice_cells_rebuild (self);
  gtk_widget_queue_allocate (widget);
}

void
pw_lattice_view_refresh (PwLatticeView *self)
{
  if (self->cells->len == 0)
    return;

  if (!self->is_dragged && !pw_lattice_suits (&self->lattice, pw_editor_get_draft (self->editor)))
    {
      self->zoomed_from = self->geometry;
      frame_draft (self);
      adw_animation_play (self->zoom);
    }
  pw_lattice_cells_describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pw_lattice_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PwLatticeView *self = PW_LATTICE_VIEW (widget);

  GTK_WIDGET_CLASS (pw_lattice_view_parent_class)->size_allocate (widget, width, height, baseline);
  self->geometry = pw_lattice_fit (&self->lattice, width, height);
  pw_lattice_cells_allocate (self);
}

static gboolean
pw_lattice_view_grab_focus (GtkWidget *widget)
{
  PwLatticeView *self = PW_LATTICE_VIEW (widget);

  if (self->cells->len == 0)
    frame_draft (self);
  return pw_lattice_cells_focus (self, self->cursor);
}

/* The whole lattice is one stop for the Tab key. */
static gboolean
pw_lattice_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  PW_LATTICE_VIEW (widget)->shows_cursor = TRUE;
  return pw_lattice_view_grab_focus (widget);
}

static void
pw_lattice_view_map (GtkWidget *widget)
{
  if (PW_LATTICE_VIEW (widget)->cells->len == 0)
    frame_draft (PW_LATTICE_VIEW (widget));

  GTK_WIDGET_CLASS (pw_lattice_view_parent_class)->map (widget);
}

/* Out of view it keeps nothing, and so begins with the shape in the middle when it comes back. */
static void
pw_lattice_view_unmap (GtkWidget *widget)
{
  PwLatticeView *self = PW_LATTICE_VIEW (widget);

  GTK_WIDGET_CLASS (pw_lattice_view_parent_class)->unmap (widget);

  self->is_dragged = FALSE;
  pw_lattice_cells_clear (self);
  g_clear_pointer (&self->canvas, pw_canvas_free);
}

static void
pw_lattice_view_dispose (GObject *object)
{
  PwLatticeView *self = PW_LATTICE_VIEW (object);

  pw_lattice_cells_clear (self);
  g_clear_object (&self->zoom);

  G_OBJECT_CLASS (pw_lattice_view_parent_class)->dispose (object);
}

static void
pw_lattice_view_finalize (GObject *object)
{
  PwLatticeView *self = PW_LATTICE_VIEW (object);

  g_ptr_array_unref (self->cells);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (pw_lattice_view_parent_class)->finalize (object);
}

static void
pw_lattice_view_class_init (PwLatticeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pw_lattice_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = pw_lattice_view_finalize;
  widget_class->map = pw_lattice_view_map;
  widget_class->unmap = pw_lattice_view_unmap;
  widget_class->snapshot = pw_lattice_view_snapshot;
  widget_class->size_allocate = pw_lattice_view_size_allocate;
  widget_class->grab_focus = pw_lattice_view_grab_focus;
  widget_class->focus = pw_lattice_view_focus;

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
on_zoom_frame (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
pw_lattice_view_init (PwLatticeView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->zoom = adw_timed_animation_new (
      widget, 0, 1, ZOOM_MS, adw_callback_animation_target_new (on_zoom_frame, self, NULL));
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  pw_theme_watch (widget);
  pw_pixel_grid_watch (widget);
  pw_lattice_pointer_init (self);
  pw_lattice_cells_init (self);
  pw_translation_bind (self, PW_ACCESSIBLE_LABEL, N_ ("Shape"));
  pw_translation_watch (G_CALLBACK (pw_lattice_view_refresh), self);
}

GtkWidget *
pw_lattice_view_new (PwEditor *editor)
{
  PwLatticeView *self = g_object_new (PW_TYPE_LATTICE_VIEW, NULL);

  self->editor = g_object_ref (editor);
  pw_signal_watch (editor, "changed", pw_lattice_view_refresh, self);
  return GTK_WIDGET (self);
}
