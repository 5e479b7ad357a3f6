/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-tiles.h"

#include "model/pw-signals.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/pw-awards.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define AVATAR_SIZE 44
#define DAYS_ACROSS 7
#define LEVELS_ACROSS 4
#define CARD_WIDTH_IN_EMS 7.0

#define PW_TYPE_TILE_VIEW (pw_tile_view_get_type ())
G_DECLARE_FINAL_TYPE (PwTileView, pw_tile_view, PW, TILE_VIEW, GtkBox)

typedef struct
{
  PwPage *page;
  const PwTileSpec *spec;
} Source;

struct _PwTileView
{
  GtkBox parent_instance;

  Source source;
  GObject *item;
  GtkWidget *place;
  GtkWidget *picture;
  GtkWidget *mark;
  GtkWidget *title;
  GtkWidget *detail;
  GtkWidget *bar;    /* made when it is first needed */
  GtkWidget *avatar; /* likewise */
  GtkWidget *awards;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (PwTileView, pw_tile_view, GTK_TYPE_BOX)

static gpointer
unwrap (GObject *item)
{
  return GTK_IS_STRING_OBJECT (item)
             ? (gpointer) gtk_string_object_get_string (GTK_STRING_OBJECT (item))
             : item;
}

/* With a reference of its own, since acting on an item may take it out of its list. */
static void
call (PwTileFunc func, PwPage *page, GObject *item)
{
  g_autoptr (GObject) held = g_object_ref (item);

  func (page, unwrap (held));
}

static char *
word_tile (const PwTile *tile)
{
  g_autofree char *awards = pw_awards_describe (tile->stars, tile->is_crowned);
  const char *parts[] = { tile->title, tile->detail, tile->progress, awards,
                          tile->is_passed ? _ ("done") : NULL };
  PwPhrases phrases = pw_phrases_new (", ");

  if (tile->place > 0)
    pw_phrases_add (&phrases, "%u", tile->place);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      pw_phrases_add (&phrases, "%s", parts[i]);
  return pw_phrases_finish (&phrases);
}

static void
show_buttons (PwTileView *self, const char *title)
{
  const PwTileButton *spec = self->source.spec->buttons;

  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button), spec++)
    {
      g_autofree char *label = g_strjoin (", ", _ (spec->label), title, NULL);

      gtk_widget_set_tooltip_text (button, _ (spec->label));
      pw_widget_set_label (button, label);
      gtk_widget_set_visible (button,
                              spec->is_shown == NULL
                                  || spec->is_shown (self->source.page, unwrap (self->item)));
    }
}

static void
show_progress (PwTileView *self, const PwTile *tile)
{
  if (self->bar == NULL)
    {
      self->bar = pw_progress_bar_new ();
      gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->detail)), self->bar);
    }
  pw_progress_bar_take (self->bar, tile->fraction, tile->progress);
}

static void
show_avatar (PwTileView *self, const char *name)
{
  if (self->avatar == NULL)
    {
      self->avatar = g_object_new (ADW_TYPE_AVATAR, "size", AVATAR_SIZE, "show-initials", TRUE,
                                   "valign", GTK_ALIGN_CENTER, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_box_prepend (GTK_BOX (self), self->avatar);
    }
  adw_avatar_set_text (ADW_AVATAR (self->avatar), name);
}

static void
fill (PwTileView *self)
{
  PwTile tile = { .stars = PW_NO_STARS };
  GtkWidget *cell = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *spoken = NULL;

  if (self->item == NULL || cell == NULL)
    return;

  self->source.spec->describe (self->source.page, unwrap (self->item), &tile);

  /* The focus goes to the list's own widget around the tile, so that is the one to name. */
  spoken = tile.spoken != NULL ? tile.spoken : word_tile (&tile);
  pw_widget_set_label (cell, spoken);
  pw_widget_set_css_class (cell, "current", tile.is_current);
  pw_widget_set_css_class (cell, "tinted", tile.is_tinted);
  pw_widget_set_css_class (cell, "closed", tile.is_closed);
  if (self->buttons != NULL)
    show_buttons (self, tile.title);

  pw_thumbnail_set_position (PW_THUMBNAIL (self->picture), &tile.position, tile.goal);
  gtk_widget_set_visible (gtk_widget_get_parent (self->picture),
                          tile.place == 0 && !tile.has_avatar);
  if (tile.has_avatar)
    show_avatar (self, tile.title);
  gtk_widget_set_visible (self->mark, tile.is_passed || tile.is_in_progress);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->mark), tile.is_in_progress
                                                            ? "media-playback-start-symbolic"
                                                            : "object-select-symbolic");
  pw_widget_set_css_class (self->mark, "passed", !tile.is_in_progress);
  pw_awards_set (PW_AWARDS (self->awards), tile.stars, tile.is_crowned);
  pw_label_take_text (self->place, tile.place > 0 ? g_strdup_printf ("%u", tile.place) : NULL);
  pw_label_take_text (self->title, tile.title);
  pw_label_take_text (self->detail, tile.detail);
  if (tile.progress != NULL)
    show_progress (self, &tile);
  if (self->bar != NULL)
    gtk_widget_set_visible (self->bar, tile.progress != NULL);
}

static void
on_button_clicked (PwTileView *self, GObject *button)
{
  const PwTileButton *spec = g_object_get_data (button, "spec");

  call (spec->activate, self->source.page, self->item);
}

static void
add_buttons (PwTileView *self)
{
  self->buttons = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
  for (const PwTileButton *spec = self->source.spec->buttons; spec->icon != NULL; spec++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "icon-name", spec->icon, "has-frame", FALSE, NULL);

      g_object_set_data (G_OBJECT (button), "spec", (gpointer) spec);
      pw_signal_watch (button, "clicked", on_button_clicked, self);
      gtk_box_append (GTK_BOX (self->buttons), button);
    }
  gtk_box_append (GTK_BOX (self), self->buttons);
}

static void
pw_tile_view_class_init (PwTileViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tile");
}

static void
pw_tile_view_init (PwTileView *self)
{
}

static void
line_up (PwTileView *self, GtkBox *texts)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (texts), GTK_ORIENTATION_HORIZONTAL);
  g_object_set (self->title, "hexpand", TRUE, "xalign", 0.0, "wrap", FALSE, NULL);
  gtk_widget_remove_css_class (self->detail, "dim-label");
  gtk_widget_set_valign (self->mark, GTK_ALIGN_CENTER);
  gtk_box_append (texts, self->awards);
  gtk_box_append (texts, self->mark);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item, const Source *source)
{
  gboolean is_row = source->spec->style == PW_TILES_ROWS;
  PwTileView *self =
      g_object_new (PW_TYPE_TILE_VIEW, "orientation",
                    is_row ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *texts;

  self->source = *source;
  self->place = pw_widget_add_css_classes (g_object_new (GTK_TYPE_LABEL, "width-chars", 2, NULL),
                                           "heading numeric");
  self->picture = pw_widget_add_css_classes (g_object_new (PW_TYPE_THUMBNAIL, NULL), "picture");
  self->mark = pw_widget_add_css_classes (
      g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
      "mark");
  self->title = is_row ? pw_text_new ("name") : pw_label_new (NULL, "name");
  self->detail = is_row ? pw_text_new ("dim-label small") : pw_label_new (NULL, "dim-label small");
  self->awards = pw_awards_new (PW_NO_STARS, FALSE);
  texts = pw_column_new (NULL, self->title, self->detail, NULL);

  g_object_set (texts, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_halign (self->awards, GTK_ALIGN_CENTER);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->picture);
  gtk_box_append (GTK_BOX (self), self->place);
  gtk_box_append (GTK_BOX (self), overlay);
  gtk_box_append (GTK_BOX (self), texts);
  if (source->spec->style == PW_TILES_LEVELS)
    line_up (self, GTK_BOX (texts));
  else
    {
      gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->mark);
      gtk_box_append (GTK_BOX (self), self->awards);
    }
  if (source->spec->buttons != NULL)
    add_buttons (self);

  pw_signal_watch (source->page, "refreshed", fill, self);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  PwTileView *self = PW_TILE_VIEW (gtk_list_item_get_child (item));

  self->item = gtk_list_item_get_item (item);
  fill (self);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  PW_TILE_VIEW (gtk_list_item_get_child (item))->item = NULL;
}

static void
on_activate (GtkWidget *view, guint position, const Source *source)
{
  g_autoptr (GListModel) items = NULL;
  g_autoptr (GObject) item = NULL;

  g_object_get (view, "model", &items, NULL);
  item = g_list_model_get_item (items, position);
  call (source->spec->activate, source->page, item);
}

guint
pw_tiles_count_cards_across (gpointer page)
{
  static const int least_widths[] = {
    [PW_LAYOUT_NARROW] = 344, [PW_LAYOUT_TALL] = 464, [PW_LAYOUT_LOW] = 584, [PW_LAYOUT_WIDE] = 632
  };
  g_autoptr (PangoLayout) em = gtk_widget_create_pango_layout (page, "\u2003");
  int em_width;
  int count;

  pango_layout_get_pixel_size (em, &em_width, NULL);
  count =
      (int) (least_widths[pw_page_get_layout (page)] / (CARD_WIDTH_IN_EMS * MAX (em_width, 14)));
  return MAX (count, 2);
}

static void
count_columns (GtkGridView *view, PwPage *page)
{
  guint count = pw_tiles_count_cards_across (page);

  /* A chapter is short, so its pictures can be large wherever there is the height. */
  if (gtk_widget_has_css_class (GTK_WIDGET (view), "levels")
      && pw_page_get_layout (page) != PW_LAYOUT_LOW)
    count = MIN (count, LEVELS_ACROSS);
  g_object_set (view, "min-columns", count, "max-columns", count, NULL);
}

static GtkSizeRequestMode
get_height_for_width (GtkWidget *view)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkWidget *
pw_tiles_new (gpointer page, gpointer items, const PwTileSpec *spec, const char *name)
{
  static const char *const css_classes[] = { "tiles rows", "tiles cards", "tiles cards levels",
                                             "tiles days" };
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (items);
  Source *source = g_memdup2 (&(Source){ page, spec }, sizeof *source);
  GtkWidget *view;

  g_object_set_data_full (G_OBJECT (factory), "source", source, g_free);
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), source);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);

  if (spec->style == PW_TILES_ROWS)
    view = gtk_list_view_new (NULL, NULL);
  else
    view = g_object_new (GTK_TYPE_GRID_VIEW, "max-columns", DAYS_ACROSS, "min-columns", DAYS_ACROSS,
                         NULL);
  if (spec->style == PW_TILES_CARDS || spec->style == PW_TILES_LEVELS)
    pw_signal_watch (page, "refreshed", count_columns, view);
  g_object_set (view, "model", model, "factory", factory, "single-click-activate", TRUE, NULL);

  /* List and grid views can tell their height for a width, which a column needs, but do not say so.
   */
  gtk_widget_set_layout_manager (
      view, gtk_custom_layout_new (get_height_for_width, GTK_WIDGET_GET_CLASS (view)->measure,
                                   GTK_WIDGET_GET_CLASS (view)->size_allocate));
  g_signal_connect (view, "activate", G_CALLBACK (on_activate), source);
  if (name != NULL)
    pw_translation_bind (view, PW_ACCESSIBLE_LABEL, name);
  return pw_widget_add_css_classes (view, css_classes[spec->style]);
}

GtkWidget *
pw_tiles_scroll (GtkWidget *tiles)
{
  gtk_widget_add_css_class (tiles, "long");
  return pw_scroller_new (pw_clamp_new (tiles, PW_LIST_WIDTH));
}

static void
show_emptiness (GtkWidget *status,
                guint position,
                guint n_removed,
                guint n_added,
                GListModel *items)
{
  gtk_widget_set_visible (status, g_list_model_get_n_items (items) == 0);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (status),
                          g_list_model_get_n_items (items) > 0);
}

GtkWidget *
pw_tiles_scroll_or_tell (GtkWidget *tiles,
                         const char *icon,
                         const char *title,
                         const char *description)
{
  GListModel *items = G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (tiles)));
  GtkWidget *status = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", icon, "vexpand", TRUE, NULL);
  GtkWidget *both = pw_column_new (NULL, pw_tiles_scroll (tiles),
                                   pw_widget_add_css_classes (status, "compact"), NULL);

  pw_translation_bind (status, "title", title);
  pw_translation_bind (status, "description", description);
  pw_signal_watch (items, "items-changed", show_emptiness, status);
  show_emptiness (status, 0, 0, 0, items);
  return both;
}

void
pw_string_list_update (GtkStringList *list, GPtrArray *keys)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (list));
  guint new_end = keys->len;
  g_autofree const char **added = g_new0 (const char *, keys->len + 1);
  guint start = 0;

  while (start < MIN (old_end, new_end)
         && g_str_equal (gtk_string_list_get_string (list, start), keys->pdata[start]))
    start++;
  for (; start < MIN (old_end, new_end)
         && g_str_equal (gtk_string_list_get_string (list, old_end - 1), keys->pdata[new_end - 1]);
       old_end--)
    new_end--;

  for (guint i = start; i < new_end; i++)
    added[i - start] = keys->pdata[i];
  if (start < MAX (old_end, new_end))
    gtk_string_list_splice (list, start, old_end - start, added);
}
