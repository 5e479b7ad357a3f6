/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-saved-game.h"

#include "core/share/pw-code.h"

#include <string.h>

/* In version 1's field "assisted". */
#define ONLY_EXPLAINED 2

PwSavedGame
pw_saved_game_new (const PwPuzzle *puzzle)
{
  return (PwSavedGame){ .game = pw_game_state_new (puzzle) };
}

PwSavedGame
pw_saved_game_restarted (const PwSavedGame *self)
{
  PwSavedGame fresh = { pw_game_state_restarted (&self->game), self->has_rival, self->rival };

  g_strlcpy (fresh.title, self->title, sizeof fresh.title);
  return fresh;
}

PwSavedGame *
pw_saved_game_copy (const PwSavedGame *self)
{
  pw_board_ref (self->game.puzzle.start.board);
  return g_memdup2 (self, sizeof *self);
}

void
pw_saved_game_free (PwSavedGame *self)
{
  pw_puzzle_clear (&self->game.puzzle);
  g_free (self);
}

char *
pw_saved_game_get_key (const PwSavedGame *self)
{
  g_autofree char *code = NULL;

  if (!self->has_rival)
    return pw_puzzle_get_game_key (&self->game.puzzle);

  code =
      pw_code_encode (&(PwSharedRun){ self->game.puzzle, self->rival.run, self->rival.assisted });
  return g_strconcat ("race ", code, NULL);
}

char *
pw_saved_game_get_id (const PwSavedGame *self)
{
  g_autofree char *key = pw_saved_game_get_key (self);

  return g_strdup_printf ("%s#%" G_GINT64_MODIFIER "x", key, self->serial);
}

PwRecord *
pw_saved_game_write (const PwSavedGame *self, const PwRecord *base)
{
  const PwGameState *game = &self->game;
  g_autofree char *id = pw_saved_game_get_id (self);
  PwRecord *record = pw_record_new ("game", id, base);

  pw_record_set_puzzle (record, &game->puzzle);
  pw_record_set_goal (record, game->goal, game->puzzle.start.board);
  pw_record_set_jumps (record, "jumps", &game->run);
  pw_record_set_number (record, "played", game->n_played);
  pw_record_set_number (record, "undos", game->undos_used);
  pw_record_set_number (record, "assisted", game->assisted);
  pw_record_set_number (record, "reviewed", game->was_explained);
  pw_record_set_number (record, "practice", game->practice);
  pw_record_set (record, "title", self->title);
  pw_record_set_number (record, "try", self->try_number);
  pw_record_set_number (record, "begun", self->begun_on);
  pw_record_set_number (record, "ended", self->ended_on);
  pw_record_set_number (record, "discarded", self->is_discarded);

  pw_record_set_number (record, "race", self->has_rival);
  if (self->has_rival)
    {
      pw_record_set_jumps (record, "rival-jumps", &self->rival.run);
      pw_record_set_number (record, "rival-assisted", self->rival.assisted);
      pw_record_set (record, "rival-name", self->rival.name);
      pw_record_set_number (record, "rival-own", self->rival.is_own_best);
    }
  return record;
}

/* The fields that every version has. */
static gboolean
read_play (PwSavedGame *self, PwRecord *record)
{
  PwGameState *game = &self->game;

  pw_record_read_text (record, "title", self->title, sizeof self->title);
  return pw_record_read_puzzle (record, &game->puzzle)
         && pw_record_read_run (record, "jumps", &game->puzzle, &game->run)
         && pw_record_read_int (record, "played", 0, game->run.n_jumps, &game->n_played)
         && pw_record_read_int (record, "undos", 0, PW_UNDO_LIMIT, &game->undos_used)
         && pw_record_read_flag (record, "practice", &game->practice)
         && pw_record_read_day (record, "begun", &self->begun_on);
}

static gboolean
read_rival (PwSavedGame *self, const PwRecord *record)
{
  pw_record_read_text (record, "rival-name", self->rival.name, sizeof self->rival.name);
  return pw_record_read_run (record, "rival-jumps", &self->game.puzzle, &self->rival.run)
         && pw_record_read_flag (record, "rival-assisted", &self->rival.assisted);
}

/* Release 1.0 told the player's own best only by its name, in one of its two languages. */
static gboolean
read_own_best (PwRival *rival, const PwRecord *record)
{
  if (!pw_record_read_flag (record, "rival-own", &rival->is_own_best))
    return FALSE;

  rival->is_own_best |=
      g_str_equal (rival->name, "Your Best") || g_str_equal (rival->name, "Rekorunuz");
  if (rival->is_own_best)
    *rival->name = '\0';
  return TRUE;
}

static gboolean
read_serial (PwSavedGame *self, const PwRecord *record)
{
  const char *mark = strrchr (record->key, '#');
  g_autofree char *id = NULL;

  self->serial = mark != NULL ? g_ascii_strtoull (mark + 1, NULL, 16) : 0;
  id = pw_saved_game_get_id (self);
  return self->serial != 0 && g_str_equal (id, pw_record_get_id (record));
}

gboolean
pw_saved_game_read (PwSavedGame *self, PwRecord *record)
{
  PwGameState *game = &self->game;

  *self = (PwSavedGame){ .stamp = record->stamp };
  return read_play (self, record) && pw_puzzle_is_playable (&game->puzzle)
         && pw_goal_read (pw_record_get (record, "goal"), game->puzzle.start.board, &game->goal,
                          NULL)
         && pw_goal_get_pattern (game->goal) == pw_goal_get_pattern (game->puzzle.goal)
         && pw_record_read_flag (record, "assisted", &game->assisted)
         && pw_record_read_flag (record, "reviewed", &game->was_explained)
         && pw_record_read_int (record, "try", 0, G_MAXINT, &self->try_number)
         && pw_record_read_day (record, "ended", &self->ended_on)
         && pw_record_read_flag (record, "discarded", &self->is_discarded)
         && pw_record_read_flag (record, "race", &self->has_rival)
         && (!self->has_rival
             || (read_rival (self, record) && read_own_best (&self->rival, record)))
         && read_serial (self, record);
}

/* Version 1 did not say who chose a target. The solver only ever settles on the start hole. */
static gboolean
read_target_of_version_1 (PwGameState *game, const PwRecord *old)
{
  const char *target = pw_record_get (old, "target");
  gboolean is_settled;

  if (!pw_record_read_flag (old, "settled", &is_settled))
    return FALSE;
  if (g_str_equal (target, "-"))
    {
      game->goal.kind = is_settled ? PW_GOAL_ANY_HOLE : PW_GOAL_USUAL;
      return TRUE;
    }
  if (!pw_goal_read (target, game->puzzle.start.board, &game->goal, NULL))
    return FALSE;

  if (game->goal.holes != pw_holes_of (pw_position_vacancy (&game->puzzle.start)))
    game->puzzle.goal = game->goal;
  return TRUE;
}

gboolean
pw_saved_game_read_version_1 (PwSavedGame *self, GStrv line)
{
  g_autoptr (PwRecord) game = pw_record_new_from_places (
      line, "game", "puzzle jumps played undos target settled assisted practice daily begun title");
  g_autoptr (PwRecord) rival =
      pw_record_new_from_places (line, "rival", "puzzle rival-jumps rival-assisted rival-name");
  PwSavedGame read = { 0 };
  PwPuzzle raced;
  int help;

  if (game != NULL && read_play (&read, game) && pw_board_is_listed (read.game.puzzle.start.board)
      && read_target_of_version_1 (&read.game, game)
      && pw_record_read_int (game, "assisted", FALSE, ONLY_EXPLAINED, &help))
    {
      read.game.assisted = help == TRUE;
      read.game.was_explained = help == ONLY_EXPLAINED;
      read.ended_on = pw_game_state_score (&read.game).over ? read.begun_on : 0;
      *self = read;
      return TRUE;
    }

  self->has_rival = rival != NULL && pw_record_read_puzzle (rival, &raced)
                    && pw_position_equal (&raced.start, &self->game.puzzle.start)
                    && read_rival (self, rival);
  return self->has_rival;
}
