/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The reasons for a loss, set beside a search that plays every line by the rules alone and prunes
 * nothing. "-m slow" takes more games, and follows each further back from its end. */

#include "core/coach/pw-grade.h"
#include "core/coach/pw-reason.h"
#include "core/pw-notation.h"
#include "core/solver/pw-analysis.h"
#include "support.h"

/* What happens in some line of play from a position. */
typedef struct
{
  PwPosition position;
  PwHoles left;   /* holes whose peg jumps, is jumped or pops */
  PwHoles landed; /* holes that a peg lands in */
  gboolean pops;
  gboolean wins;
} Future;

typedef struct
{
  int n_winnable;
  int n_lost[PW_N_REASONS];
  int most_pegs; /* of a lost position */
} Tally;

static guint
hash_position (gconstpointer data)
{
  const PwPosition *position = data;

  return (position->pegs + 31 * position->coloured[0] + 1021 * position->coloured[1]) % G_MAXINT32;
}

static gboolean
is_goal (PwGoal goal, const PwPosition *position)
{
  if (goal.holes != 0)
    return position->pegs == goal.holes;
  return pw_position_count (position) == (pw_position_is_hop (position) ? 0 : 1);
}

static const Future *
foresee (GHashTable *futures, PwGoal goal, const PwPosition *position)
{
  Future *future = g_hash_table_lookup (futures, position);
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  if (future != NULL)
    return future;

  future = g_new (Future, 1);
  *future = (Future){ *position, .wins = is_goal (goal, position) };
  for (int i = pw_goal_ends_game (goal, position) ? 0 : pw_rules_list (position, jumps); i-- > 0;)
    {
      PwPosition next = *position;
      const Future *later;
      PwPops pops;

      pw_rules_apply (&next, jumps[i], &pops);
      later = foresee (futures, goal, &next);
      future->left |=
          later->left | pops.all | pw_holes_of (jumps[i].from) | pw_holes_of (jumps[i].over);
      future->landed |= later->landed | pw_holes_of (jumps[i].to);
      future->pops |= later->pops || pops.all != 0;
      future->wins |= later->wins;
    }
  g_hash_table_add (futures, future);
  return future;
}

/* "None can enter the ringed holes from elsewhere." Returns how many pegs they hold. */
static int
count_closed_stock (const PwPosition *position, PwHoles holes)
{
  const PwBoard *board = position->board;

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    g_assert_cmpint (pw_holes_has (holes, jump->from), ==, pw_holes_has (holes, jump->to));
  return pw_holes_count (position->pegs & holes);
}

/* "To get out of the corners, each marked peg must jump one in a ringed hole." */
static void
check_corners (const PwReason *reason, const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;
  PwHoles for_free = reason->pegs;

  for (int round = 0; round < board->n_holes; round++)
    for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
      {
        g_assert_false (pw_holes_has (for_free, jump->over));
        if (pw_holes_has (for_free, jump->from) && !pw_holes_has (reason->holes, jump->over))
          for_free |= pw_holes_of (jump->to);
      }

  g_assert_cmphex (reason->pegs, !=, 0);
  g_assert_cmphex (for_free & (puzzle->goal.holes | reason->holes), ==, 0);
  g_assert_cmpint (reason->n_kept, ==, pw_holes_count (reason->holes & puzzle->goal.holes));
  g_assert_cmpint (count_closed_stock (&puzzle->start, reason->holes), <,
                   pw_holes_count (reason->pegs) + reason->n_kept);
}

/* The colours with an odd number of @holes, as bits. */
static int
find_odd_colours (const PwBoard *board, PwHoles holes)
{
  int odd = 0;

  PW_FOREACH_HOLE (hole, holes)
    odd ^= 1 << pw_analysis_colour (board, hole);
  return odd;
}

static void
check_colours (const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;
  int now = find_odd_colours (board, puzzle->start.pegs);
  int wanted = find_odd_colours (board, puzzle->goal.holes);

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    g_assert_cmpint (find_odd_colours (board, pw_holes_of (jump->from) | pw_holes_of (jump->over)
                                                  | pw_holes_of (jump->to)),
                     ==, 07);
  if (puzzle->goal.holes == 0)
    g_assert_true (now == 0 || now == 07);
  else
    g_assert_true (now != wanted && now != (wanted ^ 07));
}

static PwHoles
find_stranded (const PwPuzzle *puzzle, const Future *future)
{
  gboolean is_last_peg =
      !pw_position_is_hop (&puzzle->start) && pw_position_count (&puzzle->start) == 1;

  return is_last_peg ? 0 : puzzle->start.pegs & ~future->left & ~pw_goal_get_pattern (puzzle->goal);
}

static PwHoles
find_out_of_reach (const PwPuzzle *puzzle, const Future *future)
{
  return puzzle->goal.holes & ~puzzle->start.pegs & ~future->landed;
}

/* All that the reason's sentence says. */
static void
check_claims (const PwReason *reason, const PwPuzzle *puzzle, const Future *future)
{
  const PwPosition *position = &puzzle->start;

  g_assert_cmphex (reason->pegs & ~position->pegs, ==, 0);
  switch (reason->kind)
    {
    case PW_REASON_TOO_FEW:
      g_assert_cmpint (pw_position_count (position), <=, pw_holes_count (puzzle->goal.holes));
      g_assert_cmphex (reason->pegs, ==, position->pegs & ~puzzle->goal.holes);
      break;
    case PW_REASON_STRANDED:
      g_assert_cmphex (reason->pegs, !=, 0);
      g_assert_cmphex (reason->pegs, ==, find_stranded (puzzle, future));
      break;
    case PW_REASON_NO_FINISHER:
      g_assert_cmpint (count_closed_stock (position, reason->holes), <,
                       pw_holes_count (reason->holes & puzzle->goal.holes));
      break;
    case PW_REASON_OUT_OF_REACH:
      g_assert_cmphex (reason->holes, !=, 0);
      g_assert_cmphex (reason->holes, ==, find_out_of_reach (puzzle, future));
      break;
    case PW_REASON_COLOURS:
      check_colours (puzzle);
      break;
    case PW_REASON_CORNERS:
      check_corners (reason, puzzle);
      break;
    case PW_REASON_NO_THREE:
      for (int i = 0; i < PW_N_COLOURS; i++)
        g_assert_cmpint (pw_holes_count (position->coloured[i]), <, 3);
      break;
    case PW_REASON_NO_POP:
      g_assert_false (future->pops);
      break;
    default:
      g_assert_cmphex (reason->pegs | reason->holes, ==, 0);
    }
}

static void
check_position (const PwPuzzle *puzzle, const Future *future, Tally *tally)
{
  PwReason reason = pw_reason_find (puzzle, NULL);
  PwReasonKind kind = reason.kind;

  check_claims (&reason, puzzle, future);
  if (future->wins)
    {
      g_assert_cmpint (kind, ==, PW_REASON_NONE);
      tally->n_winnable++;
      return;
    }

  if (pw_goal_ends_game (puzzle->goal, &puzzle->start))
    g_assert_cmpint (kind, ==, PW_REASON_TOO_FEW);
  else if (find_stranded (puzzle, future) != 0)
    g_assert_cmpint (kind, ==, PW_REASON_STRANDED);
  else if (find_out_of_reach (puzzle, future) != 0)
    g_assert_true (kind == PW_REASON_NO_FINISHER || kind == PW_REASON_OUT_OF_REACH);
  else if (pw_position_is_hop (&puzzle->start) && !future->pops)
    g_assert_true (kind == PW_REASON_NO_THREE || kind == PW_REASON_NO_POP);

  tally->n_lost[kind]++;
  tally->most_pegs = MAX (tally->most_pegs, pw_position_count (&puzzle->start));
}

/* From the end of the game back, until its positions have too many futures. */
static void
check_game (const PwPuzzle *puzzle, const PwRun *run, Tally *tally)
{
  g_autoptr (GHashTable) futures =
      g_hash_table_new_full (hash_position, (GEqualFunc) pw_position_equal, g_free, NULL);
  guint most_futures = g_test_slow () ? 9000 : 1500;

  for (int n = run->n_jumps; n >= 0 && g_hash_table_size (futures) < most_futures; n--)
    {
      PwPuzzle here = { pw_run_position_after (run, n), puzzle->goal };

      check_position (&here, foresee (futures, here.goal, &here.start), tally);
    }
}

static int
count_games (int n_quick)
{
  return g_test_slow () ? 5 * n_quick : n_quick;
}

/* So that a sample which misses a kind cannot pass for a proof of it. The list ends with none. */
static void
assert_met (const Tally *tally, const PwReasonKind *kinds)
{
  int n_lost = 0;

  for (int kind = 0; kind < PW_N_REASONS; kind++)
    n_lost += tally->n_lost[kind];
  g_test_message ("%d lost positions of up to %d pegs, %d without a reason; %d winnable", n_lost,
                  tally->most_pegs, tally->n_lost[PW_REASON_NONE], tally->n_winnable);

  g_assert_cmpint (tally->n_winnable, >, 0);
  for (; *kinds != PW_REASON_NONE; kinds++)
    g_assert_cmpint (tally->n_lost[*kinds], >, 0);
}

static Tally
check_plausible_games (const char *const *puzzles, int n_games)
{
  Tally tally = { 0 };

  for (int i = 0; i < count_games (n_games); i++)
    {
      g_auto (PwPuzzle) puzzle = test_puzzle (puzzles[i % g_strv_length ((char **) puzzles)]);
      PwRun run = pw_grade_play (&puzzle, i);

      check_game (&puzzle, &run, &tally);
    }
  return tally;
}

static void
test_english (void)
{
  Tally tally = check_plausible_games ((const char *[]){ "english=d4", "english", NULL }, 100);

  assert_met (&tally, (PwReasonKind[]){ PW_REASON_STRANDED, PW_REASON_NO_FINISHER,
                                        PW_REASON_CORNERS, PW_REASON_NONE });
}

static void
test_hex (void)
{
  Tally tally = check_plausible_games (
      (const char *[]){ "triangle-15=a1", "triangle-21", "hexagon-37", "think-and-jump",
                        "think-and-jump@b2=d2", "think-and-jump@d4", NULL },
      48);

  assert_met (&tally, (PwReasonKind[]){ PW_REASON_STRANDED, PW_REASON_COLOURS, PW_REASON_CORNERS,
                                        PW_REASON_NONE });
}

static void
test_shapes_and_patterns (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  Tally tally = { 0 };

  for (int i = 0; i < count_games (400); i++)
    {
      g_autoptr (PwBoard) board = test_random_shape (i % 10 == 0 ? 40 : 18, rand);
      PwPuzzle puzzle = test_random_puzzle (board, rand);
      PwRun run = test_random_game (&puzzle, rand);

      check_game (&puzzle, &run, &tally);
    }
  assert_met (&tally, (PwReasonKind[]){ PW_REASON_TOO_FEW, PW_REASON_STRANDED,
                                        PW_REASON_NO_FINISHER, PW_REASON_OUT_OF_REACH,
                                        PW_REASON_COLOURS, PW_REASON_CORNERS, PW_REASON_NONE });
}

static void
test_hop (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  Tally tally = { 0 };

  for (int day = 1; day <= count_games (60); day++)
    {
      PwPuzzle puzzle = pw_puzzle_new_daily (day);
      PwRun run = day % 2 == 0 ? pw_grade_play (&puzzle, day) : test_random_game (&puzzle, rand);

      check_game (&puzzle, &run, &tally);
    }
  assert_met (&tally, (PwReasonKind[]){ PW_REASON_STRANDED, PW_REASON_NO_THREE, PW_REASON_NO_POP,
                                        PW_REASON_NONE });
}

static void
test_examples (void)
{
  static const struct
  {
    const char *puzzle;
    PwReasonKind kind;
    const char *pegs;
  } examples[] = {
    { "square:x...xx.=a1", PW_REASON_STRANDED, "a1" },
    { "square:x...xx.=a1,g1", PW_REASON_NONE, "" },
    { "square:x...xx.=d1,g1", PW_REASON_STRANDED, "a1" },
    { "square:.x.", PW_REASON_NONE, "" },
    { "think-and-jump@d4", PW_REASON_COLOURS, "" },
    { "think-and-jump@b2=d2", PW_REASON_CORNERS, "a1 d1 a4 g4 d7 g7" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_auto (PwPuzzle) puzzle = test_puzzle (examples[i].puzzle);
      PwReason reason = pw_reason_find (&puzzle, NULL);
      g_autofree char *pegs = pw_notation_print_holes (puzzle.start.board, reason.pegs);

      g_assert_cmpint (reason.kind, ==, examples[i].kind);
      g_assert_cmpstr (pegs, ==, examples[i].pegs);
    }
}

/* A search that is cut short has seen no jump of the peg either, but has proven nothing. */
static void
test_spent_budget (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_auto (PwPuzzle) puzzle = test_puzzle ("wiegleb");
  int n_missed = 0;

  for (int i = 0; i < 20; i++)
    {
      PwRun run = test_random_game (&puzzle, rand);

      for (int n = 0; n <= run.n_jumps; n++)
        {
          PwPuzzle here = { pw_run_position_after (&run, n) };
          int asks_left = 0;
          PwReason hasty = pw_reason_find (&here, &(PwBudget){ test_count_down, &asks_left });
          PwReason full = pw_reason_find (&here, NULL);

          if (hasty.kind == PW_REASON_STRANDED)
            g_assert_true (full.kind == hasty.kind && (hasty.pegs & ~full.pegs) == 0);
          n_missed += hasty.pegs != full.pegs;
        }
    }
  g_assert_cmpint (n_missed, >, 0);
}

static const char *
name_chapter (PwReasonKind kind, const char *text)
{
  g_auto (PwPuzzle) puzzle = test_puzzle (text);

  return pw_reason_get_chapter (kind, &puzzle)->id;
}

static void
test_chapters (void)
{
  const PwChapter *stragglers = pw_pack_find_chapter (&pw_pack_journey, "stragglers");
  PwPuzzle level = pw_level_get_puzzle (&stragglers->levels[0]);

  g_assert_cmpstr (name_chapter (PW_REASON_STRANDED, "english"), ==, "stragglers");
  g_assert_cmpstr (name_chapter (PW_REASON_NO_FINISHER, "english=d4"), ==, "last-peg");
  g_assert_cmpstr (name_chapter (PW_REASON_NONE, "english"), ==, "whole-cross");
  g_assert_cmpstr (name_chapter (PW_REASON_NONE, "triangle-15"), ==, "six-ways");
  g_assert_cmpstr (name_chapter (PW_REASON_CORNERS, "think-and-jump"), ==, "think-and-jump");
  g_assert_cmpstr (name_chapter (PW_REASON_TOO_FEW, "english=c3,e3"), ==, "shapes");
  g_assert_cmpstr (name_chapter (PW_REASON_STRANDED, "hop-star:1/12../.../..../."), ==, "pops");
  g_assert_null (pw_reason_get_chapter (PW_REASON_STRANDED, &level));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reason/english", test_english);
  g_test_add_func ("/reason/hex", test_hex);
  g_test_add_func ("/reason/shapes-and-patterns", test_shapes_and_patterns);
  g_test_add_func ("/reason/hop", test_hop);
  g_test_add_func ("/reason/examples", test_examples);
  g_test_add_func ("/reason/spent-budget", test_spent_budget);
  g_test_add_func ("/reason/chapters", test_chapters);
  return g_test_run ();
}
