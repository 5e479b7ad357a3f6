/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two potentials, each of which a move lowers by one at most, and so any mean of them too.
 *
 * Regions, after Robin Merson: no jump from outside can take a peg of a full region, so only a move
 * that begins inside opens it. Of regions that share no hole, a move opens one at most. A corner,
 * which no jump passes over, is a region of one hole.
 *
 * Corners and prey: a peg stays in its family, so a move takes only so many pegs of another. If no
 * corner's family can take the prey, the moves that do come on top of those from the corners. */

#include "core/solver/pw-potential.h"

#include "core/solver/pw-analysis.h"

#define MAX_REGIONS 64
#define LARGEST_REGION 7 /* a hexagon */

/* Measured on the English, French and triangular boards: the prey gets two shares of three. */
#define PREY_SHARES 2

typedef struct
{
  int hole[8 * sizeof (PwHoles)];
  PwHoles regions[MAX_REGIONS];
  int region[MAX_REGIONS];
  int n_regions;
} Weights;

typedef struct
{
  PwHoles holes;
  int most_per_move;
} Prey;

static PwHoles
find_corners (const PwBoard *board)
{
  PwHoles corners = board->holes;

  for (int i = 0; i < board->n_jumps; i++)
    corners &= ~pw_holes_of (board->jumps[i].over);
  return corners;
}

/* The family that takes the most moves to clear from @start. It may be none. */
static Prey
choose_prey (const PwBoard *board, PwHoles start)
{
  PwHoles corners = find_corners (board);
  Prey best = { 0, 1 };

  PW_FOREACH_HOLE (hole, board->holes)
    {
      Prey prey = { pw_analysis_family (board, hole), 1 };
      PwHoles taken_by[PW_N_FAMILIES] = { 0 };
      gboolean is_apart = TRUE;

      if (hole != pw_holes_first (prey.holes))
        continue;

      for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
        taken_by[pw_analysis_family_index (board, jump->from)] |=
            pw_holes_of (jump->over) & prey.holes;
      for (int family = 0; family < PW_N_FAMILIES; family++)
        prey.most_per_move = MAX (prey.most_per_move, pw_holes_count (taken_by[family]));
      PW_FOREACH_HOLE (corner, corners)
        is_apart &= taken_by[pw_analysis_family_index (board, corner)] == 0;

      if (is_apart
          && pw_holes_count (start & prey.holes) * best.most_per_move
                 > pw_holes_count (start & best.holes) * prey.most_per_move)
        best = prey;
    }
  return best;
}

/* Makes a region of @holes and up to @n_more of those in @spare. Gives none if it cannot. */
static PwHoles
close_region (const PwBoard *board, PwHoles holes, PwHoles spare, int n_more)
{
  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    {
      PwHoles ends = pw_holes_of (jump->from) | pw_holes_of (jump->to);
      PwHoles region = 0;

      if (!pw_holes_has (holes, jump->over) || (holes & ends) != 0)
        continue;

      PW_FOREACH_HOLE (end, ends & spare)
        if (region == 0 && n_more > 0)
          region = close_region (board, holes | pw_holes_of (end), spare, n_more - 1);
      return region;
    }
  return holes;
}

static void
weigh_holes (Weights *weights, const PwSpace *space, PwHoles holes, int weight)
{
  PwImages images = pw_space_images (space, holes);

  for (int i = 0; i < space->n_symmetries; i++)
    PW_FOREACH_HOLE (hole, images.of[i])
      weights->hole[hole] += weight;
}

/* Leaves the region out if its images do not all fit, which only weakens the bound. */
static void
weigh_region (Weights *weights, const PwSpace *space, PwHoles region, int weight)
{
  PwImages images = pw_space_images (space, region);
  Weights more = *weights;

  for (int i = 0; i < space->n_symmetries; i++)
    {
      int place = 0;

      while (place < more.n_regions && more.regions[place] != images.of[i])
        place++;
      if (place == MAX_REGIONS)
        return;
      more.regions[place] = images.of[i];
      more.region[place] += weight;
      more.n_regions = MAX (more.n_regions, place + 1);
    }
  *weights = more;
}

/* The smallest first, to leave room for many. */
static void
pack_regions (Weights *weights, const PwSpace *space, int weight)
{
  const PwBoard *board = space->goal.board;
  PwHoles corners = find_corners (board);
  PwHoles spare = board->holes & ~corners;

  weigh_holes (weights, space, corners, weight);
  for (int n_more = 1; n_more < LARGEST_REGION; n_more++)
    PW_FOREACH_HOLE (hole, spare)
      {
        PwHoles region = close_region (board, pw_holes_of (hole), spare, n_more);

        if (region != 0)
          weigh_region (weights, space, region, weight);
        spare &= ~region;
      }
}

/* Each bit of a byte doubles its table. */
static void
tabulate (PwPotential *self, const Weights *weights)
{
  for (int byte = 0; byte < self->n_bytes; byte++)
    {
      self->by_pegs[byte][0].regions = G_MAXUINT64;
      for (int bit = 0; bit < 8; bit++)
        {
          guint64 opened = 0;

          for (int i = 0; i < weights->n_regions; i++)
            opened |= (weights->regions[i] >> (8 * byte + bit) & 1) << i;
          for (int low = 0; low < 1 << bit; low++)
            {
              self->by_pegs[byte][low | 1 << bit] = self->by_pegs[byte][low];
              self->by_pegs[byte][low | 1 << bit].weight += weights->hole[8 * byte + bit];
              self->by_pegs[byte][low].regions &= ~opened;
            }
        }
    }

  for (int byte = 0; byte < self->n_region_bytes; byte++)
    for (int bit = 0; bit < 8; bit++)
      for (int low = 0; low < 1 << bit; low++)
        self->by_regions[byte][low | 1 << bit] =
            self->by_regions[byte][low] + weights->region[8 * byte + bit];
}

PwPotential *
pw_potential_new (const PwSpace *space, PwHoles start, PwPotentialKind kind)
{
  const PwBoard *board = space->goal.board;
  PwPotential *self = g_new0 (PwPotential, 1);
  Prey prey = choose_prey (board, start);
  int prey_shares = kind == PW_POTENTIAL_BLEND ? PREY_SHARES : 0;
  Weights weights = { 0 };

  pack_regions (&weights, space, prey.most_per_move);
  weigh_holes (&weights, space, find_corners (board), prey_shares * prey.most_per_move);
  weigh_holes (&weights, space, prey.holes, prey_shares);

  self->per_move = (1 + prey_shares) * prey.most_per_move * space->n_symmetries;
  self->n_bytes = space->n_bytes;
  self->n_region_bytes = (weights.n_regions + 7) / 8;
  tabulate (self, &weights);
  return self;
}
