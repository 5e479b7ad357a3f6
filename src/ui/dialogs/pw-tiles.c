/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/pw-tiles.h"

#include "ui/board/pw-thumbnail.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

GtkWidget *
pw_tiles_new (void)
{
  GtkWidget *tiles = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "min-children-per-line", 2,
                                   "max-children-per-line", 5, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (tiles, "tiles");
  return tiles;
}

GtkWidget *
pw_tiles_add (GtkWidget *tiles,
              const PwPosition *position,
              PwHole target,
              const char *label,
              int size)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  GtkWidget *name = pw_label_new (label, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (name), 1);
  gtk_box_append (GTK_BOX (box), pw_thumbnail_new (position, target, size));
  gtk_box_append (GTK_BOX (box), name);
  gtk_widget_add_css_class (button, "tile");
  pw_widget_set_label (button, label);

  gtk_flow_box_append (GTK_FLOW_BOX (tiles), button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  return button;
}

void
pw_tile_mark_in_progress (GtkWidget *tile, const char *label)
{
  GtkWidget *mark = pw_label_new (_ ("in progress"), "in-progress");
  g_autofree char *spoken = g_strjoin (", ", label, _ ("in progress"), NULL);

  gtk_widget_set_halign (mark, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (tile))), mark);
  pw_widget_set_label (tile, spoken);
}
