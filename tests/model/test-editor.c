/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/share/pw-code.h"
#include "fixture.h"
#include "model/make/pw-edit-history.h"

#define THREE_PEGS "triangle-15:x/x./.../x.../....."

static PwEditor *
editor_of (Fixture *fixture)
{
  return pw_app_model_get_editor (fixture->model);
}

static PwPuzzleStore *
store_of (Fixture *fixture)
{
  return pw_profile_get_puzzle_store (fixture->profile);
}

static void
tap (PwEditor *editor, const char *hole)
{
  pw_editor_tap (editor, test_hole (pw_editor_get_draft (editor)->puzzle.start.board, hole));
}

static void
draw (PwEditor *editor, PwPosition start)
{
  pw_editor_clear (editor, start.board);
  PW_FOREACH_HOLE (hole, start.pegs)
    {
      pw_editor_set_colour (editor, MAX (pw_position_get (&start, hole), 1));
      pw_editor_tap (editor, hole);
    }
}

static gboolean
shows (PwEditor *editor, PwPosition start)
{
  return pw_position_equal (&pw_editor_get_draft (editor)->puzzle.start, &start)
         && pw_position_equal (pw_game_get_position (pw_editor_get_game (editor)), &start);
}

static PwAppraisal
await_appraisal (PwEditor *editor)
{
  test_wait_until (pw_editor_get_appraisal (editor).kind != PW_APPRAISAL_PENDING);
  return pw_editor_get_appraisal (editor);
}

static PwCustomPuzzle
keep_as (PwEditor *editor, PwPosition start, const char *name)
{
  draw (editor, start);
  pw_editor_set_name (editor, name);
  pw_editor_keep (editor);
  return *pw_editor_get_draft (editor);
}

static void
test_taps (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);
  const PwPosition *start = pw_game_get_position (pw_editor_get_game (editor));

  g_assert_cmpint (pw_editor_get_appraisal (editor).kind, ==, PW_APPRAISAL_EMPTY);
  pw_editor_tap (editor, 0);
  g_assert_cmpint (pw_position_get (start, 0), ==, 1);
  g_assert_cmpint (pw_editor_get_appraisal (editor).kind, ==, PW_APPRAISAL_NO_JUMP);

  pw_editor_set_colour (editor, 3);
  pw_editor_tap (editor, 0);
  g_assert_cmpint (pw_position_get (start, 0), ==, 3);
  pw_editor_tap (editor, 0);
  g_assert_cmpint (pw_position_get (start, 0), ==, PW_PEG_NONE);
}

static void
test_classic_verdicts (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);

  draw (editor, test_position (THREE_PEGS));
  g_assert_cmpint (await_appraisal (editor).kind, ==, PW_APPRAISAL_SOLVABLE);

  tap (editor, "e5");
  g_assert_cmpint (pw_editor_get_appraisal (editor).kind, ==, PW_APPRAISAL_PENDING);
  g_assert_cmpint (await_appraisal (editor).kind, ==, PW_APPRAISAL_UNSOLVABLE);
}

static void
test_hop_verdicts (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);
  PwDaily daily = pw_bank_get (TEST_DAY);

  draw (editor, daily.solution.start);
  g_assert_cmpint (await_appraisal (editor).kind, ==, PW_APPRAISAL_SOLVABLE);
  g_assert_cmpint (await_appraisal (editor).par, ==, daily.par);

  draw (editor, test_position ("hop-triangle:1/2./.../..../....."));
  g_assert_cmpint (await_appraisal (editor).kind, ==, PW_APPRAISAL_UNSOLVABLE);
  g_assert_cmpint (await_appraisal (editor).par, ==, 0);
}

static void
test_out_of_time (void)
{
  int n_unknown = 0;

  for (int day = 1; day <= 28; day++)
    {
      PwDaily daily = pw_bank_get (day);
      int asks_left = 0;
      PwAppraisal appraisal = pw_appraisal_by_search (&(PwPuzzle){ daily.solution.start }, NULL,
                                                      &(PwBudget){ test_count_down, &asks_left });

      g_assert_cmpint (appraisal.kind, !=, PW_APPRAISAL_UNSOLVABLE);
      g_assert_true (appraisal.par == 0 || appraisal.par == daily.par);
      n_unknown += appraisal.kind == PW_APPRAISAL_UNKNOWN;
    }
  g_assert_cmpint (n_unknown, >, 0);
}

/* The search for the solvable position is under way when a tap spoils it. */
static void
test_never_stale (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);
  int n_appraisals = 0;

  draw (editor, test_position (THREE_PEGS));
  test_count_signal (editor, "appraised", &n_appraisals);
  tap (editor, "e5");
  g_assert_cmpint (await_appraisal (editor).kind, ==, PW_APPRAISAL_UNSOLVABLE);
  g_assert_cmpint (n_appraisals, ==, 1);
}

static void
test_standing_line (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);
  PwPosition line;

  draw (editor, test_position ("hop-triangle:2/2./.../..../....."));
  tap (editor, "a3");
  pw_editor_set_name (editor, "Unfinished");
  line = pw_editor_get_draft (editor)->puzzle.start;
  g_assert_cmpint (pw_editor_get_appraisal (editor).kind, ==, PW_APPRAISAL_STANDING_LINE);
  g_assert_false (pw_puzzle_is_playable (&pw_editor_get_draft (editor)->puzzle));

  fixture_reopen (fixture);
  editor = editor_of (fixture);
  g_assert_true (shows (editor, line));
  g_assert_cmpstr (pw_editor_get_draft (editor)->name, ==, "Unfinished");
  g_assert_cmpint (pw_editor_get_appraisal (editor).kind, ==, PW_APPRAISAL_STANDING_LINE);
}

static void
test_fill (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);

  for (int i = 0; i < pw_board_count (); i++)
    for (guint32 seed = 0; seed < 40; seed++)
      {
        const PwPosition *start = pw_game_get_position (pw_editor_get_game (editor));

        pw_editor_clear (editor, pw_board_get (i));
        pw_editor_fill (editor, seed);
        g_assert_true (start->board == pw_board_get (i));
        g_assert_cmpint (pw_position_count (start), ==, start->board->n_holes - 1);
        g_assert_cmpuint (pw_rules_standing_lines (start), ==, 0);
      }
}

static void
test_undo (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);
  PwCustomPuzzle kept;

  g_assert_false (pw_editor_can_undo (editor));
  kept = keep_as (editor, test_position (THREE_PEGS), "First");
  pw_editor_undo (editor);
  g_assert_true (shows (editor, test_position ("triangle-15:x/x./.../..../.....")));
  g_assert_cmpstr (pw_editor_get_draft (editor)->name, ==, "First");
  g_assert_cmpint (pw_editor_get_standing (editor), ==, PW_DRAFT_ALTERED);

  pw_editor_redo (editor);
  pw_editor_clear (editor, pw_board_lookup ("english"));
  g_assert_cmpstr (pw_editor_get_draft (editor)->name, ==, "");
  pw_editor_undo (editor);
  g_assert_true (shows (editor, test_position (THREE_PEGS)));
  g_assert_cmpstr (pw_editor_get_draft (editor)->id, ==, kept.id);
  g_assert_cmpint (pw_editor_get_standing (editor), ==, PW_DRAFT_KEPT);
}

static void
test_history_is_bounded (void)
{
  PwCustomPuzzle draft = { .puzzle.start = test_position (THREE_PEGS) };
  PwEditHistory *history = pw_edit_history_new (&draft);
  int n_undone = 0;

  for (int i = 0; i < 2 * PW_EDIT_HISTORY_LENGTH; i++)
    pw_edit_history_change (history, &draft);
  while (pw_edit_history_go (history, -1))
    n_undone++;
  g_assert_cmpint (n_undone, ==, PW_EDIT_HISTORY_LENGTH - 1);
  pw_edit_history_free (history);
}

static void
test_keep (Fixture *fixture)
{
  PwPosition hop = pw_bank_get (1).solution.start;
  PwCustomPuzzle first =
      keep_as (editor_of (fixture), test_position (THREE_PEGS), "  Üç\ttaş\n<b>  ");

  keep_as (editor_of (fixture), hop, "");
  fixture_reopen (fixture);
  g_assert_cmpuint (pw_puzzle_store_count (store_of (fixture)), ==, 2);
  g_assert_true (
      pw_position_equal (&pw_puzzle_store_get (store_of (fixture), 0)->puzzle.start, &hop));
  g_assert_cmpstr (pw_puzzle_store_get (store_of (fixture), 1)->name, ==, "Üç taş <b>");

  g_assert_false (
      pw_editor_open (editor_of (fixture), pw_puzzle_store_find (store_of (fixture), first.id)));
  tap (editor_of (fixture), "e5");
  pw_editor_keep (editor_of (fixture));
  g_assert_cmpuint (pw_puzzle_store_count (store_of (fixture)), ==, 2);
  g_assert_cmpint (
      pw_position_count (&pw_puzzle_store_find (store_of (fixture), first.id)->puzzle.start), ==,
      4);
}

static void
test_open_spares_draft (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);
  PwCustomPuzzle kept = keep_as (editor, test_position (THREE_PEGS), "Kept");

  draw (editor, test_position ("english"));
  g_assert_true (pw_editor_open (editor, pw_puzzle_store_find (store_of (fixture), kept.id)));
  g_assert_true (shows (editor, test_position (THREE_PEGS)));
  pw_editor_undo (editor);
  g_assert_true (shows (editor, test_position ("english")));
  g_assert_cmpint (pw_editor_get_standing (editor), ==, PW_DRAFT_NEW);
}

static void
test_remove_and_restore (Fixture *fixture)
{
  static const char *const names[] = { "a", "b", "c" };
  PwPuzzleStore *puzzle_store = store_of (fixture);
  PwCustomPuzzle removed;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    keep_as (editor_of (fixture), test_position (THREE_PEGS), names[i]);

  removed = *pw_puzzle_store_get (puzzle_store, 1);
  pw_puzzle_store_remove (puzzle_store, removed.id);
  g_assert_null (pw_puzzle_store_find (puzzle_store, removed.id));
  pw_puzzle_store_put (puzzle_store, &removed);
  g_assert_cmpstr (pw_puzzle_store_get (puzzle_store, 1)->name, ==, "b");

  pw_puzzle_store_remove (puzzle_store, pw_puzzle_store_get (puzzle_store, 0)->id);
  g_assert_cmpint (pw_editor_get_standing (editor_of (fixture)), ==, PW_DRAFT_NEW);
  fixture_reopen (fixture);
  g_assert_cmpuint (pw_puzzle_store_count (store_of (fixture)), ==, 2);
  g_assert_cmpint (pw_editor_get_standing (editor_of (fixture)), ==, PW_DRAFT_NEW);
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 20 * pw_board_count (); i++)
    {
      PwCustomPuzzle puzzle = {
        "", i, { test_random_start (pw_board_get (i % pw_board_count ()), rand) }, "N"
      };
      g_autoptr (PwRecord) record = pw_record_new ("puzzle", "", NULL);
      g_autofree char *code = pw_custom_puzzle_encode (&puzzle);
      PwSharedRun shared;
      PwCustomPuzzle read;

      pw_custom_puzzle_write (&puzzle, record);
      g_assert_true (pw_custom_puzzle_read (&read, record));
      g_assert_cmpint (read.made, ==, i);
      g_assert_true (pw_position_equal (&read.puzzle.start, &puzzle.puzzle.start));

      g_assert_cmpint (pw_code_decode (code, &shared), ==, PW_CODE_VALID);
      g_assert_cmpint (shared.run.n_jumps, ==, 0);
      g_assert_true (pw_position_equal (&shared.run.start, &puzzle.puzzle.start));
    }
}

static void
test_properties (Fixture *fixture)
{
  PwEditor *editor = editor_of (fixture);
  int n_colours = 0;
  int colour;

  test_count_signal (editor, "notify::colour", &n_colours);

  g_object_set (editor, "colour", 2, NULL);
  g_object_set (editor, "colour", 2, NULL);
  pw_editor_tap (editor, 0);
  pw_editor_tap (editor, 1);
  g_object_get (editor, "colour", &colour, NULL);
  g_assert_true (colour == 2 && pw_editor_can_undo (editor) && !pw_editor_can_redo (editor));
  g_assert_cmpint (n_colours, ==, 1);

  pw_editor_undo (editor);
  pw_editor_undo (editor);
  g_assert_true (!pw_editor_can_undo (editor) && pw_editor_can_redo (editor));
}

static int
undo_all (PwEditor *editor)
{
  int n_undone = 0;

  for (; pw_editor_can_undo (editor); n_undone++)
    pw_editor_undo (editor);
  return n_undone;
}

static void
test_history_survives (Fixture *fixture)
{
  PwCustomPuzzle kept = keep_as (editor_of (fixture), test_position (THREE_PEGS), "First");

  pw_editor_clear (editor_of (fixture), pw_board_lookup ("english"));
  pw_editor_fill (editor_of (fixture), 0);
  pw_editor_undo (editor_of (fixture));
  fixture_reopen (fixture);
  pw_editor_redo (editor_of (fixture));
  g_assert_true (shows (editor_of (fixture), test_position ("english")));

  for (int i = 0; i < 3; i++)
    {
      fixture_reopen (fixture);
      pw_editor_undo (editor_of (fixture));
    }
  g_assert_true (shows (editor_of (fixture), test_position ("triangle-15:x/x./.../..../.....")));
  g_assert_cmpstr (pw_editor_get_draft (editor_of (fixture))->name, ==, "First");
  g_assert_cmpstr (pw_editor_get_draft (editor_of (fixture))->id, ==, kept.id);

  tap (editor_of (fixture), "e5");
  fixture_reopen (fixture);
  g_assert_false (pw_editor_can_redo (editor_of (fixture)));
  g_assert_cmpint (undo_all (editor_of (fixture)), ==, 4);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
}

static void
test_a_tap_saves_little (Fixture *fixture)
{
  pw_editor_tap (editor_of (fixture), 0);
  for (int i = 0; i < PW_EDIT_HISTORY_LENGTH + 20; i++)
    {
      fixture_settle (fixture);
      fixture->disk->n_written = 0;
      pw_editor_tap (editor_of (fixture), 0);
      fixture_settle (fixture);
      g_assert_cmpuint (fixture->disk->n_written, <, 800);
    }
  fixture_reopen (fixture);
  g_assert_cmpint (undo_all (editor_of (fixture)), ==, PW_EDIT_HISTORY_LENGTH - 1);
}

static void
test_history_comes_late (Fixture *fixture)
{
  draw (editor_of (fixture), test_position (THREE_PEGS));
  fixture_close (fixture);
  fixture->disk->is_absent = TRUE;
  fixture_open (fixture);
  g_assert_false (pw_editor_can_undo (editor_of (fixture)));
  fixture_settle (fixture);

  fixture->disk->is_absent = FALSE;
  fixture_settle (fixture);
  g_assert_true (shows (editor_of (fixture), test_position (THREE_PEGS)));
  g_assert_cmpint (undo_all (editor_of (fixture)), ==, 4);
}

/* One step makes no sense, and a release that keeps no history has changed the draft. */
static void
test_history_with_faults (Fixture *fixture)
{
  g_autoptr (GBytes) file =
      test_make_file ("puzzles.journal", 2,
                      "step|id=0|stamp=1|board=triangle-15|pegs=...............\n"
                      "step|id=1|stamp=2|board=triangle-15|pegs=x|number=1\n"
                      "step|id=2|stamp=3|board=triangle-15|pegs=x..............|number=2\n"
                      "step|id=3|stamp=4|board=triangle-15|pegs=xx.............|number=3\n"
                      "history|id=editor|stamp=5|present=3|undos=3|later=kept\n"
                      "draft|id=editor|stamp=6|board=triangle-15|pegs=xx....x........");
  g_autoptr (GBytes) saved = NULL;
  g_autofree char *text = NULL;

  fixture_close (fixture);
  fixture_write (fixture, "puzzles.journal", file);
  fixture_open (fixture);
  g_assert_true (shows (editor_of (fixture), test_position (THREE_PEGS)));
  g_assert_cmpint (undo_all (editor_of (fixture)), ==, 2);
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_DAMAGED);

  saved = fixture_read (fixture, "puzzles.journal");
  text = g_strndup (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));
  g_assert_nonnull (g_strrstr (g_strrstr (text, "\thistory\t"), "later=kept"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/editor/taps", test_taps);
  fixture_add ("/editor/classic-verdicts", test_classic_verdicts);
  fixture_add ("/editor/hop-verdicts", test_hop_verdicts);
  g_test_add_func ("/editor/out-of-time", test_out_of_time);
  fixture_add ("/editor/never-stale", test_never_stale);
  fixture_add ("/editor/standing-line", test_standing_line);
  fixture_add ("/editor/fill", test_fill);
  fixture_add ("/editor/undo", test_undo);
  g_test_add_func ("/editor/history-is-bounded", test_history_is_bounded);
  fixture_add ("/editor/open-spares-draft", test_open_spares_draft);
  fixture_add ("/puzzle-store/keep", test_keep);
  fixture_add ("/puzzle-store/remove-and-restore", test_remove_and_restore);
  g_test_add_func ("/puzzle/round-trips", test_round_trips);
  fixture_add ("/editor/properties", test_properties);
  fixture_add ("/editor/history-survives", test_history_survives);
  fixture_add_in_memory ("/editor/a-tap-saves-little", test_a_tap_saves_little);
  fixture_add_in_memory ("/editor/history-comes-late", test_history_comes_late);
  fixture_add_in_memory ("/editor/history-with-faults", test_history_with_faults);
  return g_test_run ();
}
