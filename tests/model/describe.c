/* SPDX-License-Identifier: GPL-3.0-or-later */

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

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char *
fixture_describe (Fixture *self)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  PwStreak *streak = pw_profile_get_streak (self->profile);

  fixture_load_everything (self);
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

  g_ptr_array_sort (lines, compare_lines);
  say ("%s", "");
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}
