/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-readings.h"

#include <glib-object.h>

/* The place in the navigation that offers the readings of a pasted text. */
#define PW_TYPE_READING_CHOICE (pw_reading_choice_get_type ())
G_DECLARE_FINAL_TYPE (PwReadingChoice, pw_reading_choice, PW, READING_CHOICE, GObject)

PwReadingChoice *pw_reading_choice_new (PwReadings *readings);
const PwReadings *pw_reading_choice_get_readings (PwReadingChoice *self);

/* The one that was last opened, or NULL. */
const PwReading *pw_reading_choice_get_chosen (PwReadingChoice *self);
const PwReading *pw_reading_choice_choose (PwReadingChoice *self, guint index);
