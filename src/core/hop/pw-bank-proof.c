/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank-proof.h"

#include "core/hop/pw-hop-grader.h"
#include "core/hop/pw-hop-solver.h"

static gboolean
clears (const PwRun *run)
{
  PwRun replay = { .start = run->start };

  for (int i = 0; i < run->n_jumps; i++)
    if (pw_run_append (&replay, run->jumps[i].from, run->jumps[i].to) != PW_JUMP_LEGAL)
      return FALSE;
  return pw_run_count_left (&replay) == 0;
}

const char *
pw_bank_find_flaw (const PwDaily *daily)
{
  const PwPosition *puzzle = &daily->solution.start;
  PwHopGrade grade;

  if (pw_rules_standing_lines (puzzle) != 0)
    return "it starts with a line of three";
  if (daily->solution.n_jumps != daily->par || !clears (&daily->solution))
    return "its solution does not clear it in par";

  /* The bank took its par from the grader, so the solver is a second witness. */
  if (pw_hop_solve (puzzle, NULL).run.n_jumps != daily->par)
    return "it can be cleared in fewer moves than par";
  if (daily->par < PW_BANK_LOWEST_PAR)
    return "its par is too low";

  pw_hop_grade (puzzle, G_MAXUINT, NULL, &grade);
  if (grade.longest <= daily->par)
    return "every clear is in par";
  if (grade.odds != daily->odds)
    return "its odds are wrong";
  return NULL;
}
