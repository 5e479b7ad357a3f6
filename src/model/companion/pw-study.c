/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/companion/pw-study.h"

#include "core/pw-notation.h"

#define PART_JUMPS 6 /* about as many as can be kept in mind at once */
#define N_CUES (PW_CUE_NONE + 1)

static int
count_parts (const PwRun *line)
{
  return (line->n_jumps + PART_JUMPS - 1) / PART_JUMPS;
}

/* Parts are of even length, but give or take a jump so as not to cut a peg's move in two. */
static int
find_end (const PwRun *line, int part)
{
  static const int shifts[] = { 0, 1, -1 };
  int even = part * line->n_jumps / count_parts (line);

  for (gsize i = 0; i < G_N_ELEMENTS (shifts) && even > 0 && even < line->n_jumps; i++)
    if (!pw_run_continues_move (line, even + shifts[i]))
      return even + shifts[i];
  return even;
}

char *
pw_study_get_id (const PwStudy *self)
{
  g_autofree char *start = pw_puzzle_get_results_key (&self->puzzle);
  g_autofree char *jumps = pw_notation_print_jumps (&self->line);

  return g_strjoin (" ", start, jumps, NULL);
}

PwStudyRound
pw_study_get_round (const PwStudy *self)
{
  const PwRun *line = &self->line;
  int n_parts = count_parts (line);
  int part = 1;

  if (self->n_known == line->n_jumps || (n_parts == 1 && self->cue == PW_CUE_NONE))
    return (PwStudyRound){ 0, line->n_jumps, PW_CUE_NONE, 0, n_parts };

  while (find_end (line, part) <= self->n_known)
    part++;
  return (PwStudyRound){ find_end (line, part - 1), find_end (line, part), self->cue, part,
                         n_parts };
}

void
pw_study_advance (PwStudy *self)
{
  PwStudyRound round = pw_study_get_round (self);

  if (round.part == 0)
    self->is_learnt = TRUE;
  else if (round.cue == PW_CUE_NONE)
    {
      self->n_known = round.end;
      self->cue = PW_CUE_ARROW;
    }
  else
    self->cue++;
}

double
pw_study_get_fraction (const PwStudy *self)
{
  PwStudyRound round = pw_study_get_round (self);
  int n_rounds = round.n_parts * N_CUES + (round.n_parts > 1 ? 1 : 0);

  if (round.part == 0)
    return self->is_learnt ? 1 : (n_rounds - 1.0) / n_rounds;
  return (double) ((round.part - 1) * N_CUES + (int) round.cue) / n_rounds;
}

PwStudy *
pw_study_copy (const PwStudy *self)
{
  pw_board_ref (self->puzzle.start.board);
  return g_memdup2 (self, sizeof *self);
}

void
pw_study_free (PwStudy *self)
{
  pw_puzzle_clear (&self->puzzle);
  g_free (self);
}
