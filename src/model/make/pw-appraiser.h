/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-appraisal.h"

#include <glib-object.h>

/* Appraises one puzzle at a time off the main thread: first its verdict, then its finishes.
 *
 * Signal: learnt ()  a search has added to the appraisal */
#define PW_TYPE_APPRAISER (pw_appraiser_get_type ())
G_DECLARE_FINAL_TYPE (PwAppraiser, pw_appraiser, PW, APPRAISER, GObject)

/* Forgets the puzzle before, and begins with pw_appraisal_at_sight(). */
void pw_appraiser_start (PwAppraiser *self, const PwPuzzle *puzzle, const PwRun *line);

/* It borrows the puzzle's board. */
const PwAppraisal *pw_appraiser_get_appraisal (PwAppraiser *self);
