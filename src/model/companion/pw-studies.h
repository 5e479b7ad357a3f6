/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/companion/pw-study.h"
#include "model/store/pw-storage.h"

/* The lines that the player has chosen to learn. What this returns is valid until it next changes.
 *
 * Signal: changed () */
#define PW_TYPE_STUDIES (pw_studies_get_type ())
G_DECLARE_FINAL_TYPE (PwStudies, pw_studies, PW, STUDIES, GObject)

PwStudies *pw_studies_new (PwStorage *storage);

/* Of PwStudy, the newest first. */
GPtrArray *pw_studies_list (PwStudies *self);

/* By pw_study_get_id(). NULL if there is none. */
const PwStudy *pw_studies_find (PwStudies *self, const char *id);

/* The study of that line, which is begun and kept if there is none yet. */
const PwStudy *pw_studies_begin (PwStudies *self, const PwPuzzle *puzzle, const PwRun *line);

void pw_studies_put (PwStudies *self, const PwStudy *study);
void pw_studies_remove (PwStudies *self, const char *id);
