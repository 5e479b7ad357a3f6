/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Linked into an application, this tells over D-Bus what a screen reader cannot: where each widget
 * lies exactly, and whether it can be seen whole. harness/probe.py asks, and names the fields. */

#include "probe.h"

#include <adwaita.h>

/* Rounding, and a theme's overlapping borders, in pixels. */
#define SLACK 1.5F

#define WIDGET_FIELDS "sss(dddd)dsbb"
#define WIDGET_TYPE "(" WIDGET_FIELDS "as)"

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_SCALE (widget) || GTK_IS_TEXT (widget)
         || gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget))
                == GTK_ACCESSIBLE_ROLE_BUTTON;
}

static const char *
find_text (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && text == NULL;
       child = gtk_widget_get_next_sibling (child))
    text = find_text (child);
  return text != NULL && *text != '\0' ? text : NULL;
}

/* What a player sees as one thing, though it has no name. */
static gboolean
is_landmark (GtkWidget *widget)
{
  return g_str_equal (gtk_widget_get_css_name (widget), "toast")
         || gtk_widget_has_css_class (widget, "result-card")
         || gtk_widget_has_css_class (widget, "needs-attention");
}

static char *
get_name (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  gboolean is_used = is_control (widget) || gtk_widget_is_focus (widget);
  const char *text;
  char *name;

  if (GTK_IS_LABEL (widget))
    return g_strdup (gtk_label_get_text (GTK_LABEL (widget)));

  name = probe_get_accessible_name (is_used && GTK_IS_MENU_BUTTON (parent) ? parent : widget);
  if (name != NULL || !(is_used || is_landmark (widget)))
    return name;

  text = find_text (widget);
  if (text == NULL)
    text = gtk_widget_get_tooltip_text (widget);
  return g_strdup (text != NULL ? text : G_OBJECT_TYPE_NAME (widget));
}

static double
get_font_pixels (GtkLabel *label)
{
  PangoLayoutLine *line = pango_layout_get_line_readonly (gtk_label_get_layout (label), 0);
  g_autoptr (PangoFontDescription) font = NULL;
  const PangoGlyphItem *run;

  if (line == NULL || line->runs == NULL)
    return 0;

  run = line->runs->data;
  font = pango_font_describe_with_absolute_size (run->item->analysis.font);
  return pango_units_to_double (pango_font_description_get_size (font));
}

static gboolean
is_cut_short (GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout (label);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  return pango_layout_is_ellipsized (layout)
         || width > gtk_widget_get_width (GTK_WIDGET (label)) + 1
         || height > gtk_widget_get_height (GTK_WIDGET (label)) + 1;
}

/* A window's is without the frame that GTK draws around it. */
static graphene_rect_t
get_bounds (GtkWidget *widget, GtkWidget *origin)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                               (float) gtk_widget_get_height (widget));

  if (!GTK_IS_WINDOW (widget) && !gtk_widget_compute_bounds (widget, origin, &bounds))
    g_error ("A %s has no place", G_OBJECT_TYPE_NAME (widget));
  return bounds;
}

/* A popover is a surface of its own, whose place is known only beside its window's. */
static graphene_rect_t
get_bounds_in_window (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t bounds = get_bounds (widget, GTK_WIDGET (native));

  if (GTK_IS_POPOVER (native))
    {
      GdkPopup *popup = GDK_POPUP (gtk_native_get_surface (native));
      double x, y, window_x, window_y;

      gtk_native_get_surface_transform (native, &x, &y);
      gtk_native_get_surface_transform (GTK_NATIVE (gtk_widget_get_root (widget)), &window_x,
                                        &window_y);
      graphene_rect_offset (&bounds, (float) (gdk_popup_get_position_x (popup) + x - window_x),
                            (float) (gdk_popup_get_position_y (popup) + y - window_y));
    }
  return bounds;
}

static gboolean
sticks_out (float start, float length, float outer_start, float outer_length)
{
  return start < outer_start - SLACK || start + length > outer_start + outer_length + SLACK;
}

static gboolean
is_inside_header (GtkWidget *widget)
{
  GtkWidget *header = gtk_widget_get_ancestor (widget, ADW_TYPE_HEADER_BAR);

  return header != NULL && header != widget
         && gtk_widget_get_native (header) == gtk_widget_get_native (widget);
}

static const char *
get_visibility (GtkWidget *widget)
{
  const char *visibility = "whole";
  GtkWidget *inner = widget;

  if (GTK_IS_LABEL (widget) && is_cut_short (GTK_LABEL (widget)))
    return "cut";

  for (GtkWidget *outer = widget; !GTK_IS_NATIVE (outer);)
    {
      graphene_rect_t box, room;
      gboolean is_beside, is_beyond;

      outer = gtk_widget_get_parent (outer);
      box = get_bounds (inner, outer);
      room = get_bounds (outer, outer);
      is_beside = sticks_out (box.origin.x, box.size.width, room.origin.x, room.size.width);
      is_beyond = sticks_out (box.origin.y, box.size.height, room.origin.y, room.size.height);

      /* A title of two lines reaches into the padding of its header bar. */
      if (is_inside_header (outer))
        is_beyond = FALSE;

      if (GTK_IS_SCROLLABLE (outer))
        {
          if (is_beside)
            return "cut";
          if (is_beyond)
            {
              visibility = "scrolled";
              /* Scrolling can bring it into whatever part of this is in view. */
              inner = outer;
            }
        }
      /* A label that overhangs its parent is still drawn, but a control there may be covered. */
      else if ((is_beside || is_beyond)
               && (is_control (widget) || GTK_IS_NATIVE (outer)
                   || gtk_widget_get_overflow (outer) == GTK_OVERFLOW_HIDDEN))
        return "cut";
    }
  return visibility;
}

static const char *
get_kind (GtkWidget *widget)
{
  if (GTK_IS_WINDOW (widget))
    return "window";
  if (GTK_IS_LABEL (widget))
    return "label";
  return is_control (widget) ? "control" : "other";
}

static GVariant *
get_styles (GtkWidget *widget)
{
  g_auto (GStrv) classes = gtk_widget_get_css_classes (widget);
  GVariantBuilder styles;

  g_variant_builder_init (&styles, G_VARIANT_TYPE_STRING_ARRAY);
  g_variant_builder_add (&styles, "s", gtk_widget_get_css_name (widget));
  for (char **each = classes; *each != NULL; each++)
    g_variant_builder_add (&styles, "s", *each);
  return g_variant_builder_end (&styles);
}

static void
add_widgets (GVariantBuilder *list, GtkWidget *widget, const char *title)
{
  g_autofree char *name = NULL;

  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_opacity (widget) == 0)
    return;

  name = GTK_IS_WINDOW (widget) ? g_strdup (title) : get_name (widget);
  if (name != NULL && name[0] != '\0')
    {
      graphene_rect_t box = get_bounds_in_window (widget);

      g_variant_builder_add (
          list, "(" WIDGET_FIELDS "@as)", title, get_kind (widget), name, (double) box.origin.x,
          (double) box.origin.y, (double) box.size.width, (double) box.size.height,
          GTK_IS_LABEL (widget) ? get_font_pixels (GTK_LABEL (widget)) : 0.0,
          get_visibility (widget), gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BASE) != NULL,
          gtk_widget_is_focus (widget), get_styles (widget));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_widgets (list, child, title);
}

static GVariant *
answer (const char *method, GVariant *parameters)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE ("a" WIDGET_TYPE));
  for (const GList *each = windows; each != NULL; each = each->next)
    {
      const char *title = gtk_window_get_title (each->data);

      add_widgets (&list, each->data, title != NULL ? title : "untitled");
    }
  return g_variant_builder_end (&list);
}

__attribute__ ((constructor)) static void
install (void)
{
  static const Probe probe = {
    "/probe",
    "<node><interface name='io.github.pegwise.Probe'><method name='Read'>"
    "<arg direction='out' type='a" WIDGET_TYPE "'/></method></interface></node>",
    answer,
  };

  probe_install (&probe);
}
