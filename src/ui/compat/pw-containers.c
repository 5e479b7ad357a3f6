/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat/pw-containers.h"

#include "model/pw-signals.h"
#include "ui/pw-compat.h"
#include "ui/pw-layout.h"

#define NARROW_WIDTH 479
#define WIDE_WIDTH 600
#define WIDE_RATIO 1.2
#define LOW_HEIGHT 539
#define WRAP_SPACING 6

static void
set_layout (GtkWindow *window, int width, int height)
{
  PwLayout layout = width <= NARROW_WIDTH ? PW_LAYOUT_NARROW : PW_LAYOUT_TALL;
  PwLayout present;

  if (width >= WIDE_WIDTH && width >= WIDE_RATIO * height)
    layout = height <= LOW_HEIGHT ? PW_LAYOUT_LOW : PW_LAYOUT_WIDE;
  g_object_get (window, "layout", &present, NULL);
  if (layout != present)
    g_object_set (window, "layout", layout, NULL);
}

/* So that the first page is built and measured in one layout only. */
static void
foresee_layout (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  set_layout (window, width, height);
}

#if ADW_CHECK_VERSION(1, 4, 0)

#define SHOWN_KEY "pw-shown"

static void
add_breakpoint (AdwApplicationWindow *window, const char *condition, PwLayout layout)
{
  AdwBreakpoint *breakpoint = adw_breakpoint_new (adw_breakpoint_condition_parse (condition));

  adw_breakpoint_add_setters (breakpoint, G_OBJECT (window), "layout", layout, NULL);
  adw_application_window_add_breakpoint (window, breakpoint);
}

#define IS_WIDE "min-width: " G_STRINGIFY (WIDE_WIDTH) "px and min-aspect-ratio: 6/5"

void
pw_compat_add_breakpoints (AdwApplicationWindow *window)
{
  foresee_layout (GTK_WINDOW (window));
  /* One always applies, since the window may not get the size that it asks for. */
  add_breakpoint (window, "min-width: 0px", PW_LAYOUT_TALL);
  add_breakpoint (window, "max-width: " G_STRINGIFY (NARROW_WIDTH) "px", PW_LAYOUT_NARROW);
  add_breakpoint (window, IS_WIDE, PW_LAYOUT_WIDE);
  add_breakpoint (window, IS_WIDE " and max-height: " G_STRINGIFY (LOW_HEIGHT) "px", PW_LAYOUT_LOW);
}

GtkWidget *
pw_compat_toolbar_view_new (GtkWidget *header, GtkWidget *content, GtkWidget *bottom)
{
  AdwToolbarView *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", content, NULL);

  /* Its tooltip would not follow the language switch. */
  adw_header_bar_set_show_back_button (ADW_HEADER_BAR (header), FALSE);
  adw_toolbar_view_add_top_bar (view, header);
  if (bottom != NULL)
    adw_toolbar_view_add_bottom_bar (view, bottom);
  return GTK_WIDGET (view);
}

static void
on_popped (GtkWidget *view, AdwNavigationPage *page)
{
  if (page == g_object_get_data (G_OBJECT (view), SHOWN_KEY))
    gtk_widget_activate_action (view, "win.back", NULL);
}

GtkWidget *
pw_compat_navigation_view_new (void)
{
  GtkWidget *view = g_object_new (ADW_TYPE_NAVIGATION_VIEW, "pop-on-escape", FALSE, NULL);

  g_signal_connect (view, "popped", G_CALLBACK (on_popped), NULL);
  return view;
}

GtkWidget *
pw_compat_navigation_view_add (GtkWidget *view, GtkWidget *child, gpointer titled)
{
  AdwNavigationPage *page = adw_navigation_page_new (child, "");

  g_object_bind_property (titled, "title", page, "title", G_BINDING_SYNC_CREATE);
  adw_navigation_view_add (ADW_NAVIGATION_VIEW (view), page);
  return GTK_WIDGET (page);
}

void
pw_compat_navigation_view_show (GtkWidget *widget, GPtrArray *pages)
{
  AdwNavigationView *view = ADW_NAVIGATION_VIEW (widget);
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (view);
  AdwNavigationPage *top = pages->pdata[pages->len - 1];
  guint n_common = 0;

  for (; n_common < pages->len; n_common++)
    {
      g_autoptr (GObject) page = g_list_model_get_item (stack, n_common);

      if (page != pages->pdata[n_common])
        break;
    }

  /* One step slides, and a leap does not. */
  g_object_set_data (G_OBJECT (view), SHOWN_KEY, top);
  if (n_common == pages->len)
    adw_navigation_view_pop_to_page (view, top);
  else if (n_common == pages->len - 1 && n_common == g_list_model_get_n_items (stack))
    adw_navigation_view_push (view, top);
  else
    adw_navigation_view_replace (view, (AdwNavigationPage **) pages->pdata, (int) pages->len);
}

static void
remove_page (gpointer data)
{
  g_autoptr (GtkWidget) page = data;

  pw_compat_drop_focus (page);
  pw_compat_drop_pointer (page);
  if (gtk_widget_get_parent (page) != NULL)
    adw_navigation_view_remove (ADW_NAVIGATION_VIEW (gtk_widget_get_parent (page)),
                                ADW_NAVIGATION_PAGE (page));
}

/* Not at once, since the view is still at work on the page. */
static void
remove_page_soon (GtkWidget *page)
{
  g_signal_handlers_disconnect_by_func (page, remove_page_soon, NULL);
  g_idle_add_once (remove_page, g_object_ref (page));
}

void
pw_compat_navigation_view_remove (GtkWidget *view, GtkWidget *page)
{
  if (gtk_widget_get_mapped (page))
    g_signal_connect (page, "hidden", G_CALLBACK (remove_page_soon), NULL);
  else
    remove_page_soon (page);
}

#else

static void
on_surface_laid_out (GtkWindow *window, int width, int height)
{
  double shadow_x;
  double shadow_y;

  gtk_native_get_surface_transform (GTK_NATIVE (window), &shadow_x, &shadow_y);
  set_layout (window, width - (int) (2 * shadow_x), height - (int) (2 * shadow_y));
}

static void
watch_surface (GtkWindow *window)
{
  pw_signal_watch (gtk_native_get_surface (GTK_NATIVE (window)), "layout", on_surface_laid_out,
                   window);
}

void
pw_compat_add_breakpoints (AdwApplicationWindow *window)
{
  foresee_layout (GTK_WINDOW (window));
  g_signal_connect (window, "realize", G_CALLBACK (watch_surface), NULL);
}

GtkWidget *
pw_compat_toolbar_view_new (GtkWidget *header, GtkWidget *content, GtkWidget *bottom)
{
  GtkWidget *view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (view), header);
  gtk_box_append (GTK_BOX (view), content);
  if (bottom != NULL)
    gtk_box_append (GTK_BOX (view), bottom);
  return view;
}

/* Not a GtkStack, which on GTK 4.8 shows all of its pages to screen readers. */
GtkWidget *
pw_compat_navigation_view_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
}

GtkWidget *
pw_compat_navigation_view_add (GtkWidget *view, GtkWidget *child, gpointer titled)
{
  gtk_widget_set_visible (child, FALSE);
  gtk_box_append (GTK_BOX (view), child);
  return child;
}

void
pw_compat_navigation_view_show (GtkWidget *view, GPtrArray *pages)
{
  for (GtkWidget *page = gtk_widget_get_first_child (view); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_widget_set_visible (page, page == pages->pdata[pages->len - 1]);
}

void
pw_compat_navigation_view_remove (GtkWidget *view, GtkWidget *page)
{
  pw_compat_drop_pointer (page);
  gtk_box_remove (GTK_BOX (view), page);
}

#endif

#if ADW_CHECK_VERSION(1, 7, 0)

GtkWidget *
pw_compat_wrap_box_new (GtkWidget *first, GtkWidget *second)
{
  AdwWrapBox *box =
      g_object_new (ADW_TYPE_WRAP_BOX, "child-spacing", WRAP_SPACING, "line-spacing", WRAP_SPACING,
                    "justify", ADW_JUSTIFY_FILL, "justify-last-line", TRUE, NULL);

  adw_wrap_box_append (box, first);
  adw_wrap_box_append (box, second);
  return GTK_WIDGET (box);
}

#else

/* GTK 4.8 loops for ever if an arrow key reaches a flow box that has never been laid out. */
static GtkWidget *
lay_out_once (GtkWidget *box)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (box, NULL, &size);
  gtk_widget_allocate (box, size.width, size.height, -1, NULL);
  return box;
}

GtkWidget *
pw_compat_wrap_box_new (GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                    "max-children-per-line", 2, "column-spacing", WRAP_SPACING, "row-spacing",
                    WRAP_SPACING, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *children[] = { first, second };

  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_flow_box_append (GTK_FLOW_BOX (box),
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", children[i], "focusable",
                                       FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  return lay_out_once (box);
}

#endif
