/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-puzzle-tiles.h"

#include "model/pw-statistics.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

/* The featured ones, then grid by grid: the square boards as they are known, the others by size. */
static int
compare_boards (gconstpointer a, gconstpointer b)
{
  const PwBoard *one = *(const PwBoard *const *) a;
  const PwBoard *other = *(const PwBoard *const *) b;

  if (one->is_featured != other->is_featured)
    return other->is_featured - one->is_featured;
  if (one->grid != other->grid)
    return (int) one->grid - (int) other->grid;
  if (one->grid == PW_GRID_SQUARE || one->rules == PW_RULES_HOP)
    return one->index - other->index;
  return one->n_holes - other->n_holes;
}

GtkStringList *
pw_puzzle_tiles_list_boards (PwRules rules)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();
  GtkStringList *ids = gtk_string_list_new (NULL);

  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == rules)
      g_ptr_array_add (boards, (gpointer) pw_board_get (i));
  g_ptr_array_sort (boards, compare_boards);
  for (guint i = 0; i < boards->len; i++)
    gtk_string_list_append (ids, ((const PwBoard *) boards->pdata[i])->id);
  return ids;
}

GtkStringList *
pw_puzzle_tiles_list_chapters (const PwPack *pack)
{
  GtkStringList *ids = gtk_string_list_new (NULL);

  for (int i = 0; i < pack->n_chapters; i++)
    gtk_string_list_append (ids, pack->chapters[i].id);
  return ids;
}

GtkStringList *
pw_puzzle_tiles_list_levels (const PwChapter *chapter)
{
  GtkStringList *ids = gtk_string_list_new (NULL);

  for (int i = 0; i < chapter->n_levels; i++)
    gtk_string_list_append (ids, chapter->levels[i].id);
  return ids;
}

/* The puzzle as the player left it. */
static void
show_game (PwProfile *profile, const PwPuzzle *puzzle, PwTile *tile)
{
  const PwGameState *kept = pw_saved_games_find_own (pw_profile_get_games (profile), puzzle);

  tile->is_in_progress = kept != NULL && pw_game_state_is_in_progress (kept);
  tile->position = tile->is_in_progress ? pw_game_state_position (kept) : puzzle->start;
  if (tile->is_in_progress)
    tile->detail = g_strdup (_ ("in progress"));
}

static void
describe_board (PwPage *page, gpointer id, PwTile *tile)
{
  const PwBoard *board = pw_board_lookup (id);
  PwPuzzle puzzle = pw_app_model_suggest_start (pw_page_get_model (page), board);
  g_autoptr (GPtrArray) bests = pw_statistics_list_bests (pw_page_get_profile (page), board);
  const PwResult *best = bests->len > 0 ? bests->pdata[0] : NULL;

  tile->title = g_strdup (pw_wording_board (board));
  tile->is_passed = best != NULL && pw_puzzle_is_won (&best->puzzle, &best->score);
  show_game (pw_page_get_profile (page), &puzzle, tile);
  if (tile->is_in_progress)
    return;

  if (tile->is_passed)
    tile->detail = g_strdup (_ ("won"));
  else if (best != NULL)
    tile->detail = g_strdup_printf (ngettext ("best: %d peg", "best: %d pegs", best->score.left),
                                    best->score.left);
  else
    tile->detail =
        g_strdup_printf (ngettext ("%d hole", "%d holes", board->n_holes), board->n_holes);
}

static void
choose_board (PwPage *page, gpointer id)
{
  pw_app_model_choose_start (pw_page_get_model (page), pw_board_lookup (id));
}

const PwTileSpec pw_board_tiles = { PW_TILES_CARDS, describe_board, choose_board };

void
pw_puzzle_tiles_describe_challenge (PwProfile *profile, const PwLevel *challenge, PwTile *tile)
{
  PwResults *results = pw_profile_get_results (profile);
  PwPuzzle puzzle = pw_level_get_puzzle (challenge);

  tile->title = pw_wording_challenge (challenge);
  tile->goal = puzzle.goal.holes;
  tile->is_passed = pw_results_has_pass (results, &puzzle);
  tile->is_crowned = pw_results_has_crown (results, &puzzle, challenge->par);
  show_game (profile, &puzzle, tile);
  if (!tile->is_in_progress)
    tile->detail = pw_wording_challenge_par (challenge);
}

void
pw_puzzle_tiles_describe_level (PwProfile *profile, const PwLevel *level, PwTile *tile)
{
  PwLevelResults *results = pw_profile_get_level_results (profile);
  PwPuzzle puzzle = pw_level_get_puzzle (level);

  tile->goal = puzzle.goal.holes;
  tile->is_passed = pw_level_results_has_pass (results, level);
  tile->is_crowned = pw_level_results_has_crown (results, level);
  show_game (profile, &puzzle, tile);
}
