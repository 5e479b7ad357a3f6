/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-streak.h"

#include "model/pw-signals.h"

#define SETTINGS_KEY "streak-days"
#define LAST_DAY 3000000 /* past the year 9999, where the calendar ends */

/* Days are kept as spans, so that ten unbroken years are one pair of numbers. */
typedef struct
{
  gint32 first;
  gint32 last;
} Span;

struct _PwStreak
{
  GObject parent_instance;

  GSettings *settings;
  PwJournal *journal;
  GArray *spans; /* in order, with gaps between them */
};

G_DEFINE_FINAL_TYPE (PwStreak, pw_streak, G_TYPE_OBJECT)

static guint changed_signal;

static Span
span_at (PwStreak *self, guint index)
{
  return g_array_index (self->spans, Span, index);
}

static gboolean
is_valid (Span span)
{
  return span.first >= 1 && span.first <= span.last && span.last <= LAST_DAY;
}

static void
add_span (PwStreak *self, Span span)
{
  guint index = self->spans->len;

  while (index > 0 && span_at (self, index - 1).last + 1 >= span.first)
    index--;
  while (index < self->spans->len && span_at (self, index).first <= span.last + 1)
    {
      span.first = MIN (span.first, span_at (self, index).first);
      span.last = MAX (span.last, span_at (self, index).last);
      g_array_remove_index (self->spans, index);
    }
  g_array_insert_val (self->spans, index, span);
}

static PwRecord *
write_span (Span span, const PwRecord *base)
{
  g_autofree char *id = g_strdup_printf ("%d", span.first);
  PwRecord *record = pw_record_new ("days", id, base);

  pw_record_set_number (record, "first", span.first);
  pw_record_set_number (record, "last", span.last);
  return record;
}

static gboolean
read_span (Span *span, const PwRecord *record)
{
  return pw_record_read_day (record, "first", &span->first)
         && pw_record_read_day (record, "last", &span->last) && is_valid (*span);
}

static gboolean
read_record (PwRecord *record)
{
  Span span;

  if (!pw_record_is (record, "days"))
    return TRUE;
  if (!read_span (&span, record))
    return FALSE;

  pw_record_set_value (record, &span, sizeof span);
  return TRUE;
}

static int
compare_spans (const PwRecord *one, const PwRecord *other)
{
  return ((Span *) other->value)->last - ((Span *) one->value)->last;
}

static gboolean
upgrade (const char *file, int version, GPtrArray *lines, GPtrArray *records)
{
  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (PwRecord) old = pw_record_new_from_places (lines->pdata[i], "days", "first last");
      Span span;

      if (old != NULL && read_span (&span, old))
        g_ptr_array_add (records, write_span (span, NULL));
    }
  return records->len == lines->len;
}

static const PwJournalFormat format = {
  .name = "streak",
  .version = 2,
  .read = read_record,
  .compare = compare_spans,
  .earlier_files = { "streak" },
  .upgrade = upgrade,
};

static void
read_settings (PwStreak *self)
{
  g_autoptr (GVariant) value = g_settings_get_value (self->settings, SETTINGS_KEY);
  gsize n_spans;
  const Span *spans = g_variant_get_fixed_array (value, &n_spans, sizeof (Span));

  for (gsize i = 0; i < n_spans; i++)
    if (is_valid (spans[i]))
      add_span (self, spans[i]);
}

static void
read_journal (PwStreak *self)
{
  g_autoptr (GPtrArray) records = pw_journal_list (self->journal, "days", "");

  for (guint i = 0; i < records->len; i++)
    add_span (self, *(Span *) ((PwRecord *) records->pdata[i])->value);
}

static const PwRecord *
get_record (PwStreak *self, const char *kind, int day)
{
  g_autofree char *id = g_strdup_printf ("%d", day);

  return pw_journal_get (self->journal, kind, id);
}

static void
save_to_journal (PwStreak *self)
{
  for (guint i = 0; i < self->spans->len; i++)
    {
      const PwRecord *old = get_record (self, "days", span_at (self, i).first);

      if (old == NULL || ((Span *) old->value)->last < span_at (self, i).last)
        pw_journal_put (self->journal, write_span (span_at (self, i), old));
    }
}

static void
save_to_settings (PwStreak *self)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, SETTINGS_KEY);
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_fixed_array (
      G_VARIANT_TYPE ("(ii)"), self->spans->data, self->spans->len, sizeof (Span)));

  if (!g_variant_equal (stored, value))
    g_settings_set_value (self->settings, SETTINGS_KEY, value);
}

/* Brings the streak, the journal and GSettings up to all that any of them has. */
static void
unite (PwStreak *self)
{
  read_journal (self);
  read_settings (self);
  save_to_journal (self);
  save_to_settings (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_streak_finalize (GObject *object)
{
  PwStreak *self = PW_STREAK (object);

  g_array_unref (self->spans);
  g_object_unref (self->settings);
  g_object_unref (self->journal);

  G_OBJECT_CLASS (pw_streak_parent_class)->finalize (object);
}

static void
pw_streak_class_init (PwStreakClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_streak_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_streak_init (PwStreak *self)
{
  self->spans = g_array_new (FALSE, FALSE, sizeof (Span));
}

PwStreak *
pw_streak_new (GSettings *settings, PwStorage *storage)
{
  PwStreak *self = g_object_new (PW_TYPE_STREAK, NULL);

  self->settings = g_object_ref (settings);
  self->journal = g_object_ref (pw_storage_open (storage, &format));
  pw_signal_watch (self->journal, "merged", unite, self);
  unite (self);
  return self;
}

void
pw_streak_note_jump (PwStreak *self, int day, int when, gboolean ended)
{
  g_return_if_fail (PW_IS_STREAK (self));

  if (day < 1 || when < day || pw_streak_has_day (self, day))
    return;

  if (ended && pw_streak_can_join (self, day, when))
    pw_streak_join (self, day);
  else if (when == day && !pw_streak_is_begun (self, day))
    {
      g_autofree char *id = g_strdup_printf ("%d", day);

      pw_journal_put (self->journal, pw_record_new ("begun", id, NULL));
    }
}

gboolean
pw_streak_can_join (PwStreak *self, int day, int today)
{
  return day >= 1 && day <= today && !pw_streak_has_day (self, day)
         && (today <= day + 1 || pw_streak_is_begun (self, day));
}

gboolean
pw_streak_is_begun (PwStreak *self, int day)
{
  return get_record (self, "begun", day) != NULL && !pw_streak_has_day (self, day);
}

int
pw_streak_find_begun (PwStreak *self, const PwPuzzle *puzzle)
{
  g_autoptr (GPtrArray) records = pw_journal_list (self->journal, "begun", "");

  for (guint i = 0; i < records->len; i++)
    {
      gint64 day;

      if (g_ascii_string_to_signed (pw_record_get_id (records->pdata[i]), 10, 1, LAST_DAY, &day,
                                    NULL)
          && pw_puzzle_is_board_of (puzzle, (int) day))
        return (int) day;
    }
  return 0;
}

void
pw_streak_join (PwStreak *self, int day)
{
  const PwRecord *begun;

  g_return_if_fail (PW_IS_STREAK (self));

  if (pw_streak_has_day (self, day) || !is_valid ((Span){ day, day }))
    return;

  begun = get_record (self, "begun", day);
  if (begun != NULL)
    pw_journal_retire (self->journal, begun);
  add_span (self, (Span){ day, day });
  unite (self);
}

/* How many joined days run up to @day, itself included. */
static int
length_up_to (PwStreak *self, int day)
{
  for (guint i = 0; i < self->spans->len; i++)
    if (span_at (self, i).first <= day && day <= span_at (self, i).last)
      return day - span_at (self, i).first + 1;
  return 0;
}

gboolean
pw_streak_has_day (PwStreak *self, int day)
{
  return length_up_to (self, day) > 0;
}

int
pw_streak_get_current (PwStreak *self, int today)
{
  return MAX (length_up_to (self, today), length_up_to (self, today - 1));
}

int
pw_streak_get_mendable (PwStreak *self, int today)
{
  return pw_streak_has_day (self, today - 1) ? 0 : length_up_to (self, today - 2);
}

int
pw_streak_get_longest (PwStreak *self)
{
  int longest = 0;

  for (guint i = 0; i < self->spans->len; i++)
    longest = MAX (longest, span_at (self, i).last - span_at (self, i).first + 1);
  return longest;
}

int
pw_streak_count_days (PwStreak *self)
{
  int days = 0;

  for (guint i = 0; i < self->spans->len; i++)
    days += span_at (self, i).last - span_at (self, i).first + 1;
  return days;
}

gboolean
pw_streak_is_milestone (int length)
{
  return pw_streak_get_next_milestone (length - 1) == length;
}

int
pw_streak_get_next_milestone (int length)
{
  static const int early[] = { 3, 7, 14, 30, 50, 100, 200 };
  const int year = 365;
  const int round_number = 500;

  for (gsize i = 0; i < G_N_ELEMENTS (early); i++)
    if (length < early[i])
      return early[i];
  return MIN ((length / year + 1) * year, (length / round_number + 1) * round_number);
}
