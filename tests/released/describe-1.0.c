/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints all that release 1.0 reads from a player's home, on day 100. It is written against that
 * release's headers, and build-aux/check-released links it with that release's libraries.
 * tests/model/describe.c prints the same text from today's model. */

#include "config.h"
#include "core/pw-calendar.h"
#include "core/pw-notation.h"
#include "model/pw-navigation.h"

#include <stdio.h>
#include <string.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define DAY 100

static GPtrArray *lines;

#define say(...) g_ptr_array_add (lines, g_strdup_printf (__VA_ARGS__))

static gint64
read_clock (void)
{
  return pw_calendar_day_start (DAY) * G_USEC_PER_SEC;
}

static char *
print_run (const PwRun *run)
{
  g_autofree char *start = pw_notation_print_puzzle_short (&run->start);
  g_autofree char *jumps = pw_notation_print_jumps (run);

  return g_strdup_printf ("%s [%s]", start, jumps);
}

static void
describe_table (PwPlayer *player, PwTableKind kind, const char *name)
{
  PwSetup setup = pw_table_get_setup (pw_player_get_table (player, kind));
  const PwGameState *game = &setup.game;
  g_autofree char *run = print_run (&game->run);
  g_autofree char *rival = setup.has_rival ? print_run (&setup.rival.run) : NULL;

  say ("game %s: %s played=%d undos=%d target=%s assisted=%d reviewed=%d practice=%d daily=%d "
       "title='%s'",
       name, run, game->n_played, game->undos_used,
       game->target != PW_NO_HOLE ? game->run.start.board->hole_name[game->target] : "-",
       game->assisted, game->was_explained, game->practice, game->daily, setup.title);
  if (rival != NULL)
    say ("rival %s: %s assisted=%d name='%s'", name, rival, setup.rival.assisted, setup.rival.name);
}

static void
describe_results (PwRecords *records)
{
  g_autoptr (GPtrArray) bests = pw_records_list_bests (records);

  for (guint i = 0; i < bests->len; i++)
    {
      const PwResult *best = bests->pdata[i];
      g_autofree char *run = print_run (&best->run);

      say ("best: %s daily=%d assisted=%d left=%d moves=%d", run, best->daily, best->assisted,
           best->score.left, best->score.moves);
      PW_FOREACH_HOLE (hole, best->run.start.board->holes)
        {
          const PwResult *win = pw_records_get_best_at (records, &best->run.start, hole);
          g_autofree char *win_run = win != NULL ? print_run (&win->run) : NULL;

          if (win != NULL)
            say ("win: %s assisted=%d", win_run, win->assisted);
        }
    }
}

static void
describe_runs (PwLibrary *library)
{
  pw_library_settle (library, NULL, NULL);
  pw_library_flush (library);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (PwEntry) best = g_list_model_get_item (G_LIST_MODEL (library), i);
      GPtrArray *ranking = pw_library_get_ranking (library, pw_entry_get_shared (best));

      for (guint j = 0; j < ranking->len; j++)
        say ("run %u.%u: %s name='%s'", i + 1, j + 1, pw_entry_get_code (ranking->pdata[j]),
             pw_entry_get_name (ranking->pdata[j]));
    }
}

static void
describe_puzzles (PwShelf *shelf, PwEditor *editor)
{
  static const char *const standings[] = { "new", "kept", "altered" };
  g_autofree char *draft = pw_notation_print_puzzle (&pw_editor_get_draft (editor)->start);

  for (guint i = 0; i < pw_shelf_count (shelf); i++)
    {
      g_autofree char *start = pw_notation_print_puzzle (&pw_shelf_get (shelf, i)->start);

      say ("puzzle %u: %s name='%s'", i + 1, start, pw_shelf_get (shelf, i)->name);
    }
  say ("draft: %s name='%s' %s", draft, pw_editor_get_draft (editor)->name,
       standings[pw_editor_get_standing (editor)]);
}

static void
describe_settings (GSettings *settings)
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

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_build_filename (argv[1], "data", NULL);
  g_autofree char *key_file = g_build_filename (argv[1], "config", "keyfile", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (key_file, "/", NULL);
  g_autoptr (GSettings) settings = g_settings_new_with_backend (PW_APP_ID, backend);
  g_autoptr (PwPlayer) player = pw_player_new (folder, settings, read_clock);
  g_autoptr (PwNavigation) navigation = pw_navigation_new (player);
  static const char *const names[] = { "classic", "daily", "guest" };

  lines = g_ptr_array_new_with_free_func (g_free);
  for (PwTableKind kind = 0; kind < PW_N_TABLES; kind++)
    describe_table (player, kind, names[kind]);
  say ("in view: %s", names[pw_navigation_get_table_kind (navigation)]);
  describe_results (pw_player_get_records (player));
  for (int day = 1; day <= DAY; day++)
    if (pw_streak_has_day (pw_player_get_streak (player), day))
      say ("streak day: %03d", day);
  say ("streak: current=%d longest=%d", pw_player_count_streak (player),
       pw_streak_get_longest (pw_player_get_streak (player)));
  describe_runs (pw_player_get_library (player));
  describe_puzzles (pw_player_get_shelf (player), pw_player_get_editor (player));
  describe_settings (settings);
  g_assert_cmpint (pw_storage_take_troubles (pw_player_get_storage (player)), ==, 0);

  g_ptr_array_sort (lines, compare_lines);
  for (guint i = 0; i < lines->len; i++)
    puts (lines->pdata[i]);
  return 0;
}
