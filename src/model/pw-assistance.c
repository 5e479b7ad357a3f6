/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-assistance.h"

#include "model/pw-signals.h"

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
passes_through (const PwRun *run, const PwPosition *position)
{
  PwPosition here = run->start;

  for (int i = 0; i < run->n_jumps && !are_alike (&here, position); i++)
    pw_rules_apply (&here, run->jumps[i], NULL);
  return are_alike (&here, position);
}

/* Whether @shown is the game's own jumps, as they were at a point that its undos still reach. */
static gboolean
is_copy_of (const PwRun *shown, const PwGameState *game)
{
  int earliest =
      game->puzzle.level != NULL ? 0 : game->n_played - (PW_UNDO_LIMIT - game->undos_used);
  PwRun own = game->run;

  own.n_jumps = MIN (own.n_jumps, shown->n_jumps);
  return shown->n_jumps >= MAX (earliest, 1) && pw_run_equal (&own, shown);
}

static gboolean
tells_about (const PwRun *shown, const PwGameState *game)
{
  PwPosition position;

  if (shown->start.board != game->puzzle.start.board)
    return FALSE;

  position = pw_game_state_position (game);
  return is_copy_of (shown, game)
         || (pw_game_state_is_in_progress (game) && passes_through (shown, &position));
}

/* A finished game keeps its result, and becomes assisted only if it is taken up again. */
static void
mark_game (PwProfile *profile, PwSavedGame *game)
{
  gboolean is_over = pw_game_state_score (&game->game).over;
  gboolean *mark = is_over ? &game->game.was_explained : &game->game.assisted;

  if (!is_over && !game->is_discarded)
    stick (profile, &game->game.puzzle);
  if (!*mark)
    {
      *mark = TRUE;
      pw_saved_games_put (pw_profile_get_games (profile), game);
    }
}

/* Each position of @shown was judged. The game with the serial @spared is left as it is. */
static void
mark_games (PwProfile *profile, const PwRun *shown, guint64 spared)
{
  g_autoptr (GPtrArray) all = pw_saved_games_list (pw_profile_get_games (profile));
  g_autoptr (GArray) helped = g_array_new (FALSE, FALSE, sizeof (PwSavedGame));

  for (guint i = 0; i < all->len; i++)
    {
      const PwSavedGame *game = all->pdata[i];

      if (game->serial != spared && tells_about (shown, &game->game))
        g_array_append_vals (helped, game, 1);
    }

  for (guint i = helped->len; i-- > 0;)
    mark_game (profile, &g_array_index (helped, PwSavedGame, i));
}

void
pw_assistance_note_help (PwProfile *profile, const PwSavedGame *game, const PwPosition *position)
{
  /* Copies, since a day that turns may put its board in the place of this one. */
  PwPuzzle puzzle = game->game.puzzle;
  PwRun shown = { *position };
  guint64 serial = game->serial;

  pw_today_refresh (pw_profile_get_today (profile));
  stick (profile, &puzzle);
  mark_games (profile, &shown, serial);
}

void
pw_assistance_note_verdict (PwProfile *profile, const PwPosition *position)
{
  mark_games (profile, &(PwRun){ *position }, 0);
}

void
pw_assistance_note_answer (PwProfile *profile, PwRealBoard *real_board)
{
  const PwRealBoardAnswer *answer = pw_real_board_get_answer (real_board);

  if (pw_real_board_shows_rescue (real_board))
    mark_games (profile, &answer->rescue.back, 0);
  else if (answer->stage != PW_REAL_BOARD_UNKNOWN)
    pw_assistance_note_verdict (profile, pw_real_board_get_position (real_board));
}

void
pw_assistance_note_line (PwProfile *profile, const PwPuzzle *puzzle, const PwRun *run)
{
  if (pw_assistance_is_spoiler (profile, puzzle))
    stick (profile, puzzle);
  mark_games (profile, run, 0);
}

static void
note_solution (PwProfile *profile, PwReview *review)
{
  if (pw_review_get_diagnosis (review) != NULL)
    mark_games (profile, &pw_game_get_state (pw_review_get_game (review))->run, 0);
}

/* A try is judged, and an ending is known to lose. */
static void
note_detour (PwProfile *profile, PwReview *review)
{
  PwGame *detour = pw_review_get_shown_game (review);

  if (detour != pw_review_get_game (review))
    mark_games (profile, &pw_game_get_state (detour)->run, 0);
}

void
pw_assistance_note_review (PwProfile *profile, PwReview *review)
{
  const PwGameState *shown = pw_game_get_state (pw_review_get_game (review));
  PwScore score = pw_puzzle_score (&shown->puzzle, &shown->run);
  PwReviewKind kind = pw_review_get_kind (review);

  if (kind == PW_REVIEW_OWN_GAME)
    return;

  if (kind == PW_REVIEW_SOLUTION || pw_assistance_is_spoiler (profile, &shown->puzzle)
      || (kind == PW_REVIEW_NOTATION && !score.over))
    stick (profile, &shown->puzzle);

  if (kind == PW_REVIEW_NOTATION)
    pw_signal_watch (review, "changed", note_detour, profile);

  /* A run that is only watched gets no verdict, but a win shows winning jumps. */
  if (kind == PW_REVIEW_SOLUTION)
    pw_signal_watch (review, "changed", note_solution, profile);
  else if (kind != PW_REVIEW_WATCH || pw_puzzle_is_won (&shown->puzzle, &score))
    mark_games (profile, &shown->run, 0);
}

gboolean
pw_assistance_sticks (PwProfile *profile, const PwPuzzle *puzzle)
{
  return is_todays_board (profile, puzzle)
         && pw_tries_was_helped (pw_profile_get_tries (profile), get_day (profile));
}

/* The streak also knows of a game of the board that was not opened as the daily. */
gboolean
pw_assistance_is_spoiler (PwProfile *profile, const PwPuzzle *puzzle)
{
  PwPuzzle daily = pw_puzzle_new_daily (get_day (profile));

  return is_todays_board (profile, puzzle)
         && pw_results_get_best (pw_profile_get_results (profile), &daily) == NULL
         && !pw_streak_has_day (pw_profile_get_streak (profile), get_day (profile));
}
