/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each number of pegs has a row of slots. A position takes the slot of its hash unless a better one
 * has it, which weeds out twins and the worst without any sorting. */

#include "core/solver/pw-move-beam.h"

#include "core/solver/pw-key-slots.h"
#include "core/solver/pw-memory.h"
#include "core/solver/pw-move-table.h"

#define NODES_PER_LESSON 64
#define WORK_PER_POLL 16384

typedef struct
{
  PwSide *side;
  gsize width;
  PwMoveTable table;
  gint16 *scores;
  int highest_finish; /* the potential of a finish, at most */
  int most_moves;
  PwHoles finish; /* of the best solution, which has one move more than that; or 0 */
} Beam;

static void
offer (Beam *self, PwHoles pegs, int n_moves)
{
  PwSide *side = self->side;
  int score = pw_side_score (side, pegs, n_moves);
  gsize row;
  gsize slot;

  if (score - self->highest_finish > self->most_moves * side->potential->per_move
      || pw_sieve_rejects (side->workers[0].sieve, pegs))
    return;

  row = pw_holes_count (pegs) - side->last_pegs;
  if (row == 0)
    {
      if ((pegs & ~side->goal.finishes) == 0 && n_moves <= self->most_moves)
        {
          self->finish = pegs;
          self->most_moves = n_moves - 1;
        }
      return;
    }

  pegs = pw_space_key (side->rules->space, pegs);
  slot = (row - 1) * self->width + pw_key_slots_home (self->width, pegs);
  if (self->table.keys[slot] == 0 || score < self->scores[slot])
    {
      self->table.keys[slot] = pegs;
      self->table.moves[slot] = (guint8) n_moves;
      self->scores[slot] = (gint16) score;
    }
}

static int
find_highest_finish (const PwSide *side)
{
  int highest = 0;

  if (pw_space_goal_is_pattern (&side->goal))
    return pw_potential_of (side->potential, side->goal.finishes);
  PW_FOREACH_HOLE (hole, side->goal.finishes)
    highest = MAX (highest, pw_potential_of (side->potential, pw_holes_of (hole)));
  return highest;
}

int
pw_move_beam_search (PwSide *side,
                     gsize width,
                     int most_moves,
                     const PwBudget *budget,
                     PwHoles stops[PW_MAX_RUN_JUMPS + 1])
{
  gsize n_rows = pw_holes_count (g_array_index (side->roots, PwHoles, 0)) - side->last_pegs;
  g_autofree gint16 *scores = pw_memory_new_table (n_rows * width, sizeof (gint16));
  Beam self = {
    side, width, pw_move_table_new (n_rows * width), scores, find_highest_finish (side), most_moves
  };
  int n_nodes = 0;
  int work = 0;

  pw_side_equip (side, 0);
  for (guint i = 0; i < side->roots->len; i++)
    offer (&self, g_array_index (side->roots, PwHoles, i), 0);

  for (gsize slot = self.table.n_slots; slot-- > 0;)
    {
      PwHoles pegs = self.table.keys[slot];
      int n_moves;

      if (pegs == 0)
        continue;
      if (work > WORK_PER_POLL && pw_budget_is_spent (budget))
        break;
      if (++n_nodes % NODES_PER_LESSON == 0)
        pw_sieve_learn (side->workers[0].sieve, pegs);

      n_moves = pw_side_list (side, 0, pegs);
      work = (work > WORK_PER_POLL ? 0 : work) + 1 + n_moves;
      for (int i = 0; i < n_moves; i++)
        offer (&self, side->workers[0].moves[i].pegs, self.table.moves[slot] + 1);
    }

  if (self.finish != 0)
    pw_move_table_trace (&self.table, side->rules, self.finish, self.most_moves + 1, stops);
  pw_move_table_clear (&self.table);
  return self.finish != 0 ? self.most_moves + 1 : -1;
}
