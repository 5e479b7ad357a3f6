/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/packs/pw-pack.h"
#include "core/pw-notation.h"
#include "fixture.h"

#include <string.h>

#define say(...) g_ptr_array_add (lines, g_strdup_printf (__VA_ARGS__))

static const char *const place_names[] = { "classic", "daily", "guest" };

static char *
print_run (const PwRun *run)
{
  g_autofree char *start = pw_notation_print_position_short (&run->start);
  g_autofree char *jumps = pw_notation_print_jumps (run);

  return g_strdup_printf ("%s [%s]", start, jumps);
}

static void
describe_play (GPtrArray *lines, PwPlay *play)
{
  const char *name = place_names[pw_play_get_place (play)];
  const PwSavedGame *saved = pw_play_get_saved (play);
  const PwGameState *game = &saved->game;
  PwHole target = pw_goal_get_target (game->goal);
  g_autofree char *run = print_run (&game->run);
  g_autofree char *rival = saved->has_rival ? print_run (&saved->rival.run) : NULL;

  say ("game %s: %s played=%d undos=%d target=%s assisted=%d reviewed=%d practice=%d daily=%d "
       "title='%s'",
       name, run, game->n_played, game->undos_used,
       target != PW_NO_HOLE ? game->run.start.board->hole_name[target] : "-", game->assisted,
       game->was_explained, game->practice, game->puzzle.daily, saved->title);
  if (rival != NULL)
    say ("rival %s: %s assisted=%d name='%s'", name, rival, saved->rival.assisted,
         saved->rival.name);
}

static void
describe_results (GPtrArray *lines, PwResults *results)
{
  g_autoptr (GPtrArray) bests = pw_results_list_bests (results);

  for (guint i = 0; i < bests->len; i++)
    {
      const PwResult *best = bests->pdata[i];
      g_autofree char *run = print_run (&best->run);

      say ("best: %s daily=%d assisted=%d left=%d moves=%d", run, best->puzzle.daily,
           best->assisted, best->score.left, best->score.moves);
      PW_FOREACH_HOLE (hole, best->run.start.board->holes)
        {
          const PwResult *win =
              pw_results_get_best_pass (results, TEST_FINISH_IN (&best->run.start, hole));
          g_autofree char *win_run = win != NULL ? print_run (&win->run) : NULL;

          if (win != NULL)
            say ("win: %s assisted=%d", win_run, win->assisted);
        }
    }
}

static void
describe_runs (GPtrArray *lines, PwRunStore *store)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (store)); i++)
    {
      g_autoptr (PwNamedRun) best = g_list_model_get_item (G_LIST_MODEL (store), i);
      GPtrArray *ranking = pw_run_store_get_ranking (store, pw_named_run_get_puzzle (best));

      for (guint j = 0; j < ranking->len; j++)
        say ("run %u.%u: %s name='%s'", i + 1, j + 1, pw_named_run_get_code (ranking->pdata[j]),
             pw_named_run_get_name (ranking->pdata[j]));
    }
}

static void
describe_puzzles (GPtrArray *lines, PwPuzzleStore *store, PwEditor *editor)
{
  static const char *const standings[] = { "new", "kept", "altered" };
  g_autofree char *draft = pw_notation_print_position (&pw_editor_get_draft (editor)->puzzle.start);

  for (guint i = 0; i < pw_puzzle_store_count (store); i++)
    {
      const PwCustomPuzzle *puzzle = pw_puzzle_store_get (store, i);
      g_autofree char *start = pw_notation_print_position (&puzzle->puzzle.start);

      say ("puzzle %u: %s name='%s'", i + 1, start, puzzle->name);
    }
  say ("draft: %s name='%s' %s", draft, pw_editor_get_draft (editor)->name,
       standings[pw_editor_get_standing (editor)]);
}

static void
describe_settings (GPtrArray *lines, GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (settings, *key);
      g_autofree char *text = value != NULL ? g_variant_print (value, FALSE) : NULL;

      if (text != NULL)
        say ("setting %s: %s", *key, text);
    }
}

static void
describe_kept_games (GPtrArray *lines, PwSavedGames *games, PwTries *tries)
{
  g_autoptr (GPtrArray) list = pw_saved_games_list (games);

  for (guint i = 0; i < list->len; i++)
    {
      const PwSavedGame *saved = list->pdata[i];
      g_autofree char *key = pw_saved_game_get_key (saved);
      g_autofree char *jumps = pw_notation_print_jumps (&saved->game.run);

      say ("kept game: %s [%s] played=%d undos=%d assisted=%d reviewed=%d practice=%d try=%d/%d "
           "begun=%d ended=%d own-rival=%d",
           key, jumps, saved->game.n_played, saved->game.undos_used, saved->game.assisted,
           saved->game.was_explained, saved->game.practice, saved->try_number,
           pw_tries_count (tries, &saved->game.puzzle), saved->begun_on, saved->ended_on,
           saved->rival.is_own_best);
      if (pw_saved_games_find_other (games, saved) != NULL)
        say ("can be restored: %s", key);
    }
}

static void
describe_journey (GPtrArray *lines, PwLevelResults *results)
{
  for (int i = 0; i < pw_pack_journey.n_levels; i++)
    {
      const PwLevel *level = &pw_pack_journey.levels[i];
      const PwResult *best = pw_level_results_get_best (results, level);
      g_autofree char *run = best != NULL ? print_run (&best->run) : NULL;

      if (best != NULL)
        say ("level %s: %s assisted=%d", level->id, run, best->assisted);
    }
}

static void
describe_rounds (GPtrArray *lines, PwRounds *rounds)
{
  static const char *const results[] = { "open", "lost", "mended", "held", "passed", "flawless" };
  g_autoptr (GPtrArray) list = pw_rounds_list (rounds);

  for (guint i = 0; i < list->len; i++)
    {
      const PwRound *round = list->pdata[i];
      g_autofree char *puzzle = pw_puzzle_print (&round->puzzle);

      say ("round %u: %s at=%d %s skipped=%d", i + 1, puzzle, round->level, results[round->result],
           round->is_skipped);
    }
}

static void
describe_studies (GPtrArray *lines, PwStudies *studies)
{
  g_autoptr (GPtrArray) list = pw_studies_list (studies);

  for (guint i = 0; i < list->len; i++)
    {
      const PwStudy *study = list->pdata[i];
      g_autofree char *line = print_run (&study->line);

      say ("study %u: %s known=%d cue=%d learnt=%d", i + 1, line, study->n_known, study->cue,
           study->is_learnt);
    }
}

static void
describe_friends (GPtrArray *lines, const PwFriends *friends)
{
  for (guint i = 0; i < friends->all->len; i++)
    {
      const PwFriend *friend = friends->all->pdata[i];

      say ("friend '%s': runs=%u dailies=%u", friend->name, friend->runs->len, friend->n_dailies);
    }
}

static void
describe_making (GPtrArray *lines, PwPuzzleStore *store, PwEditor *editor)
{
  for (guint i = 0; i < pw_puzzle_store_count (store); i++)
    {
      const PwCustomPuzzle *custom = pw_puzzle_store_get (store, i);
      PwRun line = pw_custom_puzzle_get_line (custom);
      g_autofree char *puzzle = pw_puzzle_print (&custom->puzzle);
      g_autofree char *jumps = pw_notation_print_jumps (&line);

      say ("puzzle %u with its goal: %s [%s]", i + 1, puzzle, jumps);
    }
  say ("editor: can-undo=%d can-redo=%d", pw_editor_can_undo (editor), pw_editor_can_redo (editor));
}

static void
describe_what_1_0_had (GPtrArray *lines, Fixture *self)
{
  PwStreak *streak = pw_profile_get_streak (self->profile);

  for (PwPlace place = 0; place <= PW_PLACE_GUEST; place++)
    if (fixture_play (self, place) != NULL)
      describe_play (lines, fixture_play (self, place));
  say ("in view: %s", place_names[pw_play_get_place (pw_app_model_get_play (self->model))]);
  describe_results (lines, pw_profile_get_results (self->profile));
  for (int day = 1; day <= TEST_DAY; day++)
    if (pw_streak_has_day (streak, day))
      say ("streak day: %03d", day);
  say ("streak: current=%d longest=%d", pw_profile_count_streak (self->profile),
       pw_streak_get_longest (streak));
  describe_runs (lines, pw_profile_get_run_store (self->profile));
  describe_puzzles (lines, pw_profile_get_puzzle_store (self->profile),
                    pw_app_model_get_editor (self->model));
  describe_settings (lines, self->settings);
}

static void
describe_what_2_0_added (GPtrArray *lines, Fixture *self)
{
  PwProfile *profile = self->profile;

  describe_kept_games (lines, pw_profile_get_games (profile), pw_profile_get_tries (profile));
  describe_journey (lines, pw_profile_get_level_results (profile));
  describe_rounds (lines, pw_profile_get_rounds (profile));
  describe_studies (lines, pw_profile_get_studies (profile));
  describe_friends (lines, pw_run_store_get_friends (pw_profile_get_run_store (profile)));
  describe_making (lines, pw_profile_get_puzzle_store (profile),
                   pw_app_model_get_editor (self->model));
  for (int day = 1; day <= TEST_DAY; day++)
    {
      if (pw_streak_is_begun (pw_profile_get_streak (profile), day))
        say ("begun day: %03d", day);
      if (pw_tries_was_helped (pw_profile_get_tries (profile), day))
        say ("helped day: %03d", day);
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char *
fixture_describe_like (Fixture *self, const char *player)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  fixture_load_everything (self);
  describe_what_1_0_had (lines, self);
  if (!g_str_has_prefix (player, "player-1.0"))
    describe_what_2_0_added (lines, self);

  g_ptr_array_sort (lines, compare_lines);
  say ("%s", "");
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}

char *
fixture_describe (Fixture *self)
{
  return fixture_describe_like (self, "player-2.0");
}
