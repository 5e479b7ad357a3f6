/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-widgets.h"

#include "ui/pw-compat.h"

/* A toast's margins, padding and close button. */
#define TOAST_FRAME_WIDTH 100
#define NARROWEST_OVERLAY 340

GtkWidget *
pw_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

void
pw_label_take_text (GtkLabel *label, char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text) != 0)
    gtk_label_set_text (label, text);
  g_free (text);
}

void
pw_widget_set_label (gpointer widget, const char *accessible_label)
{
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_label, -1);
}

void
pw_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
pw_stack_show_page (GtkStack *stack, GtkWidget *page)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, child != page,
                                 -1);
  gtk_stack_set_visible_child (stack, page);
}

static const char *
find_label_text (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child))
      return gtk_label_get_text (GTK_LABEL (child));
  return NULL;
}

static void
name_menu_items (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  if ((role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
       || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO)
      && find_label_text (widget) != NULL)
    pw_widget_set_label (widget, find_label_text (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_menu_items (child);
}

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, menu);
  g_signal_connect (gtk_menu_button_get_popover (button), "map", G_CALLBACK (name_menu_items),
                    NULL);
}

void
pw_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_object_ref (menu), g_object_unref);
}

AdwToast *
pw_toast_new (const char *text)
{
  GtkWidget *label = pw_label_new (text, "heading");

  g_object_set (label, "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0, "margin-top", 6, "margin-bottom",
                6, NULL);
  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);
}

/* A toast is only as tall as its text is at its natural width, which must therefore fit. */
static void
fit_toast (AdwToast *toast, GtkWidget *overlay)
{
  GtkWidget *label = adw_toast_get_custom_title (toast);
  const char *button = adw_toast_get_button_label (toast);
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (overlay, NULL);
  int room = MAX (gtk_widget_get_width (overlay), NARROWEST_OVERLAY) - TOAST_FRAME_WIDTH;
  int digit_width;
  int n_chars;

  pango_layout_set_markup (digit, "<b>0</b>", -1);
  pango_layout_get_pixel_size (digit, &digit_width, NULL);
  n_chars =
      room / MAX (digit_width, 1) - (button != NULL ? (int) g_utf8_strlen (button, -1) + 2 : 0);
  gtk_label_set_max_width_chars (GTK_LABEL (label), CLAMP (n_chars, 9, 50));
}

void
pw_toast_show (GtkWidget *widget, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  fit_toast (toast, overlay);
  pw_compat_announce (widget, gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))));
  pw_compat_guard_toast (toast);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

GtkWidget *
pw_dialog_frame_new (GtkWidget *body)
{
  GtkWidget *frame = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();

  if (!ADW_IS_PREFERENCES_PAGE (body) && !GTK_IS_SCROLLED_WINDOW (body))
    body = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", body, "hscrollbar-policy",
                         GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL);

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (body, TRUE);
  gtk_box_append (GTK_BOX (frame), header);
  gtk_box_append (GTK_BOX (frame), body);
  return frame;
}

AdwActionRow *
pw_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (row, subtitle);
  return row;
}
