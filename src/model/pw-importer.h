/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"
#include "model/share/pw-paste.h"

/* Reads a text, keeps its runs, and opens whatever it holds unless the player has moved on by then.
 * The model is the task's source. */
void pw_importer_import (PwAppModel *model,
                         GInputStream *stream,
                         GAsyncReadyCallback callback,
                         gpointer data);

/* What the text held, with its faults. NULL if it did not arrive whole. */
PwPaste *pw_importer_import_finish (GAsyncResult *result);

/* Opens jumps in review, and a position for play. */
void pw_importer_open_reading (PwAppModel *model, PwReadingChoice *choice, guint index);

/* The reading that was last opened, while it is in view. */
const PwReading *pw_importer_get_reading_in_view (PwAppModel *model);

/* Open the list of leaderboards or of friends, as soon as the runs are read. */
void pw_importer_open_runs (PwAppModel *model);
void pw_importer_open_friends (PwAppModel *model);
