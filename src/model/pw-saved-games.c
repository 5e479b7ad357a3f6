/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-saved-games.h"

#include "core/packs/pw-challenges.h"
#include "model/pw-signals.h"

#include <string.h>

struct _PwSavedGames
{
  GObject parent_instance;

  PwJournal *journal;

  /* A game that another launch stored is saved under a new serial once it changes. So no record has
   * two writers, and two instances that play on from one game keep both their lines. */
  guint32 writer;
  guint32 n_serials;
};

G_DEFINE_FINAL_TYPE (PwSavedGames, pw_saved_games, G_TYPE_OBJECT)

static const char *const place_names[] = {
  [PW_PLACE_CLASSIC] = "classic",
  [PW_PLACE_DAILY] = "daily",
  [PW_PLACE_GUEST] = "guest",
};

static guint changed_signal;
static guint merged_signal;

/* Such a game is kept for the release that has its level, and never shown. */
static gboolean
is_of_unknown_level (PwRecord *record)
{
  PwPuzzle puzzle;

  return *pw_record_get (record, "level") != '\0' && pw_record_read_puzzle (record, &puzzle)
         && puzzle.level == NULL;
}

static gboolean
read_record (PwRecord *record)
{
  PwSavedGame game;
  int day;

  if (!pw_record_is (record, "game"))
    return !pw_record_is (record, "place") || pw_record_read_day (record, "opened", &day);
  if (!pw_saved_game_read (&game, record))
    return is_of_unknown_level (record);

  pw_record_set_value (record, &game, sizeof game);
  return TRUE;
}

static gboolean
was_challenge_in_version_1 (const PwPuzzle *puzzle)
{
  static const char *const chapters[] = { "patterns", "english", "think-and-jump", NULL };
  const PwLevel *challenge = pw_challenge_find (puzzle);

  return challenge != NULL && g_strv_contains (chapters, challenge->chapter->id);
}

static gboolean
upgrade (const char *file, int version, GPtrArray *lines, GPtrArray *records)
{
  g_autofree char *place_name = g_strndup (file, strcspn (file, "-"));
  g_autoptr (PwRecord) contents = NULL;
  PwSavedGame saved = { 0 };
  PwPuzzle *puzzle = &saved.game.puzzle;
  gboolean is_sound = TRUE;
  PwRecord *game, *place;

  for (guint i = 0; i < lines->len; i++)
    is_sound &= pw_saved_game_read_version_1 (&saved, lines->pdata[i]);
  if (puzzle->start.board == NULL || !pw_puzzle_is_playable (puzzle))
    return is_sound;

  /* The serial follows from the contents, so a game that 1.0 has played on is another game. */
  puzzle->is_challenge = g_str_equal (place_name, place_names[PW_PLACE_CLASSIC])
                         && was_challenge_in_version_1 (puzzle);
  contents = pw_saved_game_write (&saved, NULL);
  saved.serial = (guint64) g_string_hash (contents->fields) + 1;
  game = pw_saved_game_write (&saved, NULL);

  place = pw_record_new ("place", place_name, NULL);
  pw_record_set (place, "game", pw_record_get_id (game));
  pw_record_set_number (place, "opened", saved.begun_on);
  g_ptr_array_add (records, game);
  g_ptr_array_add (records, place);
  return is_sound;
}

static const PwJournalFormat format = {
  .name = "games",
  .version = 2,
  .read = read_record,
  .earlier_files = { "classic-game", "daily-game", "guest-game" },
  .upgrade = upgrade,
  .max_removals = PW_MAX_SAVED_GAMES,
};

static const PwRecord *
get_record (PwSavedGames *self, const PwSavedGame *game)
{
  g_autofree char *id = pw_saved_game_get_id (game);

  return pw_journal_get (self->journal, "game", id);
}

static int
compare_recency (gconstpointer a, gconstpointer b)
{
  const PwSavedGame *one = *(PwSavedGame *const *) a;
  const PwSavedGame *other = *(PwSavedGame *const *) b;

  /* Games of release 1.0 have no stamp. */
  if (one->stamp == other->stamp)
    return other->game.run.n_jumps - one->game.run.n_jumps;
  return one->stamp > other->stamp ? -1 : 1;
}

static GPtrArray *
list_records (PwSavedGames *self, const char *prefix)
{
  GPtrArray *records = pw_journal_list (self->journal, "game", prefix);

  for (guint i = records->len; i-- > 0;)
    if (((PwRecord *) records->pdata[i])->value == NULL)
      g_ptr_array_remove_index (records, i);
  return records;
}

static GPtrArray *
list (PwSavedGames *self, const char *prefix)
{
  g_autoptr (GPtrArray) records = list_records (self, prefix);
  GPtrArray *games = g_ptr_array_sized_new (records->len);

  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (games, ((PwRecord *) records->pdata[i])->value);
  g_ptr_array_sort (games, compare_recency);
  return games;
}

static GPtrArray *
list_with_key_of (PwSavedGames *self, const char *id)
{
  g_autofree char *prefix = g_strdup_printf ("%.*s#", (int) strcspn (id, "#"), id);

  return list (self, prefix);
}

/* One that was opened and not played hides none that was. */
static const PwSavedGame *
find_kept (PwSavedGames *self, const char *id)
{
  g_autoptr (GPtrArray) games = list_with_key_of (self, id);
  const PwSavedGame *kept = NULL;

  for (guint i = 0; i < games->len; i++)
    {
      const PwSavedGame *game = games->pdata[i];

      if (!game->is_discarded && pw_game_state_is_begun (&game->game))
        return game;
      if (!game->is_discarded && kept == NULL)
        kept = game;
    }
  return kept;
}

/* The game with that id or, if it has been played on elsewhere or discarded, its successor. */
static const PwSavedGame *
resolve (PwSavedGames *self, const char *id)
{
  const PwRecord *record = pw_journal_get (self->journal, "game", id);
  const PwSavedGame *game = record != NULL ? record->value : NULL;

  return game != NULL && !game->is_discarded ? game : find_kept (self, id);
}

static void
move_bookmarks (PwSavedGames *self, const char *from, const char *to)
{
  for (gsize i = 0; i < G_N_ELEMENTS (place_names); i++)
    {
      const PwRecord *old = pw_journal_get (self->journal, "place", place_names[i]);

      if (old != NULL && g_str_equal (pw_record_get (old, "game"), from))
        {
          PwRecord *record = pw_record_new ("place", place_names[i], old);

          pw_record_set (record, "game", to);
          pw_journal_put (self->journal, record);
        }
    }
}

static void
store (PwSavedGames *self, PwSavedGame *game)
{
  const PwRecord *old = get_record (self, game);
  gboolean is_own = game->serial >> 32 == self->writer;
  g_autofree char *old_id = pw_saved_game_get_id (game);
  g_autoptr (PwRecord) record = NULL;
  gboolean is_as_seen = old != NULL && old->stamp == game->stamp;

  if (!is_own)
    game->serial = (guint64) self->writer << 32 | ++self->n_serials;
  record = pw_saved_game_write (game, old);
  if (!is_own && is_as_seen)
    pw_journal_retire (self->journal, old);
  if (!is_own)
    move_bookmarks (self, old_id, pw_record_get_id (record));

  pw_journal_put (self->journal, pw_record_ref (record));
  game->stamp = record->stamp;
}

static gboolean
is_bookmarked (PwSavedGames *self, const PwRecord *game)
{
  for (gsize i = 0; i < G_N_ELEMENTS (place_names); i++)
    {
      const PwRecord *place = pw_journal_get (self->journal, "place", place_names[i]);

      if (place != NULL && g_str_equal (pw_record_get (place, "game"), pw_record_get_id (game)))
        return TRUE;
    }
  return FALSE;
}

static int
compare_stamps (gconstpointer a, gconstpointer b)
{
  return compare_recency (&(*(PwRecord *const *) a)->value, &(*(PwRecord *const *) b)->value);
}

/* Drops the games in which nothing was done, and those past the limits. */
static void
prune (PwSavedGames *self)
{
  g_autoptr (GPtrArray) records = list_records (self, "");
  int n_discarded = 0, n_finished = 0, n_unfinished = 0;

  g_ptr_array_sort (records, compare_stamps);
  for (guint i = 0; i < records->len; i++)
    {
      const PwSavedGame *game = ((PwRecord *) records->pdata[i])->value;
      gboolean is_blank = !pw_game_state_is_begun (&game->game) && !game->game.assisted;
      int *count = game->is_discarded                       ? &n_discarded
                   : pw_game_state_score (&game->game).over ? &n_finished
                                                            : &n_unfinished;

      if ((is_blank || ++*count > PW_MAX_SAVED_GAMES) && !is_bookmarked (self, records->pdata[i]))
        pw_journal_retire (self->journal, records->pdata[i]);
    }
}

static void
on_merged (PwSavedGames *self)
{
  g_signal_emit (self, merged_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_saved_games_finalize (GObject *object)
{
  g_object_unref (PW_SAVED_GAMES (object)->journal);

  G_OBJECT_CLASS (pw_saved_games_parent_class)->finalize (object);
}

static void
pw_saved_games_class_init (PwSavedGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_saved_games_finalize;

  changed_signal = pw_signal_new (klass, "changed");
  merged_signal = pw_signal_new (klass, "merged");
}

/* The serials of release 1.0's games have 0 or 1 in that place. */
static void
pw_saved_games_init (PwSavedGames *self)
{
  self->writer = g_random_int_range (2, G_MAXINT32);
}

PwSavedGames *
pw_saved_games_new (PwStorage *storage)
{
  PwSavedGames *self = g_object_new (PW_TYPE_SAVED_GAMES, NULL);

  self->journal = g_object_ref (pw_storage_open (storage, &format));
  pw_signal_watch (self->journal, "merged", on_merged, self);
  return self;
}

const PwSavedGame *
pw_saved_games_get (PwSavedGames *self, const PwSavedGame *game)
{
  const PwRecord *record = get_record (self, game);

  return record != NULL ? record->value : NULL;
}

const PwSavedGame *
pw_saved_games_find (PwSavedGames *self, const PwSavedGame *like)
{
  g_autofree char *key = pw_saved_game_get_key (like);

  return find_kept (self, key);
}

const PwGameState *
pw_saved_games_find_own (PwSavedGames *self, const PwPuzzle *puzzle)
{
  g_autofree char *key = pw_puzzle_get_game_key (puzzle);
  const PwSavedGame *kept = find_kept (self, key);

  return kept != NULL ? &kept->game : NULL;
}

const PwSavedGame *
pw_saved_games_find_other (PwSavedGames *self, const PwSavedGame *game)
{
  g_autofree char *key = pw_saved_game_get_key (game);
  g_autoptr (GPtrArray) games = list_with_key_of (self, key);
  const PwSavedGame *found = NULL;

  for (guint i = 0; i < games->len; i++)
    {
      const PwSavedGame *other = games->pdata[i];

      if (other->is_discarded && other->serial != game->serial)
        return other;
      if (found == NULL && other->serial != game->serial && pw_game_state_is_begun (&other->game))
        found = other;
    }
  return found;
}

GPtrArray *
pw_saved_games_list (PwSavedGames *self)
{
  return list (self, "");
}

GPtrArray *
pw_saved_games_list_in_progress (PwSavedGames *self)
{
  GPtrArray *games = list (self, "");

  for (guint i = games->len; i-- > 0;)
    {
      const PwSavedGame *game = games->pdata[i];

      if (game->is_discarded || !pw_game_state_is_in_progress (&game->game))
        g_ptr_array_remove_index (games, i);
    }
  return games;
}

void
pw_saved_games_put (PwSavedGames *self, PwSavedGame *game)
{
  const PwSavedGame *old;
  gboolean was_in_progress;

  g_return_if_fail (PW_IS_SAVED_GAMES (self));

  /* A jump in mid-game changes no count, so it looks at no other game. */
  old = pw_saved_games_get (self, game);
  was_in_progress = old != NULL && pw_game_state_is_in_progress (&old->game);
  store (self, game);
  if (was_in_progress != pw_game_state_is_in_progress (&game->game))
    prune (self);
  g_signal_emit (self, changed_signal, 0);
}

/* A puzzle keeps one discarded game. */
static void
discard (PwSavedGames *self, PwSavedGame *game)
{
  g_autofree char *id = pw_saved_game_get_id (game);
  g_autoptr (GPtrArray) others = list_with_key_of (self, id);

  for (guint i = 0; i < others->len; i++)
    if (((PwSavedGame *) others->pdata[i])->is_discarded)
      pw_journal_retire (self->journal, get_record (self, others->pdata[i]));

  game->is_discarded = TRUE;
  store (self, game);
}

void
pw_saved_games_replace (PwSavedGames *self, const PwSavedGame *discarded, PwSavedGame *game)
{
  PwSavedGame old = *discarded;
  g_autofree char *old_id = pw_saved_game_get_id (&old);
  g_autofree char *id = NULL;

  g_return_if_fail (PW_IS_SAVED_GAMES (self));

  game->is_discarded = FALSE;
  store (self, game);
  id = pw_saved_game_get_id (game);
  move_bookmarks (self, old_id, id);

  if (pw_game_state_is_begun (&old.game))
    discard (self, &old);
  else if (get_record (self, &old) != NULL)
    pw_journal_retire (self->journal, get_record (self, &old));
  g_signal_emit (self, changed_signal, 0);
}

PwBookmark
pw_saved_games_get_bookmark (PwSavedGames *self, PwPlace place)
{
  const PwRecord *record = pw_journal_get (self->journal, "place", place_names[place]);
  PwBookmark bookmark = { 0 };

  if (record != NULL)
    {
      bookmark.game = resolve (self, pw_record_get (record, "game"));
      bookmark.previous = resolve (self, pw_record_get (record, "previous"));
      pw_record_read_day (record, "opened", &bookmark.opened_on);
    }
  return bookmark;
}

void
pw_saved_games_set_bookmark (PwSavedGames *self, PwPlace place, const PwBookmark *bookmark)
{
  const char *name = place_names[place];
  PwRecord *record = pw_record_new ("place", name, pw_journal_get (self->journal, "place", name));
  g_autofree char *game = pw_saved_game_get_id (bookmark->game);
  g_autofree char *previous =
      bookmark->previous != NULL ? pw_saved_game_get_id (bookmark->previous) : g_strdup ("");

  pw_record_set (record, "game", game);
  pw_record_set (record, "previous", previous);
  pw_record_set_number (record, "opened", bookmark->opened_on);
  pw_journal_put (self->journal, record);
  prune (self);
}
