/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/pw-cli.h"
#include "core/read/pw-readings.h"
#include "core/share/pw-thread.h"

/* Says on standard error what came of reading a text. @source is from pw_cli_input_name(). */

/* Tells a refusal, an ambiguity or a remark that was left out, and returns the status for it. */
PwExit pw_cli_report_readings (const PwReadings *readings, const char *source);
void pw_cli_report_bad_codes (const PwThread *thread, const char *source);

/* The jumps of a file, if they can be read in only one way. */
PwExit pw_cli_read_run (const PwPuzzle *puzzle, const char *path, PwRun *run);
