/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/help/pw-help-reader.h"

#include "config.h"
#include "ui/help/pw-help-page.h"

struct _PwHelpReader
{
  GtkBox parent_instance;

  GtkWidget *back_button;
  GtkStack *pages;
  GtkWidget *failure;
  GtkLabel *cause;
  GtkWidget *journey_button;

  char *folder;
  GPtrArray *trail;
};

G_DEFINE_FINAL_TYPE (PwHelpReader, pw_help_reader, GTK_TYPE_BOX)

/* Pages stay in the stack, so that going back finds the place where one left off. */
static GtkWidget *
ensure_page (PwHelpReader *self, const char *id)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, id);
  g_autoptr (GError) error = NULL;
  GtkWidget *content;
  GtkWidget *viewport;

  if (page != NULL)
    return page;

  content = pw_help_page_new (self->folder, id, &error);
  if (content == NULL)
    {
      gtk_label_set_text (self->cause, error->message);
      return self->failure;
    }

  /* At its least height a page would have no room for its pictures. */
  viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", content, "vscroll-policy",
                           GTK_SCROLL_NATURAL, "focusable", TRUE, "scroll-to-focus", TRUE, NULL);
  page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "focusable", FALSE,
                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  gtk_stack_add_named (self->pages, page, id);
  return page;
}

/* The page's viewport takes the focus: from there keys scroll, and Tab goes to the first link. */
static void
focus_page (PwHelpReader *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  gtk_widget_grab_focus (page == self->failure
                             ? self->journey_button
                             : gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (page)));
}

static void
set_hidden (GtkWidget *page, gboolean is_hidden)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN, is_hidden, -1);
}

static void
show_last_page (PwHelpReader *self, GtkStackTransitionType transition)
{
  guint depth = self->trail->len;
  GtkWidget *page = ensure_page (self, depth > 0 ? self->trail->pdata[depth - 1] : PW_HELP_INDEX);

  /* The older GtkStack shows all of its pages to screen readers. */
  set_hidden (gtk_stack_get_visible_child (self->pages), TRUE);
  set_hidden (page, FALSE);

  gtk_stack_set_transition_type (self->pages, transition);
  gtk_stack_set_visible_child (self->pages, page);

  /* On the way back, the stack gives the focus to the link that had it. */
  if (transition != GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT
      || gtk_widget_get_focus_child (page) == NULL)
    focus_page (self);
  gtk_widget_set_visible (self->back_button, depth > 0);
}

static void
open_page (GtkWidget *widget, const char *action, GVariant *id)
{
  PwHelpReader *self = PW_HELP_READER (widget);

  g_ptr_array_add (self->trail, g_variant_dup_string (id, NULL));
  show_last_page (self, GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT);
}

static gboolean
go_back (GtkWidget *widget, GVariant *unused, gpointer data)
{
  PwHelpReader *self = PW_HELP_READER (widget);

  if (self->trail->len == 0)
    return GDK_EVENT_PROPAGATE;

  g_ptr_array_remove_index (self->trail, self->trail->len - 1);
  show_last_page (self, GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT);
  return GDK_EVENT_STOP;
}

static void
on_back (GtkWidget *self)
{
  go_back (self, NULL, NULL);
}

static gboolean
scroll (GtkWidget *widget, GVariant *step, gpointer data)
{
  GtkWidget *page = gtk_stack_get_visible_child (PW_HELP_READER (widget)->pages);
  gboolean has_scrolled = FALSE;

  if (GTK_IS_SCROLLED_WINDOW (page))
    g_signal_emit_by_name (page, "scroll-child", g_variant_get_int32 (step), FALSE, &has_scrolled);
  return has_scrolled;
}

static void
pw_help_reader_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pw_help_reader_parent_class)->map (widget);

  focus_page (PW_HELP_READER (widget));
}

static void
pw_help_reader_finalize (GObject *object)
{
  PwHelpReader *self = PW_HELP_READER (object);

  g_free (self->folder);
  g_ptr_array_unref (self->trail);

  G_OBJECT_CLASS (pw_help_reader_parent_class)->finalize (object);
}

static void
pw_help_reader_class_init (PwHelpReaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_help_reader_finalize;
  widget_class->map = pw_help_reader_map;

  gtk_widget_class_install_action (widget_class, PW_HELP_OPEN_ACTION, "s", open_page);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, GDK_ALT_MASK, go_back, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, go_back, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, scroll, "i", GTK_SCROLL_STEP_UP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, scroll, "i", GTK_SCROLL_STEP_DOWN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/help/pw-help-reader.ui");
  gtk_widget_class_bind_template_child (widget_class, PwHelpReader, back_button);
  gtk_widget_class_bind_template_child (widget_class, PwHelpReader, pages);
  gtk_widget_class_bind_template_child (widget_class, PwHelpReader, failure);
  gtk_widget_class_bind_template_child (widget_class, PwHelpReader, cause);
  gtk_widget_class_bind_template_child (widget_class, PwHelpReader, journey_button);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
}

static void
pw_help_reader_init (PwHelpReader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pw_help_reader_new (const char *folder, GPtrArray *trail)
{
  PwHelpReader *self = g_object_new (PW_TYPE_HELP_READER, NULL);

  self->folder = g_strdup (folder);
  self->trail = g_ptr_array_ref (trail);
  show_last_page (self, GTK_STACK_TRANSITION_TYPE_NONE);
  return GTK_WIDGET (self);
}
