/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/share/pw-signature.h"
#include "fixture.h"
#include "model/pw-importer.h"
#include "model/share/pw-duel.h"
#include "model/share/pw-rivalry.h"

typedef enum
{
  PAR,
  ASSISTED_PAR,
  LOSS,
} Effort;

static PwRunStore *
get_store (Fixture *fixture)
{
  return pw_profile_get_run_store (fixture->profile);
}

static PwSharedRun
play_day (int day, Effort effort)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (day);
  PwSharedRun shared = { pw_puzzle_new_daily (day), pw_bank_get (day).solution,
                         effort == ASSISTED_PAR };

  while (effort == LOSS && pw_run_count_left (&shared.run) == 0)
    shared.run = test_random_run (&shared.puzzle.start, rand);
  return shared;
}

static void
finish (Fixture *fixture, int day, Effort effort)
{
  PwSharedRun shared = play_day (day, effort);

  fixture_add_result (fixture, &shared.run, day, shared.assisted);
}

static void
change (Fixture *fixture, PwChangeKind kind, const char *name, int day, Effort effort)
{
  PwSharedRun shared = play_day (day, effort);
  g_autoptr (PwNamedRun) run = pw_named_run_new (&shared, name);

  pw_run_store_change_one (get_store (fixture), kind, run);
}

/* A shared message in a copied chat. */
static void
post (GString *chat, const char *sender, const char *nickname, int day, Effort effort)
{
  PwSharedRun shared = play_day (day, effort);
  g_autofree char *code = pw_code_encode (&shared);
  g_autofree char *line = pw_signature_print (nickname, code);

  g_string_append_printf (chat, "15.03.2026 09:00 - %s: Pegwise · Daily\n★★★\n%s\n", sender, line);
}

static void
on_imported (GObject *model, GAsyncResult *result, gpointer paste)
{
  *(PwPaste **) paste = pw_importer_import_finish (result);
}

static void
paste (Fixture *fixture, const GString *chat)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (chat->str, -1, NULL);
  g_autoptr (PwPaste) pasted = NULL;

  pw_importer_import (fixture->model, stream, on_imported, &pasted);
  test_wait_until (pasted != NULL);
}

/* Returns the run that opens. */
static PwNamedRun *
receive (Fixture *fixture, const char *sender, const char *nickname, int day, Effort effort)
{
  g_autoptr (GString) chat = g_string_new (NULL);

  post (chat, sender, nickname, day, effort);
  paste (fixture, chat);
  return PW_NAMED_RUN (pw_navigation_get_current (pw_app_model_get_navigation (fixture->model)));
}

static char *
describe_friend (Fixture *fixture, const PwFriend *friend)
{
  PwTally tally = pw_duel_tally (pw_profile_get_results (fixture->profile), friend);

  return g_strdup_printf ("%s %d-%d-%d%.*s", friend->name, tally.n_dailies[PW_DUEL_WON],
                          tally.n_dailies[PW_DUEL_DRAWN], tally.n_dailies[PW_DUEL_LOST],
                          tally.n_assisted, "***");
}

/* Each as won, drawn and lost, with a star for an assisted day; the last heard from first. */
static void
assert_friends (Fixture *fixture, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GPtrArray *friends;

  fixture_load_everything (fixture);
  friends = pw_run_store_get_friends (get_store (fixture))->all;
  for (guint i = 0; i < friends->len; i++)
    {
      g_autofree char *line = describe_friend (fixture, friends->pdata[i]);

      g_string_append_printf (text, i > 0 ? ", %s" : "%s", line);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_scores_each_sides_best_of_a_day (Fixture *fixture)
{
  PwSharedRun classic = test_shared_run (test_run ("english", TEST_DEAD_END));
  g_autoptr (PwNamedRun) no_daily = pw_named_run_new (&classic, "Ada");

  fixture_add_result (fixture, &classic.run, 0, FALSE);
  pw_run_store_change_one (get_store (fixture), PW_CHANGE_ADD, no_daily);
  change (fixture, PW_CHANGE_ADD, "Ada", 1, LOSS);
  change (fixture, PW_CHANGE_ADD, "Ada", 2, PAR);
  change (fixture, PW_CHANGE_ADD, "Ada", 2, LOSS);
  change (fixture, PW_CHANGE_ADD, "Ada", 3, ASSISTED_PAR);
  change (fixture, PW_CHANGE_ADD, "", 4, PAR);
  assert_friends (fixture, "Ada 0-0-0");

  finish (fixture, 1, PAR);
  finish (fixture, 2, LOSS);
  finish (fixture, 3, LOSS);
  finish (fixture, 4, LOSS);
  assert_friends (fixture, "Ada 1-0-2*");

  finish (fixture, 2, ASSISTED_PAR);
  change (fixture, PW_CHANGE_ADD, "Bo", 2, PAR);
  fixture_reopen (fixture);
  assert_friends (fixture, "Bo 0-1-0*, Ada 1-1-1**");
}

static void
test_a_renamed_friend_stays_one (Fixture *fixture)
{
  g_autoptr (PwRivalry) rivalry = pw_rivalry_new (get_store (fixture), "ada_99");

  for (int day = 1; day <= 3; day++)
    finish (fixture, day, PAR);
  receive (fixture, "Lovelace", "ada_99", 1, LOSS);
  pw_run_store_rename_friend (get_store (fixture), "ada_99", "Ada");
  g_assert_cmpstr (pw_named_run_get_name (receive (fixture, "+90 555", "ada_99", 2, PAR)), ==,
                   "Ada");
  g_assert_cmpstr (pw_rivalry_get_name (rivalry), ==, "Ada");
  g_assert_null (pw_rivalry_find_namesake (rivalry, "ada_99"));
  g_clear_object (&rivalry);

  fixture_reopen (fixture);
  receive (fixture, "Ada", "", 3, LOSS);
  assert_friends (fixture, "Ada 2-1-0");

  pw_run_store_rename_friend (get_store (fixture), "Ada", "ada_99");
  assert_friends (fixture, "ada_99 2-1-0");
}

static void
test_merging_and_removing_are_undone (Fixture *fixture)
{
  g_autoptr (GPtrArray) runs = NULL;

  finish (fixture, 1, PAR);
  finish (fixture, 2, LOSS);
  change (fixture, PW_CHANGE_ADD, "Ada", 1, LOSS);
  change (fixture, PW_CHANGE_ADD, "Ada", 2, PAR);
  change (fixture, PW_CHANGE_ADD, "Bo", 1, PAR);
  change (fixture, PW_CHANGE_ADD, "Bo", 2, PAR);
  pw_run_store_rename_friend (get_store (fixture), "Ada", "Bo");
  assert_friends (fixture, "Bo 0-1-1");
  g_assert_cmpuint (pw_run_store_find_friend (get_store (fixture), "Bo")->runs->len, ==, 3);

  pw_run_store_rename_friend (get_store (fixture), "Ada", "Ada");
  assert_friends (fixture, "Bo 0-1-1, Ada 1-0-1");

  runs = g_ptr_array_ref (pw_run_store_find_friend (get_store (fixture), "Ada")->runs);
  pw_run_store_change (get_store (fixture), PW_CHANGE_REMOVE, runs);
  assert_friends (fixture, "Bo 0-1-1");
  pw_run_store_change (get_store (fixture), PW_CHANGE_ADD, runs);
  assert_friends (fixture, "Ada 1-0-1, Bo 0-1-1");
}

static void
test_a_run_given_to_another_stays_theirs (Fixture *fixture)
{
  pw_run_store_rename (get_store (fixture), receive (fixture, "Ada", "", 1, PAR), "Bo");
  g_assert_cmpstr (pw_named_run_get_name (receive (fixture, "Ada", "", 1, PAR)), ==, "Bo");
  assert_friends (fixture, "Bo 0-0-0");
}

static void
test_own_signed_message_is_no_friend (Fixture *fixture)
{
  g_autoptr (GString) chat = g_string_new (NULL);

  finish (fixture, 1, PAR);
  change (fixture, PW_CHANGE_NOTE_SENT, "Old Me", 1, PAR);
  fixture_reopen (fixture);
  g_settings_set_string (fixture->settings, "nickname", "Me");
  post (chat, "Deniz", "Old Me", 1, PAR);
  post (chat, "Lovelace", "Ada", 1, PAR);
  post (chat, "Deniz", "Me", 2, LOSS);
  paste (fixture, chat);
  assert_friends (fixture, "Ada 0-1-0");
}

static void
test_own_unsigned_message_is_no_friend (Fixture *fixture)
{
  g_autoptr (GString) chat = g_string_new (NULL);
  PwNamedRun *echo;

  finish (fixture, 1, LOSS);
  finish (fixture, 2, PAR);
  change (fixture, PW_CHANGE_NOTE_SENT, "", 1, LOSS);
  change (fixture, PW_CHANGE_NOTE_SENT, "", 2, PAR);
  post (chat, "Deniz", "", 1, LOSS);
  post (chat, "Ada", "", 1, PAR);
  post (chat, "Deniz", "", 2, PAR);
  post (chat, "Ada", "", 2, PAR);
  paste (fixture, chat);
  assert_friends (fixture, "Ada 0-1-1");

  /* A newcomer's equal message cannot be told from the player's, so their name is only offered. */
  echo = receive (fixture, "Bo", "", 2, PAR);
  g_assert_cmpstr (pw_named_run_get_echo_sender (echo), ==, "Bo");
  assert_friends (fixture, "Ada 0-1-1");
  pw_run_store_rename (get_store (fixture), echo, "Bo");
  assert_friends (fixture, "Bo 0-1-0, Ada 0-1-1");
}

static void
test_only_one_sender_can_be_the_player (Fixture *fixture)
{
  g_autoptr (GString) chat = g_string_new (NULL);

  finish (fixture, 1, PAR);
  change (fixture, PW_CHANGE_NOTE_SENT, "", 1, PAR);
  post (chat, "Deniz", "", 1, PAR);
  post (chat, "Cem", "", 1, PAR);
  paste (fixture, chat);
  pw_run_store_rename_friend (get_store (fixture), "Deniz", "");
  assert_friends (fixture, "Cem 0-1-0");
}

static void
test_a_removed_friends_old_name_is_free (Fixture *fixture)
{
  receive (fixture, "Ada", "", 1, PAR);
  receive (fixture, "Bo", "", 2, PAR);
  pw_run_store_rename_friend (get_store (fixture), "Ada", "Lovelace");
  change (fixture, PW_CHANGE_REMOVE, "Lovelace", 1, PAR);
  pw_run_store_rename_friend (get_store (fixture), "Bo", "Ada");
  assert_friends (fixture, "Ada 0-0-0");
}

static void
test_a_chat_of_several_days_opens_the_friends (Fixture *fixture)
{
  g_autoptr (GString) chat = g_string_new (NULL);
  GObject *current;

  post (chat, "Ada", "", 1, PAR);
  post (chat, "Ada", "", 2, PAR);
  paste (fixture, chat);
  current = pw_navigation_get_current (pw_app_model_get_navigation (fixture->model));
  g_assert_cmpint (pw_listing_get_kind (PW_LISTING (current)), ==, PW_LISTING_FRIENDS);
}

static void
test_a_name_is_taken_for_the_players (Fixture *fixture)
{
  receive (fixture, "Deniz", "", 1, PAR);
  pw_run_store_rename_friend (get_store (fixture), "Deniz", "");
  g_assert_nonnull (pw_named_run_get_echo_sender (receive (fixture, "Deniz", "", 2, PAR)));
  assert_friends (fixture, "");

  pw_run_store_rename_friend (get_store (fixture), "Deniz", "Deniz");
  assert_friends (fixture, "Deniz 0-0-0");
}

static void
test_two_instances_lose_nothing (Fixture *fixture)
{
  Fixture other;

  finish (fixture, 1, PAR);
  change (fixture, PW_CHANGE_ADD, "Cem", 1, LOSS);
  change (fixture, PW_CHANGE_ADD, "Deniz", 2, LOSS);
  fixture_reopen (fixture);
  other = fixture_open_another (fixture);
  fixture_load_everything (fixture);
  fixture_load_everything (&other);

  change (fixture, PW_CHANGE_ADD, "Ada", 1, PAR);
  change (&other, PW_CHANGE_ADD, "Bo", 1, PAR);
  pw_run_store_rename_friend (get_store (fixture), "Cem", "Deniz");
  pw_run_store_rename_friend (get_store (&other), "Deniz", "Cem");
  fixture_close (&other);
  fixture_reopen (fixture);
  assert_friends (fixture, "Bo 0-1-0, Ada 0-1-0, Deniz 0-0-0, Cem 1-0-0");
}

static void
test_a_damaged_file_costs_no_score (Fixture *fixture)
{
  g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);

  finish (fixture, 1, PAR);
  change (fixture, PW_CHANGE_ADD, "ada_99", 1, LOSS);
  pw_run_store_rename_friend (get_store (fixture), "ada_99", "Ada");
  fixture_close (fixture);
  fixture_write (fixture, "runs.journal", empty);

  fixture_open (fixture);
  assert_friends (fixture, "Ada 1-0-0");
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_DAMAGED);
}

/* Each stranger has one run of a daily board, which counts for a score only as its day's. */
static void
flood (Fixture *fixture, int n_strangers, gboolean are_dailies)
{
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < n_strangers; i++)
    {
      g_autofree char *name = g_strdup_printf ("stranger %d", i);
      PwSharedRun shared = { pw_puzzle_new_daily (3 + i % 3000) };

      shared.run = test_random_run (&shared.puzzle.start, rand);
      shared.puzzle.daily *= are_dailies;
      g_ptr_array_add (runs, pw_named_run_new (&shared, name));
    }
  pw_run_store_change (get_store (fixture), PW_CHANGE_ADD, runs);
}

static void
test_no_flood_eats_a_score (Fixture *fixture)
{
  g_autofree char *score = NULL;
  const PwFriend *ada;

  finish (fixture, 1, PAR);
  finish (fixture, 2, LOSS);
  change (fixture, PW_CHANGE_ADD, "Ada", 1, LOSS);
  change (fixture, PW_CHANGE_ADD, "Ada", 2, LOSS);
  change (fixture, PW_CHANGE_ADD, "Ada", 2, PAR);
  flood (fixture, PW_MAX_KEPT_RUNS, FALSE);
  flood (fixture, PW_MAX_SCORING_RUNS, TRUE);
  fixture_load_everything (fixture);

  ada = pw_run_store_find_friend (get_store (fixture), "Ada");
  score = describe_friend (fixture, ada);
  g_assert_cmpstr (score, ==, "Ada 1-0-1");
  g_assert_cmpuint (ada->runs->len, ==, 2);
  g_assert_cmpuint (pw_run_store_find_friend (get_store (fixture), "stranger 1")->n_dailies, ==, 0);
  g_assert_cmpuint (pw_run_store_find_friend (get_store (fixture), "stranger 2")->n_dailies, ==, 1);
}

static void
test_names_of_release_1_0_are_friends (Fixture *fixture)
{
  fixture_install (fixture, "player-1.0");
  fixture_open (fixture);
  pw_run_store_rename_friend (get_store (fixture), "Işık <b>", "Işık");
  fixture_reopen (fixture);
  assert_friends (fixture, "Işık 0-0-0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/friends/score", test_scores_each_sides_best_of_a_day);
  fixture_add ("/friends/rename", test_a_renamed_friend_stays_one);
  fixture_add ("/friends/undo", test_merging_and_removing_are_undone);
  fixture_add ("/friends/run-given-away", test_a_run_given_to_another_stays_theirs);
  fixture_add ("/friends/own-signed-message", test_own_signed_message_is_no_friend);
  fixture_add ("/friends/own-unsigned-message", test_own_unsigned_message_is_no_friend);
  fixture_add ("/friends/this-is-me", test_a_name_is_taken_for_the_players);
  fixture_add ("/friends/two-instances", test_two_instances_lose_nothing);
  fixture_add ("/friends/damage", test_a_damaged_file_costs_no_score);
  fixture_add ("/friends/flood", test_no_flood_eats_a_score);
  fixture_add ("/friends/released-1.0", test_names_of_release_1_0_are_friends);
  fixture_add ("/friends/only-one-sender-can-be-the-player",
               test_only_one_sender_can_be_the_player);
  fixture_add ("/friends/a-removed-friends-old-name-is-free",
               test_a_removed_friends_old_name_is_free);
  fixture_add ("/friends/a-chat-of-several-days-opens-the-friends",
               test_a_chat_of_several_days_opens_the_friends);
  return g_test_run ();
}
