/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-today.h"

#include "core/pw-calendar.h"
#include "model/pw-signals.h"

struct _PwToday
{
  GObject parent_instance;

  PwClock clock;
  int day;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (PwToday, pw_today, G_TYPE_OBJECT)

static guint turned_signal;
static guint ticked_signal;

static gint64
now (PwToday *self)
{
  return self->clock () / G_USEC_PER_SEC;
}

static void schedule_tick (PwToday *self);

static void
on_tick (gpointer data)
{
  PwToday *self = data;

  schedule_tick (self);
  pw_today_refresh (self);
  g_signal_emit (self, ticked_signal, 0);
}

/* One timer to the end of the day would not do: timers stand still while the machine sleeps. */
static void
schedule_tick (PwToday *self)
{
  guint seconds = 60 - (guint) (ABS (now (self)) % 60);

  self->tick_source = g_timeout_add_once (seconds * 1000, on_tick, self);
}

static void
pw_today_finalize (GObject *object)
{
  g_source_remove (PW_TODAY (object)->tick_source);

  G_OBJECT_CLASS (pw_today_parent_class)->finalize (object);
}

static void
pw_today_class_init (PwTodayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_today_finalize;

  turned_signal = pw_signal_new (klass, "turned");
  ticked_signal = pw_signal_new (klass, "ticked");
}

static void
pw_today_init (PwToday *self)
{
}

PwToday *
pw_today_new (PwClock clock)
{
  PwToday *self = g_object_new (PW_TYPE_TODAY, NULL);

  self->clock = clock;
  self->day = pw_calendar_day_at (now (self));
  schedule_tick (self);
  return self;
}

void
pw_today_refresh (PwToday *self)
{
  int day = pw_calendar_day_at (now (self));

  if (day == self->day)
    return;

  self->day = day;
  g_signal_emit (self, turned_signal, 0);
}

int
pw_today_get_day (PwToday *self)
{
  return self->day;
}

int
pw_today_get_daily (PwToday *self)
{
  return MAX (self->day, 1);
}

int
pw_today_get_minutes_left (PwToday *self)
{
  gint64 seconds = pw_calendar_day_start (self->day + 1) - now (self);

  return (int) CLAMP ((seconds + 59) / 60, 1, (gint64) 24 * 60);
}

GDateTime *
pw_today_get_turn (PwToday *self)
{
  return g_date_time_new_from_unix_local (pw_calendar_day_start (self->day + 1));
}
