/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Small pieces that many views share. A @message is marked for translation, and follows the
 * language. @css_classes has spaces between them. Labels made here never read markup. */

/* Centred and wrapping. Either may be NULL. */
GtkWidget *pw_label_new (const char *message, const char *css_classes);

/* The same, but at the start of its line. */
GtkWidget *pw_text_new (const char *css_classes);
GtkWidget *pw_section_title_new (const char *message);

/* Sets the text and frees it. A label without any is hidden. */
void pw_label_take_text (gpointer label, char *text);

/* A bar with its count in words beside it. The second frees @text. */
GtkWidget *pw_progress_bar_new (void);
void pw_progress_bar_take (GtkWidget *self, double fraction, char *text);

/* A card with a large number over its caption, to go in a box of the class "figures". */
GtkWidget *pw_figure_new (void);
void pw_figure_set (GtkWidget *self, const char *caption, int value);

/* Its label wraps, and a click leaves the focus where it was. Either may be NULL. */
GtkWidget *pw_button_new (const char *message, const char *action);
GtkWidget *pw_icon_button_new (const char *icon, const char *message, const char *action);

/* The children end with NULL. */
GtkWidget *pw_box_new (GtkOrientation orientation, const char *css_classes, GtkWidget **children);
#define pw_row_new(css_classes, ...)                                                               \
  pw_box_new (GTK_ORIENTATION_HORIZONTAL, css_classes, (GtkWidget *[]){ __VA_ARGS__ })
#define pw_column_new(css_classes, ...)                                                            \
  pw_box_new (GTK_ORIENTATION_VERTICAL, css_classes, (GtkWidget *[]){ __VA_ARGS__ })

/* Keeps @child in the middle, and no wider than @width. */
GtkWidget *pw_clamp_new (GtkWidget *child, int width);

/* Scrolls up and down, and follows the focus. */
GtkWidget *pw_scroller_new (GtkWidget *child);

/* Returns @widget. */
GtkWidget *pw_widget_add_css_classes (GtkWidget *widget, const char *css_classes);
void pw_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set);

/* Lets the buttons in @widget set those properties of @model, by the actions "model.PROPERTY". */
void
pw_widget_add_property_actions (gpointer widget, gpointer model, const char *const *properties);

void pw_widget_set_label (gpointer widget, const char *accessible_label);
