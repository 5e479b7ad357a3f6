/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define PW_MAX_WORKERS 8

/* How many threads a search should use: one for each core. */
int pw_team_count (void);

/* Calls @work with @data and each number below @n_workers, side by side, and waits for all. They
 * must share out the work among themselves, for only number 0 is sure to be called. */
void pw_team_run (int n_workers, void (*work) (gpointer data, int number), gpointer data);
