/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-saved-game.h"

#include "core/hop/pw-bank.h"
#include "model/store/pw-store-fields.h"
#include "model/store/pw-store-format.h"

/* In the field that is otherwise the flag for "assisted". */
#define ONLY_EXPLAINED 2

PwSavedGame
pw_saved_game_new (const PwPosition *start)
{
  return (PwSavedGame){ .game = pw_game_state_new (start) };
}

PwSavedGame
pw_saved_game_new_daily (int daily)
{
  PwDaily board = pw_bank_get (daily);
  PwSavedGame saved = pw_saved_game_new (&board.solution.start);

  saved.game.daily = daily;
  return saved;
}

static GStrv
write_game (const PwSavedGame *self)
{
  const PwGameState *game = &self->game;
  g_autoptr (GStrvBuilder) fields = g_strv_builder_new ();

  g_strv_builder_add (fields, "game");
  pw_fields_add_run (fields, &game->run);
  pw_fields_add_int (fields, game->n_played);
  pw_fields_add_int (fields, game->undos_used);
  pw_fields_add_hole (fields, game->run.start.board, game->target);
  pw_fields_add_int (fields, game->target_is_settled);
  pw_fields_add_int (fields,
                     game->was_explained && !game->assisted ? ONLY_EXPLAINED : game->assisted);
  pw_fields_add_int (fields, game->practice);
  pw_fields_add_int (fields, game->daily);
  pw_fields_add_int (fields, game->begun_on);
  g_strv_builder_add (fields, self->title);
  return g_strv_builder_end (fields);
}

static gboolean
read_game (PwSavedGame *self, GStrv fields)
{
  PwSavedGame saved = { 0 };
  PwGameState *game = &saved.game;
  int help;

  if (!pw_fields_read_run (fields[1], fields[2], &game->run)
      || !pw_fields_read_int (fields[3], 0, game->run.n_jumps, &game->n_played)
      || !pw_fields_read_int (fields[4], 0, PW_UNDO_LIMIT, &game->undos_used)
      || !pw_fields_read_hole (fields[5], game->run.start.board, &game->target)
      || !pw_fields_read_int (fields[6], FALSE, TRUE, &game->target_is_settled)
      || !pw_fields_read_int (fields[7], FALSE, ONLY_EXPLAINED, &help)
      || !pw_fields_read_int (fields[8], FALSE, TRUE, &game->practice)
      || !pw_fields_read_daily (fields[9], &game->run.start, &game->daily)
      || !pw_fields_read_day (fields[10], &game->begun_on)
      || (pw_position_is_hop (&game->run.start) && game->target != PW_NO_HOLE))
    return FALSE;

  game->assisted = help == TRUE;
  game->was_explained = help == ONLY_EXPLAINED;
  pw_fields_read_text (fields[11], saved.title, sizeof saved.title);
  *self = saved;
  return TRUE;
}

static GStrv
write_rival (const PwRival *rival)
{
  g_autoptr (GStrvBuilder) fields = g_strv_builder_new ();

  g_strv_builder_add (fields, "rival");
  pw_fields_add_run (fields, &rival->run);
  pw_fields_add_int (fields, rival->assisted);
  g_strv_builder_add (fields, rival->name);
  return g_strv_builder_end (fields);
}

static gboolean
read_rival (PwSavedGame *self, GStrv fields)
{
  PwRival rival;

  if (!pw_fields_read_run (fields[1], fields[2], &rival.run)
      || !pw_position_equal (&rival.run.start, &self->game.run.start)
      || !pw_fields_read_int (fields[3], FALSE, TRUE, &rival.assisted))
    return FALSE;

  pw_fields_read_text (fields[4], rival.name, sizeof rival.name);
  self->rival = rival;
  self->has_rival = TRUE;
  return TRUE;
}

GPtrArray *
pw_saved_game_write (const PwSavedGame *self)
{
  GPtrArray *records = pw_store_records_new ();

  g_ptr_array_add (records, write_game (self));
  if (self->has_rival)
    g_ptr_array_add (records, write_rival (&self->rival));
  return records;
}

gboolean
pw_saved_game_read (gpointer self, GStrv fields)
{
  if (pw_fields_are (fields, "game", 12))
    return read_game (self, fields);
  return pw_fields_are (fields, "rival", 5) && read_rival (self, fields);
}
