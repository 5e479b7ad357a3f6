/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The editor on classic boards: holes, goals, mirrors and unplaying. */

#include "core/pw-notation.h"
#include "fixture.h"
#include "model/make/pw-draft.h"

#define N_LIVES 12
#define N_EDITS 40

static PwEditor *
editor_of (Fixture *fixture)
{
  return pw_app_model_get_editor (fixture->model);
}

static const PwPuzzle *
puzzle_of (PwEditor *editor)
{
  return &pw_editor_get_draft (editor)->puzzle;
}

static void
assert_draft (PwEditor *editor, const char *expected)
{
  g_autofree char *text = pw_puzzle_print (puzzle_of (editor));
  PwGame *game = pw_editor_get_game (editor);

  g_assert_cmpstr (text, ==, expected);
  g_assert_true (pw_position_equal (pw_game_get_position (game), &puzzle_of (editor)->start));
  g_assert_true (pw_goal_equal (pw_game_get_state (game)->goal, puzzle_of (editor)->goal));
}

/* With a1 at cell (0, 0). */
static PwEditor *
open_draft (Fixture *fixture, const char *text, PwTool tool)
{
  g_auto (PwPuzzle) puzzle = { 0 };
  PwCustomPuzzle custom = { 0 };

  g_assert_true (pw_puzzle_read (text, &puzzle, NULL));
  custom.puzzle = puzzle;
  g_snprintf (custom.id, sizeof custom.id, "%x", g_str_hash (text));
  pw_editor_open (editor_of (fixture), &custom);
  pw_editor_set_tool (editor_of (fixture), tool);
  return editor_of (fixture);
}

static void
tap (PwEditor *editor, const char *hole)
{
  pw_editor_tap (editor, test_hole (puzzle_of (editor)->start.board, hole));
}

static PwAppraisal
await_all (PwEditor *editor)
{
  PwAppraisal appraisal;

  while (appraisal = pw_editor_get_appraisal (editor),
         appraisal.kind == PW_APPRAISAL_PENDING
             || pw_appraisal_lacks_finishes (&appraisal, puzzle_of (editor)))
    g_main_context_iteration (NULL, TRUE);
  return appraisal;
}

/* Abandoned searches let go of theirs a moment later. */
static void
assert_no_board_is_left (Fixture *fixture)
{
  fixture_close (fixture);
  for (int i = 0; i < 20000 && pw_board_count_unlisted () > 0; i++)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
  g_assert_cmpint (pw_board_count_unlisted (), ==, 0);
  fixture_open (fixture);
}

static void
test_strokes (Fixture *fixture)
{
  PwEditor *editor = open_draft (fixture, "square:xx.=c1", PW_TOOL_HOLES);

  pw_editor_tap_cell (editor, (PwCell){ -1, -1 });
  pw_editor_sweep_cell (editor, (PwCell){ -1, 0 });
  pw_editor_sweep_cell (editor, (PwCell){ 0, 0 });
  assert_draft (editor, "square:./.xx.=d2");
  pw_editor_tap_cell (editor, (PwCell){ 2, 0 });
  pw_editor_sweep_cell (editor, (PwCell){ 3, 0 });
  assert_draft (editor, "square:./.xx");
  pw_editor_undo (editor);
  pw_editor_undo (editor);
  assert_draft (editor, "square:xx.=c1");

  /* After an undo a sweep is a stroke of its own. */
  pw_editor_sweep_cell (editor, (PwCell){ 3, 0 });
  assert_draft (editor, "square:xx..=c1");
  pw_editor_set_tool (editor, PW_TOOL_GOAL);
  for (PwHole hole = 3; hole > 0; hole--)
    pw_editor_sweep (editor, hole);
  assert_draft (editor, "square:xx..=b1,c1,d1");
  pw_editor_undo (editor);
  assert_draft (editor, "square:xx..=c1");
}

static void
test_catalogue (Fixture *fixture)
{
  PwEditor *editor = open_draft (fixture, "think-and-jump@c3", PW_TOOL_HOLES);

  pw_editor_tap_cell (editor, (PwCell){ -1, 0 });
  g_assert_false (pw_board_is_listed (puzzle_of (editor)->start.board));
  pw_editor_tap_cell (editor, (PwCell){ -1, 0 });
  assert_draft (editor, "hexagon-37@c3");

  pw_editor_clear (editor, pw_board_lookup ("hop-triangle"));
  g_assert_cmpint (pw_editor_get_tool (editor), ==, PW_TOOL_PEGS);
  g_object_set (editor, "tool", PW_TOOL_GOAL, "mirror-sideways", TRUE, NULL);
  tap (editor, "a2");
  assert_draft (editor, "hop-triangle:./1./.../..../.....");
}

static void
note_cause (GArray *causes, int cause)
{
  g_array_append_val (causes, cause);
}

static void
test_limits (Fixture *fixture)
{
  static const int expected[] = { PW_PUZZLE_ERROR_TOO_FEW_HOLES, PW_PUZZLE_ERROR_TOO_WIDE,
                                  PW_PUZZLE_ERROR_TOO_TALL, PW_PUZZLE_ERROR_TOO_MANY_HOLES };
  PwEditor *editor = open_draft (fixture, "hex:...", PW_TOOL_HOLES);
  g_autoptr (GArray) causes = g_array_new (FALSE, FALSE, sizeof (int));
  const PwBoard *board;

  g_signal_connect_swapped (editor, "refused", G_CALLBACK (note_cause), causes);
  tap (editor, "a1");
  assert_draft (editor, "hex:...");
  pw_editor_tap_cell (editor, (PwCell){ 3, 0 });
  for (int i = 4; i < 20; i++)
    pw_editor_sweep_cell (editor, (PwCell){ i, 0 });
  pw_editor_tap_cell (editor, (PwCell){ 0, -15 });
  pw_editor_tap_cell (editor, (PwCell){ 0, -14 });
  pw_editor_tap_cell (editor, (PwCell){ 0, -1 });
  for (int i = 0; i < 5 * PW_MAX_SPAN; i++)
    pw_editor_sweep_cell (editor, (PwCell){ i % PW_MAX_SPAN, -1 - i / PW_MAX_SPAN });

  board = puzzle_of (editor)->start.board;
  g_assert_true (board->n_holes == 63 && board->n_columns == 15 && board->n_rows == 15);
  g_assert_cmpmem (causes->data, causes->len * sizeof (int), expected, sizeof expected);
}

static void
test_mirrors (Fixture *fixture)
{
  static const struct
  {
    const char *before;
    PwTool tool;
    gboolean sideways, upside_down;
    PwCell cell;
    const char *after;
  } cases[] = {
    { "square:../..", PW_TOOL_HOLES, TRUE, FALSE, { -1, 0 }, "square:..../-.." },
    { "square:../..", PW_TOOL_HOLES, FALSE, TRUE, { -1, 0 }, "square:.../..." },
    { "square:.../.../...", PW_TOOL_PEGS, TRUE, TRUE, { 0, 0 }, "square:x.x/.../x.x" },
    { "square:.../.../...", PW_TOOL_PEGS, TRUE, TRUE, { 1, 1 }, "square:.../.x./..." },
    { "diagonal:.../.../..", PW_TOOL_GOAL, TRUE, TRUE, { 0, 0 }, "diagonal:.../.../..=a1,c1,a3" },
    { "hex:../.../-..", PW_TOOL_PEGS, TRUE, FALSE, { 0, 0 }, "hex:xx/.../-.." },
    { "hex:../.../-..", PW_TOOL_PEGS, FALSE, TRUE, { 0, 0 }, "hex:x./.../-x." },
    { "hex:../.../-..", PW_TOOL_HOLES, TRUE, TRUE, { -1, 0 }, "hex:..../-.../-...." },
    { "hex:./../...", PW_TOOL_PEGS, TRUE, FALSE, { 0, 2 }, "hex:./../x.x" },
    { "hex:./..", PW_TOOL_HOLES, FALSE, TRUE, { 1, 0 }, "hex:../../--." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PwEditor *editor;

      open_draft (fixture, "english", PW_TOOL_PEGS);
      editor = open_draft (fixture, cases[i].before, cases[i].tool);
      g_object_set (editor, "mirror-sideways", cases[i].sideways, "mirror-upside-down",
                    cases[i].upside_down, NULL);
      pw_editor_tap_cell (editor, cases[i].cell);
      assert_draft (editor, cases[i].after);
    }
}

static PwCell
pick_cell_near (const PwCustomPuzzle *draft, GRand *rand)
{
  PwCell cell =
      pw_draft_cell_of (draft, g_rand_int_range (rand, 0, draft->puzzle.start.board->n_holes));

  return (PwCell){ cell.column + g_rand_int_range (rand, -1, 2),
                   cell.row + g_rand_int_range (rand, -1, 2) };
}

static void
stroke_at_random (PwEditor *editor, GRand *rand)
{
  pw_editor_tap_cell (editor, pick_cell_near (pw_editor_get_draft (editor), rand));
  while (g_rand_boolean (rand))
    pw_editor_sweep_cell (editor, pick_cell_near (pw_editor_get_draft (editor), rand));
}

/* In reading order, a half turn pairs the holes from both ends. With one flip it makes the other.
 */
static void
assert_mirrored (const PwBoard *board)
{
  int last = board->n_holes - 1;

  PW_FOREACH_HOLE (hole, board->holes)
    {
      int row = board->row[hole];
      int image_row = board->n_rows - 1 - row;
      int shift = board->grid == PW_GRID_HEX ? (image_row - row) / 2 : 0;

      g_assert_cmpint (board->row[last - hole], ==, image_row);
      g_assert_cmpint (board->column[last - hole], ==, board->n_columns - 1 - board->column[hole]);
      g_assert_cmpint (pw_board_hole_at (board, board->column[hole] + shift, image_row), !=,
                       PW_NO_HOLE);
    }
}

static void
test_mirrored_shapes (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  PwEditor *editor = editor_of (fixture);

  g_object_set (editor, "mirror-sideways", TRUE, "mirror-upside-down", TRUE, NULL);
  for (PwGrid grid = 0; grid < PW_N_GRIDS; grid++)
    {
      g_autoptr (PwBoard) seed = pw_draft_new_seed (grid);

      pw_editor_clear (editor, seed);
      pw_editor_set_tool (editor, PW_TOOL_HOLES);
      for (int i = 0; i < N_EDITS; i++)
        {
          stroke_at_random (editor, rand);
          assert_mirrored (puzzle_of (editor)->start.board);
        }
    }
}

/* Returns FALSE if no peg could have come from anywhere. */
static gboolean
unplay_at_random (PwEditor *editor, GRand *rand)
{
  PwGame *game = pw_editor_get_game (editor);
  const PwBoard *board = pw_game_get_board (game);
  int first = g_rand_int_range (rand, 0, PW_MAX_BOARD_JUMPS);

  for (int i = 0; i < board->n_jumps; i++)
    {
      PwJump jump = board->jumps[(first + i) % board->n_jumps];

      if (pw_game_jump (game, jump.to, jump.from))
        return TRUE;
    }
  return FALSE;
}

static void
edit_at_random (PwEditor *editor, GRand *rand)
{
  PwTool tool = g_rand_int_range (rand, PW_TOOL_HOLES, PW_TOOL_UNPLAY + 1);

  g_object_set (editor, "tool", tool, "mirror-sideways", g_rand_boolean (rand),
                "mirror-upside-down", g_rand_boolean (rand), NULL);
  if (tool != PW_TOOL_UNPLAY)
    stroke_at_random (editor, rand);
  else if (!unplay_at_random (editor, rand))
    pw_editor_start_from_goal (editor);
}

/* Against a plain list of the drafts, through a restart too. */
static void
test_random_edits (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  int n_steps = 0;

  for (int life = 0; life < N_LIVES; life++)
    {
      g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (PwBoard) board = test_random_shape (20, rand);
      int present = 0;

      pw_editor_clear (editor_of (fixture), board);
      g_ptr_array_add (drafts, pw_puzzle_print (puzzle_of (editor_of (fixture))));
      for (int i = 0; i < N_EDITS; i++)
        {
          PwEditor *editor = editor_of (fixture);
          int deed = g_rand_int_range (rand, 0, 4);
          g_autofree char *text = NULL;

          if (deed == 0 && present > 0)
            {
              pw_editor_undo (editor);
              present--;
            }
          else if (deed == 1 && present + 1 < (int) drafts->len)
            {
              pw_editor_redo (editor);
              present++;
            }
          else
            {
              edit_at_random (editor, rand);
              text = pw_puzzle_print (puzzle_of (editor));
            }

          if (text != NULL && !g_str_equal (text, drafts->pdata[present]))
            {
              g_ptr_array_set_size (drafts, ++present);
              g_ptr_array_add (drafts, g_steal_pointer (&text));
              n_steps++;
            }
          if (i == N_EDITS / 2)
            fixture_reopen (fixture);
          assert_draft (editor_of (fixture), drafts->pdata[present]);
        }

      for (; present > 0; present--)
        {
          pw_editor_undo (editor_of (fixture));
          assert_draft (editor_of (fixture), drafts->pdata[present - 1]);
        }
    }
  g_assert_cmpint (n_steps, >, N_LIVES * N_EDITS / 3);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  assert_no_board_is_left (fixture);
}

/* The main loop has not run, so no search has said so. */
static void
assert_proven_at_once (PwEditor *editor)
{
  PwAppraisal appraisal = pw_editor_get_appraisal (editor);
  const PwPuzzle *puzzle = puzzle_of (editor);
  PwPosition end = pw_run_end (&appraisal.solution);

  g_assert_cmpint (appraisal.kind, ==, PW_APPRAISAL_SOLVABLE);
  test_replay (&appraisal.solution, &puzzle->start);
  g_assert_true (puzzle->goal.holes != 0 ? end.pegs == puzzle->goal.holes
                                         : pw_position_count (&end) == 1);
}

static void
test_unplayed_is_solvable (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  int longest = 0;

  for (int life = 0; life < N_LIVES; life++)
    {
      g_autoptr (PwBoard) board = test_random_shape (PW_MAX_HOLES, rand);
      PwEditor *editor = editor_of (fixture);
      int n_jumps = 0;

      pw_editor_clear (editor, board);
      pw_editor_set_tool (editor, PW_TOOL_GOAL);
      for (int i = 0; i < life % 4; i++)
        pw_editor_tap (editor, g_rand_int_range (rand, 0, board->n_holes));
      pw_editor_start_from_goal (editor);
      for (; unplay_at_random (editor, rand); n_jumps++)
        assert_proven_at_once (editor);
      longest = MAX (longest, n_jumps);
      if (n_jumps < 2)
        continue;

      fixture_reopen (fixture);
      assert_proven_at_once (editor_of (fixture));
      pw_editor_undo (editor_of (fixture));
      assert_proven_at_once (editor_of (fixture));
    }
  g_assert_cmpint (longest, >, 25);
  assert_no_board_is_left (fixture);
}

static void
test_line_follows_edits (Fixture *fixture)
{
  PwEditor *editor = open_draft (fixture, "square:..xx.=e1", PW_TOOL_UNPLAY);
  int n_jumped = 0;

  g_assert_cmpint (await_all (editor).kind, ==, PW_APPRAISAL_SOLVABLE);
  g_assert_true (pw_game_jump (pw_editor_get_game (editor), 2, 0));
  assert_draft (editor, "square:xx.x.=e1");
  assert_proven_at_once (editor);

  test_count_signal (pw_editor_get_game (editor), "jumped", &n_jumped);
  pw_editor_undo (editor);
  assert_draft (editor, "square:..xx.=e1");
  g_assert_cmpint (n_jumped, ==, 1);
  pw_editor_redo (editor);

  pw_editor_set_tool (editor, PW_TOOL_HOLES);
  pw_editor_tap_cell (editor, (PwCell){ -1, -1 });
  assert_proven_at_once (editor);
  tap (editor, "d2");
  g_assert_cmpint (pw_editor_get_appraisal (editor).kind, ==, PW_APPRAISAL_NO_JUMP);
}

static void
test_verdict_honours_goal (Fixture *fixture)
{
  PwEditor *editor = open_draft (fixture, "square:.xx.", PW_TOOL_GOAL);

  g_assert_cmpuint (await_all (editor).finishes.reachable, ==, 011);
  tap (editor, "b1");
  g_assert_false (pw_editor_get_appraisal (editor).has_finishes);
  g_assert_cmpint (await_all (editor).kind, ==, PW_APPRAISAL_UNSOLVABLE);
  g_assert_cmpuint (await_all (editor).finishes.reachable, ==, 011);
  tap (editor, "a1");
  g_assert_cmpint (await_all (editor).kind, ==, PW_APPRAISAL_GOAL_TOO_LARGE);
  g_assert_false (pw_puzzle_is_playable (puzzle_of (editor)));
  tap (editor, "b1");
  g_assert_cmpint (await_all (editor).kind, ==, PW_APPRAISAL_SOLVABLE);

  open_draft (fixture, "square:xx.-x=c1,e1", PW_TOOL_GOAL);
  g_assert_cmpint (await_all (editor).kind, ==, PW_APPRAISAL_SOLVABLE);
  g_assert_false (await_all (editor).has_finishes);
}

static void
test_fill (Fixture *fixture)
{
  PwEditor *editor = open_draft (fixture, "square:xxx../-./-.=e1,b3", PW_TOOL_PEGS);

  pw_editor_keep (editor);
  pw_editor_fill (editor, 0);
  assert_draft (editor, "square:xx.xx/-x/-x=e1,b3");
  g_assert_cmpint (pw_editor_get_standing (editor), ==, PW_DRAFT_ALTERED);
  pw_editor_clear (editor, puzzle_of (editor)->start.board);
  assert_draft (editor, "square:...../-./-.");
}

static void
test_kept_puzzles (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  PwPuzzleStore *store = pw_profile_get_puzzle_store (fixture->profile);

  while (texts->len < 100)
    {
      g_autoptr (PwBoard) board = test_random_shape (PW_MAX_HOLES, rand);
      PwCustomPuzzle custom = { .puzzle = test_random_puzzle (board, rand) };

      if (!pw_puzzle_is_playable (&custom.puzzle))
        continue;
      pw_puzzle_store_put (store, &custom);
      g_ptr_array_insert (texts, 0, pw_puzzle_print (&custom.puzzle));
    }

  assert_no_board_is_left (fixture);
  store = pw_profile_get_puzzle_store (fixture->profile);
  g_assert_cmpuint (pw_puzzle_store_count (store), ==, texts->len);
  for (guint i = 0; i < texts->len; i++)
    {
      const PwCustomPuzzle *kept = pw_puzzle_store_get (store, i);
      g_autofree char *text = pw_puzzle_print (&kept->puzzle);
      g_autofree char *code = pw_custom_puzzle_encode (kept);
      PwSharedRun shared;

      g_assert_cmpstr (text, ==, texts->pdata[i]);
      g_assert_cmpint (pw_code_decode (code, &shared), ==, PW_CODE_VALID);
      g_assert_true (pw_position_equal (&shared.puzzle.start, &kept->puzzle.start));
      g_assert_cmpuint (shared.puzzle.goal.holes, ==, kept->puzzle.goal.holes);
      pw_puzzle_clear (&shared.puzzle);
    }
}

static void
test_goal_is_a_change (Fixture *fixture)
{
  PwEditor *editor = open_draft (fixture, "square:xx.", PW_TOOL_GOAL);

  pw_editor_keep (editor);
  tap (editor, "c1");
  g_assert_cmpint (pw_editor_get_standing (editor), ==, PW_DRAFT_ALTERED);
  pw_editor_undo (editor);
  g_assert_cmpint (pw_editor_get_standing (editor), ==, PW_DRAFT_KEPT);
}

static void
test_faulty_records (Fixture *fixture)
{
  g_autoptr (GBytes) file =
      test_make_file ("puzzles.journal", 2,
                      "puzzle|id=a|stamp=1|board=square:..|pegs=xx\n"
                      "puzzle|id=b|stamp=2|board=square:x..|pegs=xx.\n"
                      "puzzle|id=c|stamp=3|board=square:...|pegs=xx.|goal=d1\n"
                      "puzzle|id=d|stamp=4|board=square:...|pegs=xx.|goal=a1,c1\n"
                      "puzzle|id=e|stamp=5|board=square:...|pegs=xx.|line=c1-a1\n"
                      "draft|id=editor|stamp=6|board=hex:...|pegs=x..|goal=a1,c1");
  PwPuzzleStore *store;

  fixture_close (fixture);
  fixture_write (fixture, "puzzles.journal", file);
  fixture_open (fixture);
  store = pw_profile_get_puzzle_store (fixture->profile);
  g_assert_cmpuint (pw_puzzle_store_count (store), ==, 1);
  g_assert_cmpint (pw_puzzle_store_find (store, "e")->n_jumps, ==, 0);
  assert_draft (editor_of (fixture), "hex:x..=a1,c1");
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_DAMAGED);
  assert_no_board_is_left (fixture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_in_memory ("/drawing/strokes", test_strokes);
  fixture_add_in_memory ("/drawing/catalogue", test_catalogue);
  fixture_add_in_memory ("/drawing/limits", test_limits);
  fixture_add_in_memory ("/drawing/mirrors", test_mirrors);
  fixture_add_in_memory ("/drawing/mirrored-shapes", test_mirrored_shapes);
  fixture_add_in_memory ("/drawing/random-edits", test_random_edits);
  fixture_add_in_memory ("/drawing/unplayed-is-solvable", test_unplayed_is_solvable);
  fixture_add_in_memory ("/drawing/line-follows-edits", test_line_follows_edits);
  fixture_add_in_memory ("/drawing/verdict-honours-goal", test_verdict_honours_goal);
  fixture_add_in_memory ("/drawing/fill", test_fill);
  fixture_add_in_memory ("/drawing/kept-puzzles", test_kept_puzzles);
  fixture_add_in_memory ("/drawing/goal-is-a-change", test_goal_is_a_change);
  fixture_add_in_memory ("/drawing/faulty-records", test_faulty_records);
  return g_test_run ();
}
