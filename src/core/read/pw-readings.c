/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-readings.h"

#include <string.h>

static void
clear_reading (gpointer reading)
{
  pw_puzzle_clear (&((PwReading *) reading)->puzzle);
}

PwReadings *
pw_readings_new (void)
{
  PwReadings *self = g_atomic_rc_box_new0 (PwReadings);

  self->all = g_array_new (FALSE, FALSE, sizeof (PwReading));
  g_array_set_clear_func (self->all, clear_reading);
  return self;
}

PwReadings *
pw_readings_ref (PwReadings *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_readings (gpointer data)
{
  PwReadings *self = data;

  g_array_unref (self->all);
  pw_board_unref (self->error_board);
  g_clear_error (&self->puzzle_error);
}

void
pw_readings_unref (PwReadings *self)
{
  g_atomic_rc_box_release_full (self, clear_readings);
}

/* Positions are never folded, since each stands as it was drawn. */
static gboolean
are_alike (const PwReading *one, const PwReading *other)
{
  const PwBoard *board = one->run.start.board;

  if (board != other->run.start.board || one->run.n_jumps != other->run.n_jumps)
    return FALSE;

  for (int symmetry = 0; symmetry < (one->run.n_jumps > 0 ? board->n_symmetries : 1); symmetry++)
    {
      PwRun image = pw_run_transform (&one->run, symmetry);

      if (pw_run_equal (&image, &other->run))
        return TRUE;
    }
  return FALSE;
}

static gboolean
beats (const PwReading *one, const PwReading *other)
{
  const PwBoard *board = one->run.start.board;
  const PwBoard *rival = other->run.start.board;

  if (one->merits != other->merits)
    return one->merits > other->merits;
  if (board->n_holes != rival->n_holes)
    return board->n_holes < rival->n_holes;
  return board->n_jumps < rival->n_jumps;
}

void
pw_readings_add (PwReadings *self, const PwReading *reading)
{
  guint place = 0;

  for (guint i = 0; i < self->all->len; i++)
    if (are_alike (pw_readings_get (self, i), reading))
      {
        if (!beats (reading, pw_readings_get (self, i)))
          return;
        g_array_remove_index (self->all, i);
        break;
      }

  while (place < self->all->len && !beats (reading, pw_readings_get (self, place)))
    place++;
  pw_board_ref (reading->puzzle.start.board);
  g_array_insert_vals (self->all, place, reading, 1);
  if (self->all->len > PW_MAX_READINGS)
    g_array_remove_index (self->all, PW_MAX_READINGS);
}

/* Every game of Think & Jump is one of Hexagon 37 too, and that raises no doubt. */
static gboolean
only_adds_lines (const PwReading *rival, const PwReading *best)
{
  const PwRun *one = &rival->run;
  const PwRun *other = &best->run;

  if (one->n_jumps == 0 || one->n_jumps != other->n_jumps || one->start.pegs != other->start.pegs
      || memcmp (one->start.board->shape.rows, other->start.board->shape.rows,
                 sizeof one->start.board->shape.rows)
             != 0)
    return FALSE;

  for (int i = 0; i < one->n_jumps; i++)
    if (one->jumps[i].from != other->jumps[i].from || one->jumps[i].to != other->jumps[i].to)
      return FALSE;
  return TRUE;
}

static gboolean
is_played_out (const PwReading *self)
{
  return self->run.n_jumps > 0 && pw_puzzle_score (&self->puzzle, &self->run).over;
}

/* A finished game also fits larger boards, where it would stop halfway for no reason. */
static gboolean
raises_doubt (const PwReading *rival, const PwReading *best)
{
  return !only_adds_lines (rival, best) && (is_played_out (rival) || !is_played_out (best));
}

void
pw_readings_settle (PwReadings *self)
{
  gboolean is_in_doubt = FALSE;
  guint n_equal = MIN (self->all->len, 1);

  for (; n_equal < self->all->len
         && pw_readings_get (self, n_equal)->merits == pw_readings_get (self, 0)->merits;
       n_equal++)
    is_in_doubt |= raises_doubt (pw_readings_get (self, n_equal), pw_readings_get (self, 0));
  self->n_likely = is_in_doubt ? n_equal : MIN (n_equal, 1);
}

gboolean
pw_reading_is_inferred (const PwReading *self)
{
  return self->source != PW_START_SPELT
         || (self->naming != NULL && self->naming != pw_naming_get (0));
}

char *
pw_reading_describe_notation (const PwReading *self)
{
  if (self->naming != NULL)
    return g_strdup (self->naming->words);
  if (*self->peg != '\0')
    return g_strdup_printf ("a diagram with %s for a peg", self->peg);
  if (self->source == PW_START_PEGS_ID)
    return g_strdup ("a game id of Pegs");
  return g_strdup (self->source == PW_START_SPELT ? "a puzzle in notation" : "a diagram");
}
