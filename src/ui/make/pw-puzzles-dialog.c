/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"
#include "model/pw-signals.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/make/pw-make-actions.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define PUZZLE_KEY "puzzle"
#define PICTURE_SIZE 60

/* Rows are made a screenful at a time, so that a long list opens as fast as a short one. */
#define ROWS_AT_A_TIME 12

#define PW_TYPE_PUZZLE_LIST (pw_puzzle_list_get_type ())
G_DECLARE_FINAL_TYPE (PwPuzzleList, pw_puzzle_list, PW, PUZZLE_LIST, GtkBox)

struct _PwPuzzleList
{
  GtkBox parent_instance;

  GtkWidget *empty_page;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkWidget *editor_button;

  PwAppModel *model;
  PwPuzzleStore *puzzle_store;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (PwPuzzleList, pw_puzzle_list, GTK_TYPE_BOX)

static void
attach_puzzle (gpointer object, const PwCustomPuzzle *puzzle)
{
  g_object_set_data_full (object, PUZZLE_KEY, g_memdup2 (puzzle, sizeof *puzzle), g_free);
}

/* A copy, since acting on it may close the dialog. */
static PwCustomPuzzle
get_puzzle (gpointer object)
{
  return *(PwCustomPuzzle *) g_object_get_data (object, PUZZLE_KEY);
}

static char *
name_puzzle (const PwCustomPuzzle *puzzle)
{
  return *puzzle->name != '\0' ? g_strdup (puzzle->name) : pw_wording_puzzle (&puzzle->puzzle);
}

static void
on_play (PwPuzzleList *self, GtkWidget *row)
{
  PwCustomPuzzle puzzle = get_puzzle (row);

  pw_app_model_play_custom (self->model, &puzzle);
}

static void
on_edit (PwPuzzleList *self, GtkWidget *button)
{
  PwPresenter *presenter = pw_presenter_for (self);
  PwCustomPuzzle puzzle = get_puzzle (button);

  if (pw_app_model_edit (self->model, &puzzle))
    pw_presenter_tell (presenter, _ ("Undo brings your earlier draft back."));
}

static void
on_share (PwPuzzleList *self, GtkWidget *button)
{
  PwCustomPuzzle puzzle = get_puzzle (button);

  pw_make_actions_share (pw_presenter_for (self), &puzzle);
}

static void
on_restore (PwPuzzleStore *puzzle_store, AdwToast *toast)
{
  PwCustomPuzzle puzzle = get_puzzle (toast);

  pw_puzzle_store_put (puzzle_store, &puzzle);
}

static void
on_remove (PwPuzzleList *self, GtkWidget *button)
{
  PwCustomPuzzle puzzle = get_puzzle (button);
  g_autofree char *name = name_puzzle (&puzzle);
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *text = g_strdup_printf (_ ("“%s” removed"), name);
  AdwToast *toast = pw_toast_new (text);

  g_object_set (toast, "button-label", _ ("Undo"), "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  attach_puzzle (toast, &puzzle);
  pw_signal_watch (toast, "button-clicked", on_restore, self->puzzle_store);
  pw_toast_show (GTK_WIDGET (self), toast);

  gtk_widget_grab_focus (self->editor_button);
  pw_puzzle_store_remove (self->puzzle_store, puzzle.id);
}

static GtkWidget *
new_buttons (PwPuzzleList *self, const PwCustomPuzzle *puzzle, const char *name)
{
  static const struct
  {
    const char *icon;
    const char *label;
    void (*on_clicked) (PwPuzzleList *self, GtkWidget *button);
  } buttons[] = {
    { "document-edit-symbolic", N_ ("Edit"), on_edit },
    { "edit-copy-symbolic", N_ ("Share"), on_share },
    { "user-trash-symbolic", N_ ("Remove"), on_remove },
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", buttons[i].icon, "has-frame",
                                        FALSE, "tooltip-text", _ (buttons[i].label), NULL);
      g_autofree char *label = g_strjoin (", ", _ (buttons[i].label), name, NULL);

      pw_widget_set_label (button, label);
      attach_puzzle (button, puzzle);
      pw_signal_watch (button, "clicked", buttons[i].on_clicked, self);
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

static GtkWidget *
new_row (PwPuzzleList *self, const PwCustomPuzzle *puzzle)
{
  int n_pegs = pw_position_count (&puzzle->puzzle.start);
  g_autofree char *name = name_puzzle (puzzle);
  g_autofree char *size = g_strdup_printf (ngettext ("%d peg", "%d pegs", n_pegs), n_pegs);
  AdwActionRow *row = pw_row_new (name, size);

  g_object_set (row, "activatable", TRUE, "title-lines", 2, NULL);
  adw_action_row_add_prefix (row,
                             pw_thumbnail_new (&puzzle->puzzle.start, PW_NO_HOLE, PICTURE_SIZE));
  adw_action_row_add_suffix (row, new_buttons (self, puzzle, name));
  attach_puzzle (row, puzzle);
  pw_signal_watch (row, "activated", on_play, self);
  return GTK_WIDGET (row);
}

/* Whether the row shows @puzzle or, if that is NULL, any kept puzzle as it is now. */
static gboolean
shows (PwPuzzleList *self, guint index, const PwCustomPuzzle *puzzle)
{
  PwCustomPuzzle shown = get_puzzle (gtk_list_box_get_row_at_index (self->list, (int) index));

  if (puzzle == NULL)
    puzzle = pw_puzzle_store_find (self->puzzle_store, shown.id);
  return puzzle != NULL && g_str_equal (puzzle->id, shown.id)
         && pw_custom_puzzle_is_like (puzzle, &shown);
}

/* Makes the rows match the store's first @n_wanted puzzles. Rows that are still true are not
 * touched, so the list keeps its place. */
static void
show_puzzles (PwPuzzleList *self, guint n_wanted)
{
  guint n_puzzles = pw_puzzle_store_count (self->puzzle_store);

  for (guint i = self->n_rows; i-- > 0;)
    if (!shows (self, i, NULL))
      {
        gtk_list_box_remove (self->list,
                             GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) i)));
        self->n_rows--;
      }

  for (guint i = 0; i < MIN (n_puzzles, MAX (n_wanted, self->n_rows)); i++)
    {
      const PwCustomPuzzle *puzzle = pw_puzzle_store_get (self->puzzle_store, i);

      if (i == self->n_rows || !shows (self, i, puzzle))
        {
          gtk_list_box_insert (self->list, new_row (self, puzzle), (int) i);
          self->n_rows++;
        }
    }

  gtk_widget_set_visible (self->empty_page, n_puzzles == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), n_puzzles > 0);
}

static void
refresh (PwPuzzleList *self)
{
  show_puzzles (self, MAX (self->n_rows, ROWS_AT_A_TIME));
}

static void
on_scrolled (PwPuzzleList *self, GtkAdjustment *scroll)
{
  double page = gtk_adjustment_get_page_size (scroll);

  if (gtk_adjustment_get_value (scroll) + 2 * page > gtk_adjustment_get_upper (scroll))
    show_puzzles (self, self->n_rows + ROWS_AT_A_TIME);
}

static void
pw_puzzle_list_class_init (PwPuzzleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/make/pw-puzzles-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PwPuzzleList, empty_page);
  gtk_widget_class_bind_template_child (widget_class, PwPuzzleList, scroller);
  gtk_widget_class_bind_template_child (widget_class, PwPuzzleList, list);
  gtk_widget_class_bind_template_child (widget_class, PwPuzzleList, editor_button);
}

static void
pw_puzzle_list_init (PwPuzzleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
build (gpointer model)
{
  PwPuzzleList *self = g_object_new (PW_TYPE_PUZZLE_LIST, NULL);

  self->model = model;
  self->puzzle_store = pw_profile_get_puzzle_store (pw_app_model_get_profile (model));
  pw_signal_watch (self->puzzle_store, "changed", refresh, self);
  pw_signal_watch (gtk_scrolled_window_get_vadjustment (self->scroller), "value-changed",
                   on_scrolled, self);
  refresh (self);
  return GTK_WIDGET (self);
}

const PwDialogSpec pw_puzzles_dialog = { N_ ("My Puzzles"), 480, 600, build };
