/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-readings.h"

/* "Read as Triangle 15, holes numbered from 1", and any remark that was left out. It is empty if
 * the text left nothing to infer. */
char *pw_reading_wording_notice (const PwReading *reading);

/* "holes numbered from 1 · 1 peg left, 12 moves" */
char *pw_reading_wording_detail (const PwReading *reading);

/* The place and the cause, for a text without a reading. */
char *pw_reading_wording_refusal (const PwReadings *readings);
