/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A depth-first search, cut short in three ways.
 *
 * Dead ends: a position that was proven lost, or an image of one, is not searched again.
 *
 * Sleeping jumps: jumps that share no hole can be made in either order. So once a jump is known to
 * lose, it still loses after any jumps that leave its holes alone, and is not even looked up.
 *
 * Resource counts: the sieve rejects jumps that spend too much. When a position has cost enough
 * work to pay for it, the sieve is asked to find a count against it. If there is one, the rest of
 * that work is saved, and the count goes on to reject the position's many near relatives. */

#include "core/solver/pw-prover.h"

#include "core/solver/pw-fast-path.h"

#define NODES_PER_POLL 512
#define NODES_PER_LESSON 32

/* Such a proof is quicker to make again than to fetch from memory. */
#define MOST_NODES_TO_FORGET 2

typedef struct
{
  PwImages images;
  PwTally slack;
  gint64 lesson_due; /* the number of nodes at which to look for a count against this position */
} Frame;

typedef struct
{
  PwProver *prover;
  const PwBudget *budget;
  PwRun *run;
  int n_pegs; /* at the start */
  gint64 n_nodes;
  gint64 max_nodes;
  Frame path[PW_MAX_RUN_JUMPS + 1];
} Search;

PwProver *
pw_prover_new (PwSpaceGoal goal)
{
  PwProver *self = g_new0 (PwProver, 1);

  self->board = pw_board_ref (goal.board);
  self->space = pw_space_new (goal, 0);
  self->sieve = pw_sieve_new (goal);
  pw_dead_ends_init (&self->dead_ends);
  return self;
}

void
pw_prover_free (PwProver *self)
{
  pw_dead_ends_clear (&self->dead_ends);
  pw_sieve_free (self->sieve);
  g_free (self->space);
  pw_board_unref (self->board);
  g_free (self);
}

static gboolean
must_stop (Search *search)
{
  if (++search->n_nodes % NODES_PER_POLL != 0)
    return search->n_nodes > search->max_nodes;

  pw_dead_ends_make_room (&search->prover->dead_ends, search->n_nodes, search->budget);
  return pw_budget_is_spent (search->budget);
}

static gboolean
is_refuted (Search *search, int depth)
{
  PwSieve *sieve = search->prover->sieve;
  Frame *frame = &search->path[depth];

  if (search->n_nodes < frame->lesson_due)
    return FALSE;

  if (!pw_sieve_learn (sieve, frame->images.of[0]))
    {
      /* Then there is no count against the positions that led here either. */
      for (int i = 0; i <= depth; i++)
        search->path[i].lesson_due = G_MAXINT64;
      return FALSE;
    }

  for (int i = 0; i < depth; i++)
    search->path[i].slack = pw_sieve_slack (sieve, search->path[i].images.of[0]);
  return TRUE;
}

PW_FAST_PATH static PwVerdict
explore (Search *search, int depth, PwJumpSet asleep)
{
  PwProver *prover = search->prover;
  const PwSpace *space = prover->space;
  Frame *frame = &search->path[depth];
  PwHoles keys[PW_MAX_BOARD_JUMPS];
  PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps;

  if (search->n_pegs - depth == space->goal.n_pegs)
    return (frame->images.of[0] & ~space->goal.finishes) == 0 ? PW_VERDICT_WINNABLE
                                                              : PW_VERDICT_LOST;
  if (must_stop (search))
    return PW_VERDICT_UNKNOWN;

  n_jumps = pw_space_list_except (space, frame->images.of[0], &asleep, jumps);
  n_jumps = pw_sieve_sift (prover->sieve, &frame->slack, search->n_pegs - depth, jumps, n_jumps);
  for (int i = 0; i < n_jumps; i++)
    {
      keys[i] = pw_space_key_after (space, &frame->images, jumps[i]);
      __builtin_prefetch (pw_dead_ends_window (&prover->dead_ends, keys[i]));
    }

  for (int i = 0; i < n_jumps; i++)
    {
      if (!pw_dead_ends_has (&prover->dead_ends, keys[i]))
        {
          PwJumpSet still_asleep = asleep;
          gint64 n_before = search->n_nodes;
          PwVerdict verdict;

          if (is_refuted (search, depth))
            break;

          frame[1] = (Frame){ frame->images, frame->slack, search->n_nodes + NODES_PER_LESSON };
          pw_images_toggle (&frame[1].images, &space->flip[jumps[i]]);
          pw_sieve_spend (prover->sieve, &frame[1].slack, jumps[i]);
          pw_jump_set_intersect (&still_asleep, &space->apart[jumps[i]]);
          search->run->jumps[depth] = space->goal.board->jumps[jumps[i]];

          verdict = explore (search, depth + 1, still_asleep);
          if (verdict != PW_VERDICT_LOST)
            return verdict;
          if (search->n_nodes - n_before > MOST_NODES_TO_FORGET)
            pw_dead_ends_add (&prover->dead_ends, keys[i]);
        }
      pw_jump_set_add (&asleep, jumps[i]);
    }
  return PW_VERDICT_LOST;
}

PwVerdict
pw_prover_search (PwProver *self, gint64 max_nodes, const PwBudget *budget, PwRun *run)
{
  PwHoles pegs = run->start.pegs;
  Search search = {
    .prover = self,
    .budget = budget,
    .run = run,
    .n_pegs = pw_holes_count (pegs),
    .max_nodes = max_nodes,
    .path = { { pw_space_images (self->space, pegs), pw_sieve_slack (self->sieve, pegs) } },
  };
  PwVerdict verdict;

  verdict = explore (&search, 0, (PwJumpSet){ 0 });
  run->n_jumps = verdict == PW_VERDICT_WINNABLE ? search.n_pegs - self->space->goal.n_pegs : 0;
  return verdict;
}
