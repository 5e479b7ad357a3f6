/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-trials.h"

#include "core/pw-text.h"
#include "core/read/pw-scripts.h"

/* Any shorter game may be one of Peg Hop, which fits a classic board for a while by chance. */
#define FEWEST_CLASSIC_JUMPS 18

/* How many jumps it is worth that a board was surely meant. */
#define WORTH_OF_CERTAINTY 3

/* Fewer make a game only if they are written as jumps, or if the start is known. */
#define FEWEST_WEAK_JUMPS 3
#define FEWEST_DIGRAPHS 2

static gboolean
is_chance (const PwScript *script, const PwReading *start, const PwReplay *replay)
{
  if (start->merits & PW_MERIT_STATED)
    return FALSE;
  if (script->spelling == PW_SPELLING_DIGRAPH && replay->n_strong < FEWEST_DIGRAPHS)
    return TRUE;
  return replay->n_strong == 0 && replay->run.n_jumps < FEWEST_WEAK_JUMPS
         && script->spelling != PW_SPELLING_CELL;
}

static void
keep_reading (PwTrials *self, PwReading reading, const PwReplay *replay)
{
  PwScore score;

  reading.run = replay->run;
  reading.puzzle.start = replay->run.start;
  score = pw_puzzle_score (&reading.puzzle, &reading.run);
  if (pw_puzzle_is_won (&reading.puzzle, &score))
    reading.merits |= PW_MERIT_WINS;
  if (pw_puzzle_is_passed (&reading.puzzle, &score))
    reading.merits |= PW_MERIT_PASSES;

  if (replay->remark.fault == PW_READING_NO_FAULT)
    reading.merits |= PW_MERIT_WHOLE;
  else
    reading.remark_line = pw_text_find_line (self->text, replay->remark.offset);
  pw_readings_add (self->readings, &reading);
}

static gboolean
was_surely_meant (const PwReading *start, const PwRun *run)
{
  if ((start->merits & (PW_MERIT_STATED | PW_MERIT_NAMED)) != 0)
    return TRUE;
  if (pw_position_is_hop (&run->start))
    return run->n_jumps > ((start->merits & PW_MERIT_IN_VIEW) != 0 ? 0 : 1);
  return run->n_jumps >= FEWEST_CLASSIC_JUMPS;
}

/* The start that got furthest is the likeliest to be meant. */
static void
keep_error (PwTrials *self, const PwReading *start, const PwReplay *replay)
{
  gboolean is_meant = was_surely_meant (start, &replay->run);
  int progress = replay->run.n_jumps + (is_meant ? WORTH_OF_CERTAINTY : 0);
  int score = 2 * progress + 1 + ((start->merits & (PW_MERIT_IN_VIEW | PW_MERIT_HINTED)) != 0);

  if (score <= self->error_score)
    return;

  self->error_score = score;
  self->readings->error = replay->error;
  pw_board_hold (&self->readings->error_board, is_meant ? replay->run.start.board : NULL);
}

void
pw_trials_run (PwTrials *self, const PwScript *script, const PwReading *start, const PwBoard *board)
{
  const PwPuzzle *puzzle = start->puzzle.start.board != NULL ? &start->puzzle : NULL;

  for (int i = 0; i < pw_naming_count (); i++)
    if (pw_naming_fits (pw_naming_get (i), script->spelling))
      {
        PwReplay replay = pw_replay (script, self->text, pw_naming_get (i), board, puzzle);
        PwReading reading = *start;

        reading.naming = pw_naming_get (i);
        if (pw_clues_name_board (self->clues, board))
          reading.merits |= PW_MERIT_NAMED;
        if ((self->clues->hinted_namings >> i & 1) != 0)
          reading.merits |= PW_MERIT_HINTED;

        if (replay.error.fault == PW_READING_NO_FAULT)
          {
            if (replay.run.n_jumps > 0 && !is_chance (script, start, &replay))
              keep_reading (self, reading, &replay);
          }
        else if (!script->is_plain
                 && (pw_script_is_evident (script) || replay.run.n_jumps >= FEWEST_WEAK_JUMPS))
          keep_error (self, &reading, &replay);
      }
}
