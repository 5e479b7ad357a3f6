/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-run-records.h"

/* Tells the player's own messages from their friends', in a conversation that has both. */

/* Remembers that the player shared @run, under its name as their nickname. */
void pw_echoes_note_sent (PwRunRecords *records, PwNamedRun *run);

/* Puts an echo in the place of each of the pasted @runs that seems to be the player's. */
void pw_echoes_mark (PwRunRecords *records, GPtrArray *runs, const char *nickname);
