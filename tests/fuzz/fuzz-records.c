/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands each line of the input, whatever its checksum, to every record reader of a player, and
 * plays on from what they accept. A second launch must then accept all that the first one saved.
 *
 * The linker's --wrap takes the disk and the searches away, which keeps runs quick and repeatable.
 */

#include "config.h"
#include "core/pw-calendar.h"
#include "fixture.h"
#include "fuzz.h"

#include <string.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

void load (PwStorage *storage,
           const PwStoreFormat *format,
           PwRecordReader reader,
           gpointer data) __asm__("__wrap_pw_storage_load");
void save (PwStorage *storage,
           const PwStoreFormat *format,
           GPtrArray *records) __asm__("__wrap_pw_storage_save");
void load_async (PwStorage *storage,
                 const PwStoreFormat *format,
                 PwRecordReader reader,
                 gpointer reader_data,
                 GAsyncReadyCallback callback,
                 gpointer data) __asm__("__wrap_pw_storage_load_async");
void load_finish (void) __asm__("__wrap_pw_storage_load_finish");
void skip_search (void) __asm__("__wrap_pw_searcher_run");

static GPtrArray *input;  /* NULL at the second launch */
static GHashTable *saved; /* PwStoreFormat to GBytes */
static int n_read;

void
load (PwStorage *storage, const PwStoreFormat *format, PwRecordReader reader, gpointer data)
{
  GBytes *bytes = g_hash_table_lookup (saved, format);
  g_autoptr (GPtrArray) records = pw_store_records_new ();

  for (guint i = 0; input != NULL && i < input->len; i++)
    g_atomic_int_add (&n_read, reader (data, input->pdata[i]));

  if (bytes != NULL)
    g_assert_cmpint (pw_store_format_read (format, bytes, records), ==, PW_STORE_INTACT);
  for (guint i = 0; i < records->len; i++)
    g_assert_true (reader (data, records->pdata[i]));
}

void
save (PwStorage *storage, const PwStoreFormat *format, GPtrArray *records)
{
  g_hash_table_insert (saved, (gpointer) format, pw_store_format_write (format, records));
}

void
load_async (PwStorage *storage,
            const PwStoreFormat *format,
            PwRecordReader reader,
            gpointer reader_data,
            GAsyncReadyCallback callback,
            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (storage, NULL, callback, data);

  load (storage, format, reader, reader_data);
  g_task_return_boolean (task, TRUE);
}

void
load_finish (void)
{
}

void
skip_search (void)
{
}

static void
read_and_save (PwRunStore *run_store)
{
  g_autoptr (GPtrArray) nothing = pw_named_runs_new ();

  pw_run_store_change (run_store, PW_CHANGE_ADD, nothing);
  pw_run_store_flush (run_store);
}

static gint64
read_clock (void)
{
  return pw_calendar_day_start (TEST_DAY) * G_USEC_PER_SEC;
}

static GPtrArray *
split_records (const guint8 *data, gsize size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GPtrArray *records = pw_store_records_new ();

  for (char **line = lines; *line != NULL; line++)
    {
      const char *tab = strchr (*line, '\t');

      if (tab != NULL && tab[1] != '\0')
        g_ptr_array_add (records, g_strsplit (tab + 1, "\t", -1));
    }
  return records;
}

static void
launch (gboolean plays)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend (PW_APP_ID, backend);
  g_autoptr (PwProfile) profile = pw_profile_new ("", settings, read_clock);
  PwEditor *editor = pw_profile_get_editor (profile);

  g_assert_cmpint (pw_profile_count_streak (profile), <=,
                   pw_streak_get_longest (pw_profile_get_streak (profile)));
  if (plays && pw_custom_puzzle_is_playable (pw_editor_get_draft (editor)))
    pw_editor_keep (editor);

  for (PwTableKind kind = 0; plays && kind < PW_N_TABLES; kind++)
    {
      PwPlay *play = pw_profile_get_table (profile, kind);
      PwGame *game = pw_play_get_game (play);

      pw_game_undo (game);
      pw_game_seek (game, PW_MAX_RUN_JUMPS);
      if (kind == PW_TABLE_DAILY)
        test_play_out (game);
      if (pw_game_is_over (game))
        g_assert_true (pw_play_get_outcome (play).result.score.over);
    }
  read_and_save (pw_profile_get_run_store (profile));
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  saved = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_bytes_unref);
  n_read = 0;
  input = split_records (data, size);
  launch (TRUE);
  g_clear_pointer (&input, g_ptr_array_unref);
  launch (FALSE);

  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_clear_pointer (&saved, g_hash_table_unref);
  return n_read > 0;
}
