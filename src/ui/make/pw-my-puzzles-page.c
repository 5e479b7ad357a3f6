/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/make/pw-my-puzzles-page.h"

#include "ui/companion/pw-study-tile.h"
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

/* The other rows are lines to learn. */
static gboolean
is_puzzle (PwPage *page, gpointer id)
{
  return pw_puzzle_store_find (get_store (page), id) != NULL;
}

static gboolean
is_study (PwPage *page, gpointer id)
{
  return !is_puzzle (page, id);
}

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwCustomPuzzle *puzzle = pw_puzzle_store_find (get_store (page), id);
  int n_pegs;

  if (puzzle == NULL)
    {
      pw_study_tile_describe (page, id, tile);
      return;
    }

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
  g_autoptr (PwCustomPuzzle) puzzle = is_puzzle (page, id) ? copy_puzzle (page, id) : NULL;

  if (puzzle != NULL)
    pw_app_model_play_custom (pw_page_get_model (page), puzzle);
  else
    pw_study_tile_learn (page, id);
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
  pw_puzzle_store_remove (get_store (page), puzzle->id);
}

static void
remove_row (PwPage *page, gpointer id)
{
  gtk_widget_grab_focus (PW_MY_PUZZLES_PAGE (page)->new_button);
  (is_puzzle (page, id) ? remove_puzzle : pw_study_tile_remove) (page, id);
}

static void
pw_my_puzzles_page_refresh (PwPage *page)
{
  g_autoptr (GPtrArray) studies =
      pw_studies_list (pw_profile_get_studies (pw_page_get_profile (page)));
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < studies->len; i++)
    g_ptr_array_add (ids, pw_study_get_id (studies->pdata[i]));
  for (guint i = 0; i < pw_puzzle_store_count (get_store (page)); i++)
    g_ptr_array_add (ids, g_strdup (pw_puzzle_store_get (get_store (page), i)->id));
  pw_string_list_update (PW_MY_PUZZLES_PAGE (page)->ids, ids);
}

static void
pw_my_puzzles_page_build (PwPage *page)
{
  static const PwTileButton buttons[] = {
    { "document-edit-symbolic", N_ ("Edit"), edit, is_puzzle },
    { "edit-copy-symbolic", N_ ("Share"), share, is_puzzle },
    { "view-reveal-symbolic", N_ ("Follow Step by Step"), pw_study_tile_follow, is_study },
    { "user-trash-symbolic", N_ ("Remove"), remove_row },
    { NULL },
  };
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, play, buttons };
  PwMyPuzzlesPage *self = PW_MY_PUZZLES_PAGE (page);
  GtkWidget *tiles =
      pw_tiles_new (page, self->ids = gtk_string_list_new (NULL), &spec, N_ ("My Puzzles"));

  self->new_button = pw_widget_add_css_classes (pw_button_new (N_ ("New Puzzle"), "win.new-puzzle"),
                                                "suggested-action");
  pw_translation_bind (page, "title", N_ ("My Puzzles"));
  pw_page_set_body (
      page,
      pw_tiles_scroll_or_tell (
          tiles, "document-edit-symbolic", N_ ("No Puzzles Yet"),
          N_ ("Puzzles that you keep in the editor appear here, and so do solutions that you learn")));
  pw_page_add_footer (page,
                      pw_compat_wrap_box_new (pw_button_new (N_ ("Open the Editor"), "win.editor"),
                                              self->new_button));
  pw_page_set_first_focus (page, tiles);
  pw_page_refresh_on (page, get_store (page), "changed");
  pw_page_refresh_on (page, pw_profile_get_studies (pw_page_get_profile (page)), "changed");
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
