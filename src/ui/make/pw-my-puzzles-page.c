/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/make/pw-my-puzzles-page.h"

#include "ui/compat/pw-containers.h"
#include "ui/make/pw-make-actions.h"
#include "ui/pw-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwMyPuzzlesPage
{
  PwPage parent_instance;

  GtkStringList *ids;
  GtkWidget *new_button;
};

G_DEFINE_FINAL_TYPE (PwMyPuzzlesPage, pw_my_puzzles_page, PW_TYPE_PAGE)

static PwPuzzleStore *
get_store (PwPage *page)
{
  return pw_profile_get_puzzle_store (pw_page_get_profile (page));
}

/* A copy, since acting on it may change the store. */
static PwCustomPuzzle *
copy_puzzle (PwPage *page, const char *id)
{
  return pw_custom_puzzle_copy (pw_puzzle_store_find (get_store (page), id));
}

static char *
name_puzzle (const PwCustomPuzzle *puzzle)
{
  return *puzzle->name != '\0' ? g_strdup (puzzle->name) : pw_wording_puzzle (&puzzle->puzzle);
}

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwCustomPuzzle *puzzle = pw_puzzle_store_find (get_store (page), id);
  int n_pegs;

  if (puzzle == NULL)
    return;

  n_pegs = pw_position_count (&puzzle->puzzle.start);
  tile->title = name_puzzle (puzzle);
  tile->detail = g_strdup_printf (ngettext ("%d peg", "%d pegs", n_pegs), n_pegs);
  tile->position = puzzle->puzzle.start;
  tile->goal = puzzle->puzzle.goal.holes;
  tile->is_passed =
      pw_results_has_pass (pw_profile_get_results (pw_page_get_profile (page)), &puzzle->puzzle);
}

static void
play (PwPage *page, gpointer id)
{
  g_autoptr (PwCustomPuzzle) puzzle = copy_puzzle (page, id);

  pw_app_model_play_custom (pw_page_get_model (page), puzzle);
}

static void
edit (PwPage *page, gpointer id)
{
  g_autoptr (PwCustomPuzzle) puzzle = copy_puzzle (page, id);

  if (pw_app_model_edit (pw_page_get_model (page), puzzle))
    pw_presenter_tell (pw_presenter_for (page), _ ("Undo brings your earlier draft back."));
}

static void
share (PwPage *page, gpointer id)
{
  pw_make_actions_share (pw_presenter_for (page), pw_puzzle_store_find (get_store (page), id));
}

static void
remove_puzzle (PwPage *page, gpointer id)
{
  g_autoptr (PwCustomPuzzle) puzzle = copy_puzzle (page, id);
  g_autofree char *name = name_puzzle (puzzle);
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *text = g_strdup_printf (_ ("“%s” removed"), name);

  pw_presenter_offer_undo (pw_presenter_for (page), text, G_CALLBACK (pw_puzzle_store_put),
                           get_store (page), pw_custom_puzzle_copy (puzzle),
                           (GDestroyNotify) pw_custom_puzzle_free);
  gtk_widget_grab_focus (PW_MY_PUZZLES_PAGE (page)->new_button);
  pw_puzzle_store_remove (get_store (page), puzzle->id);
}

static void
pw_my_puzzles_page_refresh (PwPage *page)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < pw_puzzle_store_count (get_store (page)); i++)
    g_ptr_array_add (ids, (gpointer) pw_puzzle_store_get (get_store (page), i)->id);
  pw_string_list_update (PW_MY_PUZZLES_PAGE (page)->ids, ids);
}

static void
pw_my_puzzles_page_build (PwPage *page)
{
  static const PwTileButton buttons[] = {
    { "document-edit-symbolic", N_ ("Edit"), edit },
    { "edit-copy-symbolic", N_ ("Share"), share },
    { "user-trash-symbolic", N_ ("Remove"), remove_puzzle },
    { NULL },
  };
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, play, buttons };
  PwMyPuzzlesPage *self = PW_MY_PUZZLES_PAGE (page);
  GtkWidget *tiles =
      pw_tiles_new (page, self->ids = gtk_string_list_new (NULL), &spec, N_ ("My Puzzles"));

  self->new_button = pw_widget_add_css_classes (pw_button_new (N_ ("New Puzzle"), "win.new-puzzle"),
                                                "suggested-action");
  pw_translation_bind (page, "title", N_ ("My Puzzles"));
  pw_page_set_body (page, pw_tiles_scroll_or_tell (
                              tiles, "document-edit-symbolic", N_ ("No Puzzles Yet"),
                              N_ ("Puzzles that you make and keep in the editor appear here")));
  pw_page_add_footer (page,
                      pw_compat_wrap_box_new (pw_button_new (N_ ("Open the Editor"), "win.editor"),
                                              self->new_button));
  pw_page_set_first_focus (page, tiles);
  pw_page_refresh_on (page, get_store (page), "changed");
}

static void
pw_my_puzzles_page_class_init (PwMyPuzzlesPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_my_puzzles_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_my_puzzles_page_refresh;
}

static void
pw_my_puzzles_page_init (PwMyPuzzlesPage *self)
{
}
