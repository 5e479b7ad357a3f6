/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-settings-guard.h"

#include "model/pw-signals.h"

struct _PwSettingsGuard
{
  GObject parent_instance;

  GSettings *settings;
  GSettingsSchema *schema;
  PwJournal *journal;
};

G_DEFINE_FINAL_TYPE (PwSettingsGuard, pw_settings_guard, G_TYPE_OBJECT)

static gboolean
read_key (PwRecord *record)
{
  gboolean flag;

  return !pw_record_is (record, "key") || pw_record_read_flag (record, "held", &flag);
}

static gboolean
upgrade (const char *file, int version, GPtrArray *lines, GPtrArray *records)
{
  gboolean is_held = FALSE;

  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (PwRecord) old = pw_record_new_from_places (lines->pdata[i], "key", "name value");

      is_held |= g_str_equal (*(GStrv) lines->pdata[i], "held");
      if (old != NULL)
        {
          PwRecord *record = pw_record_new ("key", pw_record_get (old, "name"), NULL);

          pw_record_set (record, "value", pw_record_get (old, "value"));
          pw_record_set_number (record, "held", is_held);
          g_ptr_array_add (records, record);
        }
    }
  return records->len + is_held == lines->len;
}

static const PwJournalFormat format = {
  .name = "settings",
  .version = 2,
  .read = read_key,
  .earlier_files = { "settings" },
  .upgrade = upgrade,
  .max_removals = G_MAXUINT,
  .is_mirror = TRUE,
};

/* Whether the copy has a change that has not reached GSettings yet. */
static gboolean
is_held (const PwRecord *record)
{
  gboolean flag = FALSE;

  return record != NULL && pw_record_read_flag (record, "held", &flag) && flag;
}

/* A value that the schema would not take is passed over. */
static gboolean
restore_if_lost (PwSettingsGuard *self, const char *name, gboolean or_held)
{
  const PwRecord *record = pw_journal_get (self->journal, "key", name);
  g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (self->schema, name);
  g_autoptr (GVariant) kept = g_settings_get_user_value (self->settings, name);
  g_autoptr (GVariant) value = NULL;

  if (record == NULL || (kept != NULL && !(or_held && is_held (record))))
    return FALSE;

  value = g_variant_parse (g_settings_schema_key_get_value_type (key),
                           pw_record_get (record, "value"), NULL, NULL, NULL);
  if (value == NULL || !g_settings_schema_key_range_check (key, value))
    return FALSE;

  g_settings_set_value (self->settings, name, value);
  return TRUE;
}

static void
copy_key (PwSettingsGuard *self, const char *name, gboolean holds)
{
  const PwRecord *old = pw_journal_get (self->journal, "key", name);
  g_autoptr (GVariant) value = g_settings_get_user_value (self->settings, name);
  g_autofree char *text = value != NULL ? g_variant_print (value, FALSE) : NULL;
  PwRecord *record;

  if (text == NULL && old != NULL)
    pw_journal_remove (self->journal, old);
  if (text == NULL
      || (old != NULL && g_str_equal (text, pw_record_get (old, "value"))
          && is_held (old) == holds))
    return;

  record = pw_record_new ("key", name, old);
  pw_record_set (record, "value", text);
  pw_record_set_number (record, "held", holds);
  pw_journal_put (self->journal, record);
}

static void
on_changed (PwSettingsGuard *self, const char *name)
{
  copy_key (self, name, g_settings_get_has_unapplied (self->settings));
}

/* What is held in a copy that comes late is another instance's to apply. */
static void
on_merged (PwSettingsGuard *self)
{
  g_auto (GStrv) keys = g_settings_schema_list_keys (self->schema);

  for (char **key = keys; *key != NULL; key++)
    restore_if_lost (self, *key, FALSE);
}

static gboolean
can_write_any_key (PwSettingsGuard *self)
{
  g_auto (GStrv) keys = g_settings_schema_list_keys (self->schema);

  for (char **key = keys; *key != NULL; key++)
    if (g_settings_is_writable (self->settings, *key))
      return TRUE;
  return FALSE;
}

/* Changes that GSettings refuses are undone, so while it is read-only they are held back too. */
static void
on_saved (PwSettingsGuard *self)
{
  g_auto (GStrv) keys = NULL;

  if (!g_settings_get_has_unapplied (self->settings) || !can_write_any_key (self))
    return;

  g_settings_apply (self->settings);
  keys = g_settings_schema_list_keys (self->schema);
  for (char **key = keys; *key != NULL; key++)
    if (is_held (pw_journal_get (self->journal, "key", *key)))
      copy_key (self, *key, FALSE);
}

static void
pw_settings_guard_finalize (GObject *object)
{
  PwSettingsGuard *self = PW_SETTINGS_GUARD (object);

  g_settings_schema_unref (self->schema);
  g_object_unref (self->settings);
  g_object_unref (self->journal);

  G_OBJECT_CLASS (pw_settings_guard_parent_class)->finalize (object);
}

static void
pw_settings_guard_class_init (PwSettingsGuardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_settings_guard_finalize;
}

static void
pw_settings_guard_init (PwSettingsGuard *self)
{
}

PwSettingsGuard *
pw_settings_guard_new (GSettings *settings, PwStorage *storage)
{
  PwSettingsGuard *self = g_object_new (PW_TYPE_SETTINGS_GUARD, NULL);
  g_auto (GStrv) keys = NULL;

  self->settings = g_object_ref (settings);
  self->journal = g_object_ref (pw_storage_open (storage, &format));
  g_object_get (settings, "settings-schema", &self->schema, NULL);
  g_settings_delay (settings);

  keys = g_settings_schema_list_keys (self->schema);
  for (char **key = keys; *key != NULL; key++)
    {
      gboolean is_restored = restore_if_lost (self, *key, TRUE);

      copy_key (self, *key, is_restored);
    }

  pw_signal_watch (settings, "changed", on_changed, self);
  pw_signal_watch (self->journal, "merged", on_merged, self);
  pw_signal_watch (storage, "saved", on_saved, self);
  return self;
}
