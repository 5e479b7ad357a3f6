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

typedef struct
{
  const PwScript *script;
  const PwBoard *board;
  PwReading start;
} Trial;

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
  if (replay->is_won)
    reading.merits |= PW_MERIT_WINS;
  if (pw_puzzle_is_passed (&reading.puzzle, &score))
    reading.merits |= PW_MERIT_PASSES;

  if (replay->has_remark)
    reading.remark_line = pw_text_find_line (self->text, replay->remark_offset);

  /* A win on a small board must not be had by leaving out the jumps that follow it. */
  if (!replay->drops_tail)
    reading.merits |= PW_MERIT_WHOLE;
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

static gboolean
holds (const PwReplay *replay)
{
  return replay->error.fault == PW_READING_NO_FAULT && replay->run.n_jumps > 0;
}

static PwReplay
replay_with (const PwTrials *self, const Trial *trial, PwSkip skip)
{
  const PwPuzzle *puzzle = &trial->start.puzzle;

  return pw_replay (trial->script, self->text, trial->start.naming, trial->board,
                    puzzle->start.board != NULL ? puzzle : NULL, skip);
}

/* Two holes in a sentence among plainer jumps may be a jump or not, so both readings are kept. More
 * than that is taken for a remark only if the rest wins. */
static gboolean
try_skipping (PwTrials *self, const Trial *trial, const PwReplay *whole)
{
  PwReplay replay;

  if (whole->n_weak > 0)
    {
      replay = replay_with (self, trial, PW_SKIP_WEAK);
      if (holds (&replay) && (replay.is_won || replay.n_strong >= replay.n_weak))
        {
          keep_reading (self, trial->start, &replay);
          return TRUE;
        }
    }
  if (whole->error.fault == PW_READING_NO_FAULT || trial->script->is_plain
      || trial->script->n_strong == 0)
    return FALSE;

  replay = replay_with (self, trial, PW_SKIP_ASIDES);
  if (replay.is_won)
    keep_reading (self, trial->start, &replay);
  return replay.is_won;
}

static void
run_trial (PwTrials *self, const Trial *trial)
{
  const PwScript *script = trial->script;
  PwReplay whole = replay_with (self, trial, PW_SKIP_NOTHING);
  gboolean is_read = !whole.is_won && try_skipping (self, trial, &whole);
  gboolean has_fault = whole.error.fault != PW_READING_NO_FAULT;

  if (holds (&whole) && !is_chance (script, &trial->start, &whole))
    keep_reading (self, trial->start, &whole);
  else if (is_read || script->is_plain)
    return;
  else if (has_fault && (pw_script_is_evident (script) || whole.run.n_jumps >= FEWEST_WEAK_JUMPS))
    keep_error (self, &trial->start, &whole);
  else if ((trial->start.merits & PW_MERIT_STATED) != 0 && self->remark_line == 0
           && script->spelling < PW_SPELLING_LETTER && (has_fault || whole.has_remark))
    self->remark_line =
        pw_text_find_line (self->text, has_fault ? whole.error.offset : whole.remark_offset);
}

void
pw_trials_run (PwTrials *self, const PwScript *script, const PwReading *start, const PwBoard *board)
{
  for (int i = 0; i < pw_naming_count (); i++)
    if (pw_naming_fits (pw_naming_get (i), script->spelling))
      {
        Trial trial = { script, board, *start };

        trial.start.naming = pw_naming_get (i);
        if (pw_clues_name_board (self->clues, board))
          trial.start.merits |= PW_MERIT_NAMED;
        if ((self->clues->hinted_namings >> i & 1) != 0)
          trial.start.merits |= PW_MERIT_HINTED;
        run_trial (self, &trial);
      }
}
