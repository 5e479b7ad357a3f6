/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-reading-choice.h"

struct _PwReadingChoice
{
  GObject parent_instance;

  PwReadings *readings;
  const PwReading *chosen;
};

G_DEFINE_FINAL_TYPE (PwReadingChoice, pw_reading_choice, G_TYPE_OBJECT)

static void
pw_reading_choice_finalize (GObject *object)
{
  pw_readings_unref (PW_READING_CHOICE (object)->readings);

  G_OBJECT_CLASS (pw_reading_choice_parent_class)->finalize (object);
}

static void
pw_reading_choice_class_init (PwReadingChoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_reading_choice_finalize;
}

static void
pw_reading_choice_init (PwReadingChoice *self)
{
}

PwReadingChoice *
pw_reading_choice_new (PwReadings *readings)
{
  PwReadingChoice *self = g_object_new (PW_TYPE_READING_CHOICE, NULL);

  self->readings = pw_readings_ref (readings);
  return self;
}

const PwReadings *
pw_reading_choice_get_readings (PwReadingChoice *self)
{
  return self->readings;
}

const PwReading *
pw_reading_choice_get_chosen (PwReadingChoice *self)
{
  return self->chosen;
}

const PwReading *
pw_reading_choice_choose (PwReadingChoice *self, guint index)
{
  g_return_val_if_fail (index < self->readings->all->len, NULL);

  return self->chosen = pw_readings_get (self->readings, index);
}
