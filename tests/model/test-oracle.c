/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random lives of a player with two instances and an unreliable disk, set against a plain oracle.
 *
 * The oracle is a list of all that was done, and for each instance and each copy on the disk the
 * set of those deeds that it is sure to know. Whatever an instance is sure to know, it must show. A
 * deed that was lost with an unsaved instance may be missing, but then takes nothing older with it.
 */

#include "core/hop/pw-bank.h"
#include "core/pw-notation.h"
#include "fixture.h"

#include <string.h>

#define N_LIVES 300
#define N_LIVES_WHEN_SLOW 5000
#define N_STEPS 70
#define MAX_DEEDS 64
#define MOST_DEEDS_IN_A_STEP 4
#define N_NAMES 3
#define DISCARDED " discarded"

#define FOREACH_DEED(deed, self)                                                                   \
  for (const Deed *(deed) = (self)->deeds; (deed) < (self)->deeds + (self)->n_deeds; (deed)++)

typedef guint64 Deeds; /* a bit for each */

typedef enum
{
  DEED_GAME,   /* the game `before` became `after` */
  DEED_RESULT, /* `puzzle` was finished with `score` */
  DEED_BEGUN,  /* a jump on the daily `puzzle` on its own day */
  DEED_DAY,    /* the day of `puzzle` joined the streak */
  DEED_PUZZLE, /* `subject` got the name `after`, or was removed */
  DEED_RUN,    /* likewise */
} DeedKind;

typedef struct
{
  DeedKind kind;
  char *subject;
  char *before;
  char *after;
  PwPuzzle puzzle;
  PwScore score;
} Deed;

typedef struct
{
  Fixture fixture; /* closed while the instance is not running */
  Deeds knows;
  gboolean has_read_runs;
} Instance;

typedef struct
{
  TestDisk *files;
  Deeds in_main;
  Deeds in_backup;
} Disk;

typedef struct
{
  GRand *rand;
  int day;
  Instance instances[2];
  Disk disk;
  Disk copy; /* taken at some time, to be put back at another */
  Deed deeds[MAX_DEEDS];
  int n_deeds;
  Deeds of_runs;
} Life;

static const char *const puzzles[] = {
  "english:.../.x./..xxx../...x.../...x.../.../...",
  "english:.../.x./..xxx../...x.../...x.../.../...=d1",
  "triangle-15:./xx/xxx/x.x./.....",
  "hop-hexagon:.../...1/12.11/.1../.11",
};

static guint n_checked[DEED_RUN + 1];

static int
pick (Life *self, int n)
{
  return g_rand_int_range (self->rand, 0, n);
}

static Deeds
bit_of (const Life *self, const Deed *deed)
{
  return (Deeds) 1 << (deed - self->deeds);
}

static void
note (Life *self, Instance *doer, Deed deed)
{
  self->deeds[self->n_deeds] = deed;
  doer->knows |= (Deeds) 1 << self->n_deeds;
  if (deed.kind == DEED_RUN)
    self->of_runs |= (Deeds) 1 << self->n_deeds;
  self->n_deeds++;
}

static gboolean
has_deed (const Life *self, Deeds among, DeedKind kind, int daily)
{
  FOREACH_DEED (deed, self)
    if ((among & bit_of (self, deed)) != 0 && deed->kind == kind && deed->puzzle.daily == daily)
      return TRUE;
  return FALSE;
}

static char *
print_game (const PwSavedGame *saved)
{
  g_autofree char *key = pw_saved_game_get_key (saved);
  g_autofree char *jumps = pw_notation_print_jumps (&saved->game.run);

  return g_strdup_printf ("%s [%s] %d %d%s", key, jumps, saved->game.n_played,
                          saved->game.undos_used, saved->is_discarded ? DISCARDED : "");
}

static void
note_game (Life *self, Instance *doer, const PwSavedGame *before, const PwSavedGame *after)
{
  note (
      self, doer,
      (Deed){ DEED_GAME, pw_saved_game_get_key (after), print_game (before), print_game (after) });
}

static void
note_discard (Life *self, Instance *doer, const PwSavedGame *game, gboolean is_discarded)
{
  PwSavedGame before = *game;
  PwSavedGame after = *game;

  before.is_discarded = !is_discarded;
  after.is_discarded = is_discarded;
  if (pw_game_state_is_begun (&game->game))
    note_game (self, doer, &before, &after);
}

/* What must be so */

/* The game is there, or so is what became of it. A later discard may have pushed out an earlier. */
static gboolean
survives (const Life *self, const Deed *deed, GHashTable *games)
{
  if (g_hash_table_contains (games, deed->after))
    return TRUE;

  for (const Deed *later = deed + 1; later < self->deeds + self->n_deeds; later++)
    if (later->kind == DEED_GAME && g_str_equal (later->subject, deed->subject)
        && ((g_str_equal (later->before, deed->after) && survives (self, later, games))
            || (g_str_has_suffix (deed->after, DISCARDED)
                && g_str_has_suffix (later->after, DISCARDED))))
      return TRUE;
  return FALSE;
}

/* It was played, and is no old state of a game whose later one is known. */
static gboolean
may_be_kept (const Life *self, const Instance *instance, const char *game)
{
  int n_made = 0;
  gboolean is_outdated = FALSE;

  FOREACH_DEED (deed, self)
    if (deed->kind == DEED_GAME)
      {
        n_made += g_str_equal (deed->after, game);
        is_outdated |= n_made > 0 && g_str_equal (deed->before, game)
                       && !g_str_has_suffix (game, DISCARDED)
                       && (instance->knows & bit_of (self, deed)) != 0;
      }
  return n_made > 1 || (n_made == 1 && !is_outdated);
}

static GHashTable *
check_kept_games (const Life *self, const Instance *instance)
{
  g_autoptr (GPtrArray) all =
      pw_saved_games_list (pw_profile_get_games (instance->fixture.profile));
  GHashTable *games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < all->len; i++)
    if (pw_game_state_is_begun (&((PwSavedGame *) all->pdata[i])->game))
      {
        char *game = print_game (all->pdata[i]);

        if (!may_be_kept (self, instance, game))
          g_error ("The game %s should not be there", game);
        g_hash_table_add (games, game);
      }
  return games;
}

/* The kept run with the code of @run, whatever its name, or NULL. */
static PwNamedRun *
find_run (PwRunStore *store, PwNamedRun *run)
{
  GPtrArray *ranking = pw_run_store_get_ranking (store, pw_named_run_get_puzzle (run));

  for (guint i = 0; ranking != NULL && i < ranking->len; i++)
    if (g_str_equal (pw_named_run_get_code (ranking->pdata[i]), pw_named_run_get_code (run)))
      return ranking->pdata[i];
  return NULL;
}

static const char *
get_name (const Instance *instance, DeedKind kind, const char *subject)
{
  PwProfile *profile = instance->fixture.profile;
  g_autoptr (PwNamedRun) run = NULL;
  const PwCustomPuzzle *puzzle;
  PwSharedRun shared;
  PwNamedRun *kept;

  if (kind == DEED_PUZZLE)
    {
      puzzle = pw_puzzle_store_find (pw_profile_get_puzzle_store (profile), subject);
      return puzzle != NULL ? puzzle->name : NULL;
    }

  g_assert_cmpint (pw_code_decode (subject, &shared), ==, PW_CODE_VALID);
  run = pw_named_run_new (&shared, "");
  kept = find_run (pw_profile_get_run_store (profile), run);
  return kept != NULL ? pw_named_run_get_name (kept) : NULL;
}

/* It is as that deed left it, or as a later one did. */
static gboolean
is_no_older (const Life *self, const Instance *instance, const Deed *deed)
{
  const char *name = get_name (instance, deed->kind, deed->subject);

  for (const Deed *later = deed; later < self->deeds + self->n_deeds; later++)
    if (later->kind == deed->kind && g_str_equal (later->subject, deed->subject)
        && g_strcmp0 (later->after, name) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
shows (const Life *self, const Instance *instance, const Deed *deed, GHashTable *games)
{
  PwProfile *profile = instance->fixture.profile;
  PwStreak *streak = pw_profile_get_streak (profile);
  const PwResult *best;

  switch (deed->kind)
    {
    case DEED_GAME:
      return survives (self, deed, games);
    case DEED_RESULT:
      best = pw_results_get_best (pw_profile_get_results (profile), &deed->puzzle);
      return best != NULL
             && (best->score.left < deed->score.left
                 || (best->score.left == deed->score.left
                     && best->score.moves <= deed->score.moves));
    case DEED_BEGUN:
      return pw_streak_is_begun (streak, deed->puzzle.daily)
             || pw_streak_has_day (streak, deed->puzzle.daily);
    case DEED_DAY:
      return pw_streak_has_day (streak, deed->puzzle.daily);
    default:
      return is_no_older (self, instance, deed);
    }
}

static void
check (const Life *self, const Instance *instance)
{
  g_autoptr (GHashTable) games = check_kept_games (self, instance);

  FOREACH_DEED (deed, self)
    if ((instance->knows & bit_of (self, deed)) != 0)
      {
        if (!shows (self, instance, deed, games))
          g_error ("Deed %d, of kind %d, is lost: %s", (int) (deed - self->deeds), deed->kind,
                   deed->after != NULL ? deed->after : "");
        n_checked[deed->kind]++;
      }

  for (int day = TEST_DAY - 3; day <= self->day; day++)
    if (pw_streak_has_day (pw_profile_get_streak (instance->fixture.profile), day))
      g_assert_true (has_deed (self, G_MAXUINT64, DEED_DAY, day)
                     || (has_deed (self, G_MAXUINT64, DEED_BEGUN, day)
                         && has_deed (self, G_MAXUINT64, DEED_RESULT, day)));
}

/* Instances and the disk */

static void
note_reading (Life *self, Instance *instance)
{
  Deeds unread = instance->has_read_runs ? 0 : self->of_runs;

  if (!self->disk.files->is_absent)
    instance->knows |= (self->disk.in_main | self->disk.in_backup) & ~unread;
}

static void
save (Life *self, Instance *instance)
{
  pw_profile_flush (instance->fixture.profile);
  note_reading (self, instance);
  if (!self->disk.files->is_absent && self->disk.files->room < 0)
    {
      self->disk.in_main |= instance->knows;
      self->disk.in_backup |= instance->knows;
    }
}

static void
launch (Life *self, Instance *instance)
{
  *instance = (Instance){ { .disk = self->disk.files } };
  fixture_open (&instance->fixture);
  note_reading (self, instance);
}

static void
quit (Life *self, Instance *instance)
{
  save (self, instance);
  check (self, instance);
  fixture_close (&instance->fixture);
}

static void
kill_in_mid_save (Life *self, Instance *instance)
{
  test_folder_kill_after (instance->fixture.access, pick (self, 8));
  fixture_close (&instance->fixture);
}

static void
turn_the_day (Life *self, Instance *unused)
{
  self->day += 1 + pick (self, 5) / 4;
  for (gsize i = 0; i < G_N_ELEMENTS (self->instances); i++)
    fixture_set_day (&self->instances[i].fixture, self->day);
}

static void
change_the_disk (Life *self, Instance *unused)
{
  int choice = pick (self, 5);

  self->disk.files->is_absent = choice == 0;
  self->disk.files->room = choice == 1 ? pick (self, 600) : -1;
}

static void
copy_the_disk (Life *self, Instance *unused)
{
  test_disk_restore (self->copy.files, self->disk.files, "");
  self->copy.in_main = self->disk.in_main;
  self->copy.in_backup = self->disk.in_backup;
}

/* What was there becomes the copy, so that it can come back too. */
static void
roll_back (Life *self, Instance *unused)
{
  Disk old = self->copy;
  int choice = pick (self, 3);

  self->copy.files = test_disk_new ();
  copy_the_disk (self, NULL);
  if (choice != 0)
    {
      test_disk_restore (self->disk.files, old.files, ".journal");
      self->disk.in_main = old.in_main;
    }
  if (choice != 1)
    {
      test_disk_restore (self->disk.files, old.files, ".backup");
      self->disk.in_backup = old.in_backup;
    }
  test_disk_free (old.files);
}

/* Playing */

static PwPlay *
get_play (const Instance *instance)
{
  return pw_app_model_get_play (instance->fixture.model);
}

static void
assert_in_view (const Instance *instance, const PwSavedGame *expected)
{
  PwSavedGame shown = *pw_play_get_saved (get_play (instance));
  g_autofree char *wanted = print_game (expected);
  g_autofree char *found = NULL;

  shown.game = *pw_game_get_state (pw_play_get_game (get_play (instance)));
  found = print_game (&shown);
  g_assert_cmpstr (found, ==, wanted);
}

static void
note_jump (Life *self, Instance *doer, const PwGameState *game)
{
  PwScore score = pw_game_state_score (game);
  int day = game->puzzle.daily;
  gboolean is_begun = has_deed (self, doer->knows, DEED_BEGUN, day);

  if (day == self->day && !is_begun)
    note (self, doer, (Deed){ DEED_BEGUN, .puzzle = game->puzzle });
  if (score.over)
    note (self, doer, (Deed){ DEED_RESULT, .puzzle = game->puzzle, .score = score });
  if (score.over && day > 0 && (day >= self->day - 1 || is_begun))
    note (self, doer, (Deed){ DEED_DAY, .puzzle = game->puzzle });
}

/* One jump, or a few, or all that are left. */
static void
jump (Life *self, Instance *instance)
{
  PwSavedGame before = *pw_play_get_saved (get_play (instance));
  PwSavedGame after = before;
  PwPosition position = pw_game_state_position (&before.game);
  PwRun line = test_random_run (&position, self->rand);
  int wanted = pick (self, 3) == 0 ? PW_MAX_RUN_JUMPS : 1 + pick (self, 2);

  if (line.n_jumps == 0)
    return;

  after.game.run.n_jumps = before.game.n_played;
  for (int i = 0; i < MIN (wanted, line.n_jumps); i++)
    after.game.run.jumps[after.game.run.n_jumps++] = line.jumps[i];
  after.game.n_played = after.game.run.n_jumps;

  test_play (pw_play_get_game (get_play (instance)), &after.game.run);
  assert_in_view (instance, &after);
  note_game (self, instance, &before, &after);
  note_jump (self, instance, &after.game);
}

static void
undo (Life *self, Instance *instance)
{
  PwSavedGame before = *pw_play_get_saved (get_play (instance));
  PwSavedGame after = before;

  if (!pw_game_undo (pw_play_get_game (get_play (instance))))
    return;

  after.game.n_played--;
  after.game.undos_used++;
  assert_in_view (instance, &after);
  note_game (self, instance, &before, &after);
}

static PwSavedGame
pick_puzzle (Life *self)
{
  PwPuzzle puzzle = pick (self, 2) == 0
                        ? pw_puzzle_new_daily (self->day - pick (self, 3))
                        : test_puzzle (puzzles[pick (self, G_N_ELEMENTS (puzzles))]);

  return pw_saved_game_new (&puzzle);
}

static void
switch_puzzle (Life *self, Instance *instance)
{
  g_autoptr (GPtrArray) all =
      pw_saved_games_list (pw_profile_get_games (instance->fixture.profile));
  PwSavedGame wanted = pick_puzzle (self);
  PwSavedGame expected;
  g_autofree char *key = NULL;
  int way = pick (self, 4);

  wanted.has_rival = way == 0;
  wanted.rival.run = (PwRun){ wanted.game.puzzle.start };
  key = pw_saved_game_get_key (&wanted);

  expected = wanted;
  for (guint i = all->len; i-- > 0;)
    {
      const PwSavedGame *game = all->pdata[i];
      g_autofree char *other = pw_saved_game_get_key (game);

      if (g_str_equal (key, other) && !game->is_discarded && pw_game_state_is_begun (&game->game))
        expected = *game;
    }

  if (way <= 1)
    pw_app_model_visit (instance->fixture.model, &wanted);
  else
    pw_app_model_resume_game (instance->fixture.model, &wanted);
  assert_in_view (instance, &expected);
}

static void
restore (Life *self, Instance *instance)
{
  PwSavedGame left = *pw_play_get_saved (get_play (instance));
  g_autofree char *left_key = pw_saved_game_get_key (&left);
  g_autofree char *key = NULL;

  if (!pw_play_can_restore (get_play (instance)))
    return;

  pw_app_model_restore (instance->fixture.model);
  key = pw_saved_game_get_key (pw_play_get_saved (get_play (instance)));
  if (g_str_equal (key, left_key))
    {
      note_discard (self, instance, pw_play_get_saved (get_play (instance)), FALSE);
      note_discard (self, instance, &left, TRUE);
    }
}

static void
restart (Life *self, Instance *instance)
{
  PwSavedGame before = *pw_play_get_saved (get_play (instance));
  PwSavedGame fresh = pw_saved_game_restarted (&before);

  pw_app_model_restart (instance->fixture.model);
  assert_in_view (instance, &fresh);
  note_discard (self, instance, &before, TRUE);
  if (pw_game_state_is_begun (&before.game) && pick (self, 3) == 0)
    {
      restore (self, instance);
      assert_in_view (instance, &before);
    }
}

static void
change_a_puzzle (Life *self, Instance *instance)
{
  PwPuzzleStore *store = pw_profile_get_puzzle_store (instance->fixture.profile);
  int index = pick (self, (int) pw_puzzle_store_count (store) + 1);
  gboolean is_new = index == (int) pw_puzzle_store_count (store);
  PwCustomPuzzle puzzle = is_new ? (PwCustomPuzzle){ .puzzle = test_puzzle (puzzles[0]) }
                                 : *pw_puzzle_store_get (store, index);
  gboolean removes = !is_new && pick (self, 2) == 0;

  g_snprintf (puzzle.name, sizeof puzzle.name, "%d", self->n_deeds);
  if (removes)
    pw_puzzle_store_remove (store, puzzle.id);
  else
    pw_puzzle_store_put (store, &puzzle);
  note (self, instance,
        (Deed){ DEED_PUZZLE, g_strdup (puzzle.id),
                .after = removes ? NULL : g_strdup (puzzle.name) });
}

static void
change_a_run (Life *self, Instance *instance)
{
  PwRunStore *store = pw_profile_get_run_store (instance->fixture.profile);
  int day = 1 + pick (self, N_NAMES);
  g_autofree char *name = g_strdup_printf ("%d", self->n_deeds);
  g_autoptr (PwNamedRun) run = pw_named_run_new (
      &(PwSharedRun){ pw_puzzle_new_daily (day), pw_bank_get (day).solution }, "");
  PwNamedRun *kept;
  gboolean removes;

  if (!instance->has_read_runs)
    {
      fixture_load_everything (&instance->fixture);
      instance->has_read_runs = TRUE;
      note_reading (self, instance);
    }

  /* Named only once it is there, it is the same run in every instance. */
  kept = find_run (store, run);
  removes = kept != NULL && pick (self, 2) != 0;
  if (kept == NULL)
    pw_run_store_change_one (store, PW_CHANGE_ADD, run);
  if (removes)
    pw_run_store_change_one (store, PW_CHANGE_REMOVE, kept);
  else
    pw_run_store_rename (store, kept != NULL ? kept : run, name);
  pw_run_store_flush (store);
  note (self, instance,
        (Deed){ DEED_RUN, g_strdup (pw_named_run_get_code (run)),
                .after = removes ? NULL : g_steal_pointer (&name) });
}

static void
take_step (Life *self)
{
  static const struct
  {
    void (*take) (Life *self, Instance *instance);
    int weight;
  } steps[] = {
    { jump, 20 },          { undo, 3 },
    { switch_puzzle, 12 }, { restart, 5 },
    { restore, 3 },        { change_a_puzzle, 4 },
    { change_a_run, 4 },   { save, 22 },
    { quit, 6 },           { kill_in_mid_save, 6 },
    { turn_the_day, 4 },   { change_the_disk, 5 },
    { copy_the_disk, 3 },  { roll_back, 3 },
  };
  Instance *instance = &self->instances[pick (self, 3) == 0];
  int choice = pick (self, 100);
  gsize i = 0;

  while ((choice -= steps[i].weight) >= 0)
    i++;

  if (instance->fixture.model == NULL)
    launch (self, instance);
  else
    steps[i].take (self, instance);
  if (instance->fixture.model != NULL)
    check (self, instance);
}

static void
live (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Life self = { rand, TEST_DAY, .disk.files = test_disk_new (), .copy.files = test_disk_new () };

  g_random_set_seed (seed);
  fixture_set_day (&self.instances[0].fixture, TEST_DAY);
  for (int i = 0; i < N_STEPS && self.n_deeds + MOST_DEEDS_IN_A_STEP <= MAX_DEEDS; i++)
    take_step (&self);

  /* All is well again, both quit, and a third launch reads what is left. */
  self.disk.files->is_absent = FALSE;
  self.disk.files->room = -1;
  for (gsize i = 0; i < G_N_ELEMENTS (self.instances); i++)
    if (self.instances[i].fixture.model != NULL)
      quit (&self, &self.instances[i]);
  launch (&self, &self.instances[0]);
  fixture_load_everything (&self.instances[0].fixture);
  self.instances[0].has_read_runs = TRUE;
  quit (&self, &self.instances[0]);

  FOREACH_DEED (deed, &self)
    {
      g_free (deed->subject);
      g_free (deed->before);
      g_free (deed->after);
    }
  test_disk_free (self.copy.files);
  test_disk_free (self.disk.files);
}

static void
test_lives (void)
{
  guint32 n_lives = g_test_slow () ? N_LIVES_WHEN_SLOW : N_LIVES;

  for (guint32 seed = 1; seed <= n_lives; seed++)
    {
      g_test_message ("seed %u", seed);
      live (seed);
    }
  for (gsize kind = 0; kind < G_N_ELEMENTS (n_checked); kind++)
    g_assert_cmpuint (n_checked[kind], >, 10 * n_lives);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/oracle/lives", test_lives);
  return g_test_run ();
}
