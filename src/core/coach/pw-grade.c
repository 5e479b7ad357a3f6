/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The player thinks in whole numbers and its effort is counted in positions, so that a grade
 * depends on no machine. */

#include "core/coach/pw-grade.h"

#include "core/generator/pw-random.h"
#include "core/solver/pw-space.h"

#include <math.h>

#define MAX_GAMES 1000
#define MAX_POSITIONS 1600000

/* Wins are rare with more pegs, so it takes more games to tell puzzles apart. */
#define FEW_PEGS 20
#define MAX_GAMES_OF_MANY_PEGS 2500
#define MAX_POSITIONS_OF_MANY_PEGS 14000000

/* It weighs its favourite jumps, and fewer of the replies to each. */
#define SIGHT 3
#define N_CONSIDERED 6
#define N_FOLLOWED 3
#define SLIP_PERCENT 8

/* Costs, in quarters of the squared distance between neighbours. */
#define UNCERTAINTY 24
#define PEG_COST 16 /* of one that is still to pop, or of a hole that differs from a pattern */
#define DEAD_END 100000
#define WON (-1)

/* A lost game counts as a sliver of a win: 1/64 if it is one peg short, and a quarter of that for
 * each further peg. */
#define NEAR_MISS_BITS 6
#define BITS_PER_PEG 2

/* Sums over a set of holes, from which follows how widely they are spread. */
typedef struct
{
  int n;
  int x;
  int y;
  int squares;
} Moments;

typedef struct
{
  PwJump jump;
  int cost;
} Option;

typedef struct
{
  PwPuzzle puzzle;
  PwHoles pattern;
  PwSpace *space;
  Moments pull;   /* of the target, which counts like three more pegs */
  int row_weight; /* hexagonal rows lie closer together */
  Moments of_byte[sizeof (PwHoles)][256];
  PwRandom random;
  gint64 n_positions;
} Player;

static Moments
add_moments (Moments a, Moments b)
{
  return (Moments){ a.n + b.n, a.x + b.x, a.y + b.y, a.squares + b.squares };
}

static Player *
player_new (const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;
  Player *self = g_new0 (Player, 1);

  self->puzzle = *puzzle;
  self->pattern = pw_goal_get_pattern (puzzle->goal);
  self->space = pw_space_new ((PwSpaceGoal){ board, board->holes, 1 }, 0);
  self->row_weight = board->grid == PW_GRID_HEX ? 3 : 4;
  PW_FOREACH_HOLE (hole, board->holes)
    {
      int x = pw_cell_get_x (pw_board_cell_of (board, hole), board->grid);
      int y = board->row[hole];
      Moments own = { 1, x, y, x * x + self->row_weight * y * y };
      int bit = 1 << hole % 8;

      for (int lower = 0; lower < bit; lower++)
        self->of_byte[hole / 8][bit | lower] = add_moments (self->of_byte[hole / 8][lower], own);
      if (hole == pw_goal_get_target (puzzle->goal))
        self->pull = add_moments (add_moments (own, own), own);
    }
  return self;
}

static void
player_free (Player *self)
{
  g_free (self->space);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Player, player_free)

/* How little the player likes a position: the spread of the pegs about their middle. In a pattern
 * only the holes that differ from it count. */
static int
measure_cost (Player *self, const PwPosition *position)
{
  Moments sum = self->pull;
  int i = 0;

  self->n_positions++;
  for (PwHoles holes = position->pegs ^ self->pattern; holes != 0; holes >>= 8)
    sum = add_moments (sum, self->of_byte[i++][holes & 0xff]);
  if (sum.n == 0)
    return 0;

  return PEG_COST * sum.n
         + (sum.n * sum.squares - sum.x * sum.x - self->row_weight * sum.y * sum.y) / sum.n;
}

/* By how many pegs the position misses the goal. */
static int
count_shortfall (const Player *self, const PwPosition *position)
{
  PwGoal goal = self->puzzle.goal;

  if (self->pattern != 0)
    return (pw_holes_count (position->pegs ^ self->pattern) + 1) / 2;
  if (goal.holes != 0 && position->pegs != goal.holes)
    return MAX (pw_position_count (position) - 1, 1);
  return MAX (pw_position_count (position) - pw_rules_winning_count (position->board), 0);
}

static int
list_jumps (const Player *self, const PwPosition *position, PwJump jumps[PW_MAX_BOARD_JUMPS])
{
  PwJumpIndex indices[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_goal_ends_game (self->puzzle.goal, position)
                    ? 0
                    : pw_space_list (self->space, position->pegs, indices);

  for (int i = 0; i < n_jumps; i++)
    jumps[i] = position->board->jumps[indices[i]];
  return n_jumps;
}

static PwPosition
position_after (const PwPosition *position, PwJump jump)
{
  PwPosition next = *position;

  pw_rules_apply (&next, jump, NULL);
  return next;
}

/* Keeps the @n_wanted jumps that look best at a glance, best first, and returns their number. */
static int
list_favourites (Player *self, const PwPosition *position, Option *options, int n_wanted)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = list_jumps (self, position, jumps);
  gboolean may_win = pw_position_is_hop (position)
                     || pw_position_count (position) == pw_goal_count_pegs (self->puzzle.goal) + 1;
  int n_kept = 0;

  for (int i = 0; i < n_jumps; i++)
    {
      PwPosition next = position_after (position, jumps[i]);
      int cost = may_win && count_shortfall (self, &next) == 0 ? WON : measure_cost (self, &next);
      int place = n_kept;

      n_kept = MIN (n_kept + 1, n_wanted);
      for (; place > 0 && options[place - 1].cost > cost; place--)
        if (place < n_wanted)
          options[place] = options[place - 1];
      if (place < n_wanted)
        options[place] = (Option){ jumps[i], cost };
    }
  return n_kept;
}

/* The cost of the best position that the player sees within @sight more jumps. */
static int
look_ahead (Player *self, const PwPosition *position, Option option, int sight)
{
  Option replies[N_FOLLOWED];
  PwPosition next;
  int best = G_MAXINT;
  int n_replies;

  if (sight == 0 || option.cost == WON)
    return option.cost;

  next = position_after (position, option.jump);
  n_replies = list_favourites (self, &next, replies, sight == 1 ? 1 : N_FOLLOWED);
  if (n_replies == 0)
    return DEAD_END + option.cost;

  for (int i = 0; i < n_replies; i++)
    {
      int cost = look_ahead (self, &next, replies[i], sight - 1);

      best = MIN (best, cost);
    }
  return best;
}

/* FALSE if the game is over. */
static gboolean
choose_jump (Player *self, const PwPosition *position, PwJump *choice)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  Option options[N_CONSIDERED];
  int n_options = list_favourites (self, position, options, N_CONSIDERED);
  int best = G_MAXINT;

  for (int i = 0; i < n_options && best != WON; i++)
    {
      int cost = look_ahead (self, position, options[i], SIGHT - 1);

      if (cost != WON)
        cost += pw_random_below (&self->random, UNCERTAINTY);
      if (cost < best)
        *choice = options[i].jump;
      best = MIN (best, cost);
    }

  /* Nobody slips with the win in sight. */
  if (n_options > 0 && best != WON && pw_random_below (&self->random, 100) < SLIP_PERCENT)
    *choice = jumps[pw_random_below (&self->random, list_jumps (self, position, jumps))];
  return n_options > 0;
}

static int
play_game (Player *self)
{
  PwPosition position = self->puzzle.start;
  PwJump jump = { 0 };

  while (choose_jump (self, &position, &jump))
    pw_rules_apply (&position, jump, NULL);
  return count_shortfall (self, &position);
}

PwRun
pw_grade_play (const PwPuzzle *puzzle, guint64 seed)
{
  g_autoptr (Player) player = player_new (puzzle);
  PwPosition position = puzzle->start;
  PwRun run = { position };

  player->random.state = seed;
  while (choose_jump (player, &position, &run.jumps[run.n_jumps]))
    pw_rules_apply (&position, run.jumps[run.n_jumps++], NULL);
  return run;
}

static gboolean
comes_before (const PwPuzzle *one, const PwPuzzle *other)
{
  if (one->start.pegs != other->start.pegs)
    return one->start.pegs < other->start.pegs;
  for (int i = 0; i < PW_N_COLOURS; i++)
    if (one->start.coloured[i] != other->start.coloured[i])
      return one->start.coloured[i] < other->start.coloured[i];
  return one->goal.holes < other->goal.holes;
}

static PwPuzzle
find_first_image (const PwPuzzle *puzzle)
{
  PwPuzzle first = *puzzle;

  for (int symmetry = 1; symmetry < puzzle->start.board->n_symmetries; symmetry++)
    {
      PwPuzzle image = pw_puzzle_transform (puzzle, symmetry);

      if (comes_before (&image, &first))
        first = image;
    }
  return first;
}

static PwGrade
play_games (const PwPuzzle *puzzle, int n_games, gint64 max_positions, const PwBudget *budget)
{
  PwPuzzle image = find_first_image (puzzle);
  g_autoptr (Player) player = player_new (&image);
  PwGrade grade = { 0 };
  double credit = 0;

  do
    {
      int shortfall = play_game (player);

      grade.n_games++;
      grade.n_wins += shortfall == 0;
      credit += shortfall == 0 ? 1 : ldexp (1, -NEAR_MISS_BITS - BITS_PER_PEG * (shortfall - 1));
    }
  while (grade.n_games < n_games && player->n_positions < max_positions
         && !pw_budget_is_spent (budget));

  grade.difficulty = (int) lround (PW_GRADE_DOUBLING * log2 (grade.n_games / credit));
  return grade;
}

PwGrade
pw_grade (const PwPuzzle *puzzle)
{
  if (pw_position_count (&puzzle->start) > FEW_PEGS)
    return play_games (puzzle, MAX_GAMES_OF_MANY_PEGS, MAX_POSITIONS_OF_MANY_PEGS, NULL);
  return play_games (puzzle, MAX_GAMES, MAX_POSITIONS, NULL);
}

PwGrade
pw_grade_roughly (const PwPuzzle *puzzle, int n_games)
{
  return pw_grade_within (puzzle, n_games, NULL);
}

PwGrade
pw_grade_within (const PwPuzzle *puzzle, int n_games, const PwBudget *budget)
{
  return play_games (puzzle, n_games, MAX_POSITIONS, budget);
}

int
pw_grade_list_obvious (const PwPuzzle *puzzle, PwJump jumps[PW_MAX_BOARD_JUMPS])
{
  g_autoptr (Player) player = player_new (puzzle);
  Option options[PW_MAX_BOARD_JUMPS];
  int n_options = list_favourites (player, &puzzle->start, options, PW_MAX_BOARD_JUMPS);
  int n_obvious = 0;

  for (; n_obvious < n_options && options[n_obvious].cost == options[0].cost; n_obvious++)
    jumps[n_obvious] = options[n_obvious].jump;
  return n_obvious;
}
