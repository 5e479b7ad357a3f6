/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-row-list.h"

#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#define ROW_KEY "list-row"
#define LIST_KEY "row-list"

#define ROWS_A_FRAME 12
#define ROWS_KEPT_BY_GTK 210

typedef struct
{
  GListModel *items;
  const PwRowListFuncs *funcs;
  gpointer owner;
} List;

typedef struct
{
  PwListRow widgets;
  List list;
} Row;

/* The focus goes to the list's own widget around the row, so that is the one to name. */
static void
name_row (const PwListRow *row)
{
  PwPhrases phrases = pw_phrases_new (", ");
  g_autofree char *name = NULL;

  if (GTK_IS_LABEL (row->lead))
    pw_phrases_add (&phrases, "%s", gtk_label_get_text (GTK_LABEL (row->lead)));
  pw_phrases_add (&phrases, "%s, %s", gtk_label_get_text (row->title),
                  gtk_label_get_text (row->detail));
  name = pw_phrases_finish (&phrases);
  pw_widget_set_label (gtk_widget_get_parent (row->box), name);
}

static void
fill (GtkListItem *item)
{
  Row *row = g_object_get_data (G_OBJECT (item), ROW_KEY);
  gpointer object = gtk_list_item_get_item (item);

  if (object == NULL)
    return;

  row->list.funcs->fill (row->list.owner, &row->widgets, object);
  name_row (&row->widgets);
}

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item, const List *list)
{
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  Row *row = g_new (Row, 1);
  PwListRow *widgets = &row->widgets;

  row->list = *list;
  widgets->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  widgets->lead = list->funcs->new_lead ();
  widgets->title = add_label (texts, "title");
  widgets->detail = add_label (texts, "subtitle");
  widgets->awards = PW_AWARDS (pw_awards_new (PW_NO_STARS, FALSE));
  gtk_box_append (GTK_BOX (widgets->box), widgets->lead);
  gtk_box_append (GTK_BOX (widgets->box), texts);
  gtk_box_append (GTK_BOX (widgets->box), GTK_WIDGET (widgets->awards));

  gtk_list_item_set_child (item, widgets->box);
  g_object_set_data_full (G_OBJECT (item), ROW_KEY, row, g_free);

  /* A row that keeps its object is not bound again, but its place or its count may have changed. */
  g_signal_connect_object (list->items, "items-changed", G_CALLBACK (fill), item,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  fill (item);
}

static void
on_activate (GtkListView *view, guint position, const List *list)
{
  g_autoptr (GObject) object = g_list_model_get_item (list->items, position);

  list->funcs->activate (list->owner, object);
}

/* GTK makes some two hundred rows at once, which takes a tenth of a second, so it is handed a few
 * each frame until it has them all. */
static gboolean
show_more (GtkWidget *view, GdkFrameClock *clock, gpointer slice)
{
  guint size = gtk_slice_list_model_get_size (slice);
  gboolean has_more = g_list_model_get_n_items (slice) == size && size < ROWS_KEPT_BY_GTK;

  gtk_slice_list_model_set_size (slice, has_more ? size + ROWS_A_FRAME : G_MAXINT);
  return has_more;
}

GtkWidget *
pw_row_list_new (GtkScrolledWindow *scroller,
                 GListModel *items,
                 const PwRowListFuncs *funcs,
                 gpointer owner)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkSliceListModel *slice = gtk_slice_list_model_new (g_object_ref (items), 0, ROWS_A_FRAME);
  List *list = g_new (List, 1);
  GtkWidget *view;

  *list = (List){ items, funcs, owner };
  g_object_set_data_full (G_OBJECT (factory), LIST_KEY, list, g_free);
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), list);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);

  view = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (slice))),
                            factory);
  g_object_set (view, "single-click-activate", TRUE, "show-separators", TRUE, NULL);
  gtk_widget_add_tick_callback (view, show_more, slice, NULL);
  g_signal_connect (view, "activate", G_CALLBACK (on_activate), list);

  g_object_set (scroller, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER,
                "propagate-natural-height", TRUE, "valign", GTK_ALIGN_START, "overflow",
                GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (scroller), "card");
  gtk_widget_add_css_class (view, "entries");
  return view;
}

gboolean
pw_row_list_grab_focus (GtkWidget *list)
{
  GtkWidget *row = gtk_widget_get_first_child (list);

  return row != NULL && gtk_widget_grab_focus (row);
}
