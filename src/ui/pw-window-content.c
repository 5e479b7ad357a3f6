/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-window-content.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/make/pw-editor-view.h"
#include "ui/play/pw-lesson-view.h"
#include "ui/play/pw-play-view.h"
#include "ui/play/pw-review-view.h"
#include "ui/pw-compat.h"
#include "ui/pw-widgets.h"
#include "ui/share/pw-leaderboard-view.h"
#include "ui/share/pw-run-store-view.h"

#define NARROW_WIDTH 480

struct _PwWindowContent
{
  GtkBox parent_instance;

  AdwHeaderBar *header;
  GtkWidget *back_button;
  GtkWidget *switcher;
  GtkLabel *title;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  AdwBin *stage;

  PwAppModel *model;
  GtkWindow *window;
  GObject *shown; /* kept alive by its view */
};

G_DEFINE_FINAL_TYPE (PwWindowContent, pw_window_content, GTK_TYPE_BOX)

/* The view for each kind of activity that PwNavigation can hold. */
static const struct
{
  GType (*get_activity_type) (void);
  GtkWidget *(*new_view) (PwAppModel *model, gpointer activity);
  const char *(*get_title) (gpointer activity);
} views[] = {
  { pw_play_get_type, pw_play_view_new, pw_play_view_get_title },
  { pw_run_store_get_type, pw_run_store_view_new, pw_run_store_view_get_title },
  { pw_leaderboard_get_type, pw_leaderboard_view_new, pw_leaderboard_view_get_title },
  { pw_review_get_type, pw_review_view_new, pw_review_view_get_title },
  { pw_editor_get_type, pw_editor_view_new, pw_editor_view_get_title },
  { pw_lesson_get_type, pw_lesson_view_new, pw_lesson_view_get_title },
};

static void
show_current (PwWindowContent *self)
{
  PwNavigation *navigation = pw_app_model_get_navigation (self->model);
  GObject *current = pw_navigation_get_current (navigation);
  gboolean is_activity = pw_navigation_can_pop (navigation);
  gsize kind = 0;

  while (!G_TYPE_CHECK_INSTANCE_TYPE (current, views[kind].get_activity_type ()))
    kind++;

  gtk_widget_set_visible (self->back_button, is_activity);
  gtk_widget_set_visible (self->switcher, !is_activity);
  gtk_widget_set_visible (GTK_WIDGET (self->title), is_activity);
  gtk_label_set_text (self->title, views[kind].get_title (current));

  if (current != self->shown)
    {
      self->shown = current;
      pw_compat_drop_focus (GTK_WIDGET (self->stage));
      adw_bin_set_child (self->stage, views[kind].new_view (self->model, current));
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* A narrow window keeps only its close button, so that no word in the header is cut off. */
static void
fit_window_buttons (PwWindowContent *self)
{
  g_autofree char *layout = NULL;
  const char *narrow_layout = NULL;
  gboolean is_maximized;
  int width;

  g_object_get (self->window, "default-width", &width, "maximized", &is_maximized, NULL);
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &layout,
                NULL);
  if (width < NARROW_WIDTH && !is_maximized && layout != NULL && strstr (layout, "close") != NULL)
    narrow_layout = g_pattern_match_simple ("*close*:*", layout) ? "close:" : ":close";
  adw_header_bar_set_decoration_layout (self->header, narrow_layout);
}

static gboolean
pw_window_content_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (PW_WINDOW_CONTENT (widget)->stage));
}

static void
pw_window_content_class_init (PwWindowContentClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = pw_window_content_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/pw-window-content.ui");
  gtk_widget_class_bind_template_child (widget_class, PwWindowContent, header);
  gtk_widget_class_bind_template_child (widget_class, PwWindowContent, back_button);
  gtk_widget_class_bind_template_child (widget_class, PwWindowContent, switcher);
  gtk_widget_class_bind_template_child (widget_class, PwWindowContent, title);
  gtk_widget_class_bind_template_child (widget_class, PwWindowContent, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PwWindowContent, main_menu);
  gtk_widget_class_bind_template_child (widget_class, PwWindowContent, stage);
}

static void
pw_window_content_init (PwWindowContent *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pw_menu_button_set_menu (self->menu_button, self->main_menu);
}

GtkWidget *
pw_window_content_new (PwAppModel *model, GtkWindow *window)
{
  PwWindowContent *self = g_object_new (PW_TYPE_WINDOW_CONTENT, NULL);

  self->model = model;
  self->window = window;
  pw_signal_watch (pw_app_model_get_navigation (model), "changed", show_current, self);
  pw_signal_watch (window, "notify::default-width", fit_window_buttons, self);
  pw_signal_watch (window, "notify::maximized", fit_window_buttons, self);
  fit_window_buttons (self);
  show_current (self);
  return GTK_WIDGET (self);
}
