/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-board-page.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/compat/pw-containers.h"
#include "ui/play/pw-board-layout.h"
#include "ui/pw-heading.h"
#include "ui/pw-translation.h"
#include "ui/pw-wording.h"

enum
{
  PROP_STATUS = 1,
  PROP_PROMPT,
  N_PROPS
};

typedef struct
{
  GtkWidget *parts;
  GtkBox *heading;
  PwBoardView *board;
  GtkBox *notes;
  GtkBox *controls;
  GtkWidget *title;
  gboolean always_shows_names;
  char *texts[N_PROPS]; /* by property */
} PwBoardPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PwBoardPage, pw_board_page, PW_TYPE_PAGE)

static PwBoardPagePrivate *
get_private (gpointer self)
{
  return pw_board_page_get_instance_private (PW_BOARD_PAGE (self));
}

static GSettings *
get_settings (gpointer self)
{
  return pw_profile_get_settings (pw_page_get_profile (self));
}

static gboolean
has_text (PwBoardPage *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static void
arrange (PwBoardPage *self)
{
  PwBoardPagePrivate *priv = get_private (self);
  gboolean is_sideways = pw_layout_is_sideways (pw_page_get_layout (self));

  pw_board_layout_set_sideways (PW_BOARD_LAYOUT (gtk_widget_get_layout_manager (priv->parts)),
                                is_sideways);
  if (priv->title != NULL)
    gtk_widget_set_visible (priv->title, is_sideways);
}

/* A scrolled window would claim the focus even with nothing in it to take it. */
static gboolean
focus_part (GtkWidget *part, GtkDirectionType direction)
{
  if (GTK_IS_SCROLLED_WINDOW (part))
    part = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (part));
  return gtk_widget_get_mapped (part) && gtk_widget_child_focus (part, direction);
}

/* Tab goes through the parts in order. By their places, an ending would come before the board. */
static gboolean
pw_board_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *parts = get_private (widget)->parts;
  GtkWidget *part = gtk_widget_get_focus_child (parts);
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;

  if (!is_forward && direction != GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (parts, direction);

  if (part == NULL)
    part = is_forward ? gtk_widget_get_first_child (parts) : gtk_widget_get_last_child (parts);
  while (part != NULL && !focus_part (part, direction))
    part = is_forward ? gtk_widget_get_next_sibling (part) : gtk_widget_get_prev_sibling (part);
  return part != NULL;
}

static gboolean
pw_board_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_private (widget)->board));
}

static void
pw_board_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, get_private (object)->texts[id]);
}

static void
pw_board_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_free (get_private (object)->texts[id]);
  get_private (object)->texts[id] = g_value_dup_string (value);
}

static void
pw_board_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (pw_board_page_parent_class)->constructed (object);

  g_settings_bind (get_settings (object), "one-tap", get_private (object)->board, "one-tap",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  pw_page_refresh_on (object, get_settings (object), "changed::hole-names");
}

static void
pw_board_page_finalize (GObject *object)
{
  for (int i = 0; i < N_PROPS; i++)
    g_free (get_private (object)->texts[i]);

  G_OBJECT_CLASS (pw_board_page_parent_class)->finalize (object);
}

static void
pw_board_page_class_init (PwBoardPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pw_board_page_get_property;
  object_class->set_property = pw_board_page_set_property;
  object_class->constructed = pw_board_page_constructed;
  object_class->finalize = pw_board_page_finalize;
  widget_class->focus = pw_board_page_focus;
  widget_class->grab_focus = pw_board_page_grab_focus;

  g_object_class_install_property (object_class, PROP_STATUS,
                                   g_param_spec_string ("status", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_PROMPT,
                                   g_param_spec_string ("prompt", NULL, NULL, NULL, flags));

  g_type_ensure (PW_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/play/pw-board-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, PwBoardPage, parts);
  gtk_widget_class_bind_template_child_private (widget_class, PwBoardPage, heading);
  gtk_widget_class_bind_template_child_private (widget_class, PwBoardPage, board);
  gtk_widget_class_bind_template_child_private (widget_class, PwBoardPage, notes);
  gtk_widget_class_bind_template_child_private (widget_class, PwBoardPage, controls);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
}

static void
pw_board_page_init (PwBoardPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (get_private (self)->parts,
                                 g_object_new (PW_TYPE_BOARD_LAYOUT, NULL));
  g_signal_connect (self, "notify::layout", G_CALLBACK (arrange), NULL);
  pw_translation_watch (G_CALLBACK (pw_board_view_retranslate), get_private (self)->board);
}

PwBoardView *
pw_board_page_get_board (gpointer self)
{
  return get_private (self)->board;
}

void
pw_board_page_set_marks (gpointer self, PwMarks marks)
{
  marks.shows_names = pw_board_page_shows_names (self);
  marks.names_are_numbers = pw_wording_numbers_holes ();
  if (!g_settings_get_boolean (get_settings (self), "mark-movable"))
    marks.movable = 0;
  pw_board_view_set_marks (get_private (self)->board, &marks);
}

gboolean
pw_board_page_shows_names (gpointer self)
{
  return get_private (self)->always_shows_names
         || g_settings_get_boolean (get_settings (self), "hole-names");
}

void
pw_board_page_always_show_names (gpointer self)
{
  get_private (self)->always_shows_names = TRUE;
}

gpointer
pw_board_page_add_heading (gpointer self, GtkWidget *widget)
{
  gtk_box_append (get_private (self)->heading, widget);
  return widget;
}

gpointer
pw_board_page_add_note (gpointer self, GtkWidget *widget)
{
  gtk_box_append (get_private (self)->notes, widget);
  return widget;
}

void
pw_board_page_add_controls (gpointer self, GtkWidget *first, GtkWidget *second)
{
  gtk_box_append (get_private (self)->controls,
                  second != NULL ? pw_compat_wrap_box_new (first, second) : first);
}

void
pw_board_page_show_title_sideways (gpointer self)
{
  get_private (self)->title = pw_heading_new (self);
  gtk_box_prepend (get_private (self)->heading, get_private (self)->title);
  arrange (self);
}
