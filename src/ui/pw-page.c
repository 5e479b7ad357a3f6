/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-page.h"

#include "model/pw-signals.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#define FOOTER_WIDTH 420

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_TITLE_ACTION,
  PROP_MODEL,
  PROP_ACTIVITY,
  PROP_LAYOUT,
  PROP_TOASTS,
  N_PROPS
};

#define N_TEXTS PROP_MODEL

typedef struct
{
  char *texts[N_TEXTS]; /* by property */
  PwAppModel *model;
  GObject *activity;
  PwLayout layout;
  AdwToastOverlay *toasts;
  GtkViewport *viewport; /* of the column, if there is one */
  GtkWidget *first_focus;
  GtkWidget *last_focus; /* weak */
} PwPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PwPage, pw_page, ADW_TYPE_BIN)

static GParamSpec *properties[N_PROPS];
static guint refreshed_signal;

static PwPagePrivate *
get_private (gpointer self)
{
  return pw_page_get_instance_private (PW_PAGE (self));
}

static void
refresh (PwPage *self)
{
  if (PW_PAGE_GET_CLASS (self)->refresh != NULL)
    PW_PAGE_GET_CLASS (self)->refresh (self);
  g_signal_emit (self, refreshed_signal, 0);
}

static void
pw_page_map (GtkWidget *widget)
{
  refresh (PW_PAGE (widget));
  GTK_WIDGET_CLASS (pw_page_parent_class)->map (widget);
}

/* A button pressed by key acts a moment later. Its page may be out of view by then, and not know
 * that the button's action has ceased to apply. */
static gboolean
refresh_before_click (GSignalInvocationHint *hint,
                      guint n_values,
                      const GValue *values,
                      gpointer unused)
{
  GtkWidget *page = gtk_widget_get_ancestor (g_value_get_object (values), PW_TYPE_PAGE);

  if (page != NULL && !gtk_widget_get_mapped (page))
    refresh (PW_PAGE (page));
  return TRUE;
}

static void
remember_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, widget) && gtk_widget_get_mapped (widget))
    g_set_weak_pointer (&get_private (widget)->last_focus, focus);
}

static void
pw_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pw_page_parent_class)->root (widget);
  pw_signal_watch (gtk_widget_get_root (widget), "notify::focus-widget", remember_focus, widget);
}

/* The default would grab the focus, and so skip what comes before the first focus. */
static gboolean
pw_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

/* The current one, if there is one. GTK 4.8 would focus the list itself, where Enter does nothing.
 */
static GtkWidget *
find_first_item (GtkWidget *list)
{
  for (GtkWidget *item = gtk_widget_get_first_child (list); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (gtk_widget_has_css_class (item, "current"))
      return item;
  return gtk_widget_get_first_child (list);
}

static gboolean
restore_focus (GtkWidget *widget)
{
  PwPagePrivate *priv = get_private (widget);
  GtkWidget *focus = priv->first_focus;

  if (priv->last_focus != NULL && gtk_widget_is_ancestor (priv->last_focus, widget)
      && gtk_widget_is_visible (priv->last_focus) && gtk_widget_grab_focus (priv->last_focus))
    return TRUE;

  if (GTK_IS_LIST_VIEW (focus) || GTK_IS_GRID_VIEW (focus))
    focus = find_first_item (focus);
  return (focus != NULL && gtk_widget_is_visible (focus) && gtk_widget_grab_focus (focus))
         || pw_page_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* The column stays where it was scrolled to, even if the focus is elsewhere. */
static gboolean
pw_page_grab_focus (GtkWidget *widget)
{
  GtkViewport *viewport = get_private (widget)->viewport;
  gboolean has_focus;

  if (viewport != NULL)
    gtk_viewport_set_scroll_to_focus (viewport, FALSE);
  has_focus = restore_focus (widget);
  if (viewport != NULL)
    gtk_viewport_set_scroll_to_focus (viewport, TRUE);
  return has_focus;
}

static void
pw_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LAYOUT)
    g_value_set_enum (value, get_private (object)->layout);
  else if (id < N_TEXTS)
    g_value_set_string (value, get_private (object)->texts[id]);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pw_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PwPagePrivate *priv = get_private (object);

  if (id == PROP_MODEL)
    priv->model = g_value_dup_object (value);
  else if (id == PROP_ACTIVITY)
    priv->activity = g_value_dup_object (value);
  else if (id == PROP_TOASTS)
    priv->toasts = g_value_get_object (value);
  else if (id == PROP_LAYOUT)
    priv->layout = g_value_get_enum (value);
  else if (id >= N_TEXTS)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (g_strcmp0 (priv->texts[id], g_value_get_string (value)) != 0)
    {
      g_free (priv->texts[id]);
      priv->texts[id] = g_value_dup_string (value);
      g_object_notify_by_pspec (object, pspec);
    }
}

static void
pw_page_finalize (GObject *object)
{
  PwPagePrivate *priv = get_private (object);

  for (int i = 0; i < N_TEXTS; i++)
    g_free (priv->texts[i]);
  g_clear_weak_pointer (&priv->last_focus);
  g_object_unref (priv->activity);
  g_object_unref (priv->model);

  G_OBJECT_CLASS (pw_page_parent_class)->finalize (object);
}

static void
pw_page_class_init (PwPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags text = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GParamFlags given = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pw_page_get_property;
  object_class->set_property = pw_page_set_property;
  object_class->finalize = pw_page_finalize;
  widget_class->map = pw_page_map;
  widget_class->root = pw_page_root;
  widget_class->focus = pw_page_focus;
  widget_class->grab_focus = pw_page_grab_focus;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, text);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, text);
  properties[PROP_TITLE_ACTION] = g_param_spec_string ("title-action", NULL, NULL, NULL, text);
  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, PW_TYPE_APP_MODEL, given | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_ACTIVITY] =
      g_param_spec_object ("activity", NULL, NULL, G_TYPE_OBJECT, given | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_LAYOUT] = pw_layout_new_property ();
  properties[PROP_TOASTS] =
      g_param_spec_object ("toasts", NULL, NULL, ADW_TYPE_TOAST_OVERLAY, given);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  refreshed_signal = pw_signal_new (klass, "refreshed");
  g_signal_add_emission_hook (
      g_signal_lookup ("clicked", G_TYPE_FROM_CLASS (g_type_class_ref (GTK_TYPE_BUTTON))), 0,
      refresh_before_click, NULL, NULL);
}

static void
pw_page_init (PwPage *self)
{
  get_private (self)->texts[PROP_TITLE] = g_strdup ("");
  pw_translation_watch (G_CALLBACK (pw_page_refresh), self);
  pw_page_refresh_on (self, self, "notify::layout");
}

PwPage *
pw_page_new (GType type, PwAppModel *model, gpointer activity)
{
  PwPage *self = g_object_new (type, "model", model, "activity", activity, NULL);

  PW_PAGE_GET_CLASS (self)->build (self);
  pw_page_refresh_on (self, pw_profile_get_settings (pw_page_get_profile (self)),
                      "changed::hole-numbers");
  refresh (self);
  return self;
}

PwAppModel *
pw_page_get_model (gpointer self)
{
  return get_private (self)->model;
}

PwProfile *
pw_page_get_profile (gpointer self)
{
  return pw_app_model_get_profile (get_private (self)->model);
}

gpointer
pw_page_get_activity (gpointer self)
{
  return get_private (self)->activity;
}

PwLayout
pw_page_get_layout (gpointer self)
{
  return get_private (self)->layout;
}

AdwToastOverlay *
pw_page_get_toasts (gpointer self)
{
  return get_private (self)->toasts;
}

void
pw_page_take_text (gpointer self, const char *property, char *text)
{
  g_object_set (self, property, text, NULL);
  g_free (text);
}

void
pw_page_refresh (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    refresh (self);
}

void
pw_page_refresh_on (gpointer self, gpointer object, const char *signal)
{
  pw_signal_watch (object, signal, pw_page_refresh, self);
}

void
pw_page_set_body (gpointer self, GtkWidget *body)
{
  get_private (self)->toasts =
      g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", body, "vexpand", TRUE, NULL);
  adw_bin_set_child (self, pw_column_new (NULL, GTK_WIDGET (get_private (self)->toasts), NULL));
}

void
pw_page_add_footer (gpointer self, GtkWidget *buttons)
{
  gtk_box_append (GTK_BOX (adw_bin_get_child (self)),
                  pw_clamp_new (pw_column_new ("board-controls", buttons, NULL), FOOTER_WIDTH));
}

GtkBox *
pw_page_add_column (gpointer self)
{
  GtkWidget *column = pw_column_new ("page-column", NULL);

  pw_page_set_body (self, pw_scroller_new (pw_clamp_new (column, PW_LIST_WIDTH)));
  get_private (self)->viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (column, GTK_TYPE_VIEWPORT));
  return GTK_BOX (column);
}

void
pw_page_set_first_focus (gpointer self, GtkWidget *widget)
{
  get_private (self)->first_focus = widget;
}

void
pw_page_set_child_visible (gpointer self, GtkWidget *child, gboolean is_visible)
{
  if (!is_visible && (gtk_widget_get_state_flags (child) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    gtk_widget_grab_focus (self);
  gtk_widget_set_visible (child, is_visible);
}
