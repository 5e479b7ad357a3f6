/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-thumbnail.h"

#include "core/pw-goal.h"
#include "ui/board/pw-painter.h"
#include "ui/board/pw-picture.h"
#include "ui/board/pw-pixel-grid.h"
#include "ui/board/pw-theme.h"
#include "ui/pw-compat.h"

#include <math.h>

/* A list may show one board a hundred times. Its plate is painted once, by a shared canvas. */
typedef struct
{
  PwBoard *board;
  int width; /* in device pixels */
  int height;
  guint theme;
  PwCanvas *canvas;
} SharedCanvas;

struct _PwThumbnail
{
  GtkDrawingArea parent_instance;

  PwBoard *board; /* the position's */
  PwPosition position;
  PwHoles goal;
  char *theme;
  SharedCanvas *shared;
  GdkTexture *texture;
  PwPalette palette; /* the texture's */
};

enum
{
  PROP_THEME = 1,
};

G_DEFINE_FINAL_TYPE (PwThumbnail, pw_thumbnail, GTK_TYPE_DRAWING_AREA)

static GSList *shared_canvases;

static void
shared_canvas_clear (gpointer data)
{
  SharedCanvas *shared = data;

  shared_canvases = g_slist_remove (shared_canvases, shared);
  pw_canvas_free (shared->canvas);
  pw_board_unref (shared->board);
}

static void
shared_canvas_release (SharedCanvas *shared)
{
  g_rc_box_release_full (shared, shared_canvas_clear);
}

static SharedCanvas *
shared_canvas_acquire (const PwBoard *board, int width, int height, guint theme)
{
  SharedCanvas *shared;

  for (GSList *link = shared_canvases; link != NULL; link = link->next)
    {
      shared = link->data;
      if (shared->board == board && shared->width == width && shared->height == height
          && shared->theme == theme)
        return g_rc_box_acquire (shared);
    }

  shared = g_rc_box_new (SharedCanvas);
  *shared = (SharedCanvas){ pw_board_ref (board), width, height, theme, pw_canvas_new () };
  shared_canvases = g_slist_prepend (shared_canvases, shared);
  return shared;
}

static GdkTexture *
render (PwThumbnail *self, int width, int height, guint theme)
{
  PwGeometry geometry = pw_geometry_fit (self->position.board, width, height);
  SharedCanvas *shared = shared_canvas_acquire (geometry.board, width, height, theme);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (image);
  GdkTexture *texture;
  PwScene scene;

  g_clear_pointer (&self->shared, shared_canvas_release);
  self->shared = shared;

  pw_scene_init (&scene, &self->position);
  scene.pattern = pw_goal_get_pattern (pw_goal_new (self->goal));
  scene.target = pw_goal_get_target (pw_goal_new (self->goal));
  scene.marks.finishes = pw_holes_of (scene.target);
  pw_draw_scene (shared->canvas, cr, &scene, &geometry, &self->palette, 1);
  cairo_destroy (cr);
  texture = pw_texture_new_for_image (image);
  cairo_surface_destroy (image);
  return texture;
}

static gboolean
is_rendered (PwThumbnail *self, int width, int height, const PwPalette *palette)
{
  return self->texture != NULL && gdk_texture_get_width (self->texture) == width
         && gdk_texture_get_height (self->texture) == height
         && pw_palette_equal (&self->palette, palette);
}

/* As a texture, since GTK would replay a drawing on each frame while a list scrolls. */
static void
pw_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PwThumbnail *self = PW_THUMBNAIL (widget);
  double scale = pw_compat_get_scale (widget);
  int width = (int) floor (gtk_widget_get_width (widget) * scale);
  int height = (int) floor (gtk_widget_get_height (widget) * scale);
  guint theme = self->theme != NULL ? pw_theme_find (self->theme) : pw_theme_get_current ();
  PwPalette palette = pw_theme_get_present_palette (theme);

  if (self->position.board == NULL || width <= 0 || height <= 0)
    return;

  if (!is_rendered (self, width, height, &palette))
    {
      g_clear_object (&self->texture);
      self->palette = palette;
      self->texture = render (self, width, height, theme);
    }
  pw_pixel_grid_snap (widget, snapshot);
  gtk_snapshot_append_texture (snapshot, self->texture,
                               &GRAPHENE_RECT_INIT (0, 0, width / scale, height / scale));
}

static void
pw_thumbnail_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pw_thumbnail_parent_class)->unmap (widget);

  g_clear_object (&PW_THUMBNAIL (widget)->texture);
  g_clear_pointer (&PW_THUMBNAIL (widget)->shared, shared_canvas_release);
}

static void
pw_thumbnail_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, PW_THUMBNAIL (object)->theme);
}

static void
pw_thumbnail_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PwThumbnail *self = PW_THUMBNAIL (object);

  g_free (self->theme);
  self->theme = g_value_dup_string (value);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pw_thumbnail_finalize (GObject *object)
{
  PwThumbnail *self = PW_THUMBNAIL (object);

  g_clear_pointer (&self->shared, shared_canvas_release);
  pw_board_unref (self->board);
  g_free (self->theme);

  G_OBJECT_CLASS (pw_thumbnail_parent_class)->finalize (object);
}

static void
pw_thumbnail_class_init (PwThumbnailClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pw_thumbnail_get_property;
  object_class->set_property = pw_thumbnail_set_property;
  object_class->finalize = pw_thumbnail_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = pw_thumbnail_snapshot;
  GTK_WIDGET_CLASS (klass)->unmap = pw_thumbnail_unmap;

  g_object_class_install_property (
      object_class, PROP_THEME,
      g_param_spec_string ("theme", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pw_thumbnail_init (PwThumbnail *self)
{
  pw_theme_watch (GTK_WIDGET (self));
  pw_pixel_grid_watch (GTK_WIDGET (self));
}

void
pw_thumbnail_set_position (PwThumbnail *self, const PwPosition *position, PwHoles goal)
{
  g_return_if_fail (PW_IS_THUMBNAIL (self));

  pw_board_hold (&self->board, position->board);
  self->position = *position;
  self->goal = goal;
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
