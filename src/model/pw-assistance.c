/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-assistance.h"

static int
get_day (PwProfile *profile)
{
  return pw_today_get_day (pw_profile_get_today (profile));
}

static gboolean
are_alike (const PwPosition *one, const PwPosition *other)
{
  if (one->board != other->board || pw_position_count (one) != pw_position_count (other))
    return FALSE;

  for (int symmetry = 0; symmetry < one->board->n_symmetries; symmetry++)
    {
      PwPosition image = pw_position_transform (one, symmetry);

      if (pw_position_equal (&image, other))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_todays_board (PwProfile *profile, const PwPuzzle *puzzle)
{
  PwPuzzle daily = pw_puzzle_new_daily (get_day (profile));

  return get_day (profile) > 0 && are_alike (&puzzle->start, &daily.start);
}

static void
stick (PwProfile *profile, const PwPuzzle *puzzle)
{
  if (is_todays_board (profile, puzzle))
    pw_tries_mark_helped (pw_profile_get_tries (profile), get_day (profile));
}

static gboolean
passes_through (const PwRun *run, int first, const PwPosition *position)
{
  PwPosition here = pw_run_position_after (run, first);

  for (int i = first; i < run->n_jumps && !are_alike (&here, position); i++)
    pw_rules_apply (&here, run->jumps[i], NULL);
  return are_alike (&here, position);
}

/* A review also tells about a game that has gone on since its jumps were copied. */
static gboolean
tells_about (const PwRun *shown, const PwGameState *game)
{
  PwPosition position;
  PwPosition end;

  if (shown->start.board != game->puzzle.start.board || !pw_game_state_is_in_progress (game))
    return FALSE;

  position = pw_game_state_position (game);
  end = pw_run_end (shown);
  return passes_through (shown, 0, &position)
         || (shown->n_jumps > 0 && passes_through (&game->run, 1, &end));
}

/* Each position of @shown was judged. @spared may be NULL. */
static void
mark_games (PwProfile *profile, const PwRun *shown, const PwSavedGame *spared)
{
  PwSavedGames *games = pw_profile_get_games (profile);
  g_autoptr (GPtrArray) all = pw_saved_games_list (games);
  g_autoptr (GArray) helped = g_array_new (FALSE, FALSE, sizeof (PwSavedGame));

  for (guint i = 0; i < all->len; i++)
    {
      const PwSavedGame *game = all->pdata[i];

      if ((spared == NULL || game->serial != spared->serial) && tells_about (shown, &game->game))
        g_array_append_vals (helped, game, 1);
    }

  for (guint i = helped->len; i-- > 0;)
    {
      PwSavedGame *game = &g_array_index (helped, PwSavedGame, i);

      stick (profile, &game->game.puzzle);
      if (!game->game.assisted)
        {
          game->game.assisted = TRUE;
          pw_saved_games_put (games, game);
        }
    }
}

void
pw_assistance_note_help (PwProfile *profile, const PwSavedGame *game, const PwPosition *position)
{
  pw_today_refresh (pw_profile_get_today (profile));
  stick (profile, &game->game.puzzle);
  mark_games (profile, &(PwRun){ *position }, game);
}

void
pw_assistance_note_verdict (PwProfile *profile, const PwPosition *position)
{
  mark_games (profile, &(PwRun){ *position }, NULL);
}

void
pw_assistance_note_review (PwProfile *profile, PwReview *review)
{
  const PwGameState *shown = pw_game_get_state (pw_review_get_game (review));
  PwScore score = pw_puzzle_score (&shown->puzzle, &shown->run);
  PwPuzzle daily = pw_puzzle_new_daily (get_day (profile));
  gboolean has_finished = pw_results_get_best (pw_profile_get_results (profile), &daily) != NULL;
  PwReviewKind kind = pw_review_get_kind (review);

  if (kind == PW_REVIEW_OWN_GAME)
    return;

  if (kind == PW_REVIEW_SOLUTION || !has_finished || (kind == PW_REVIEW_NOTATION && !score.over))
    stick (profile, &shown->puzzle);

  /* A run that is only watched gets no verdict, but a win shows winning jumps. */
  if (kind != PW_REVIEW_WATCH || pw_puzzle_is_won (&shown->puzzle, &score))
    mark_games (profile, &shown->run, NULL);
}

gboolean
pw_assistance_sticks (PwProfile *profile, const PwPuzzle *puzzle)
{
  return is_todays_board (profile, puzzle)
         && pw_tries_was_helped (pw_profile_get_tries (profile), get_day (profile));
}
