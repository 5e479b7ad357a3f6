/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/pw-cli.h"

PwExit pw_cli_boards (const PwCommand *command, GStrv *args);
PwExit pw_cli_encode (const PwCommand *command, GStrv *args);
PwExit pw_cli_runs (const PwCommand *command, GStrv *args);
PwExit pw_cli_daily (const PwCommand *command, GStrv *args);
PwExit pw_cli_make_bank (const PwCommand *command, GStrv *args);
PwExit pw_cli_levels (const PwCommand *command, GStrv *args);
PwExit pw_cli_grade (const PwCommand *command, GStrv *args);
PwExit pw_cli_make_levels (const PwCommand *command, GStrv *args);
PwExit pw_cli_make_shape (const PwCommand *command, GStrv *args);
PwExit pw_cli_prove_bank (const PwCommand *command, GStrv *args);
PwExit pw_cli_show (const PwCommand *command, GStrv *args);
PwExit pw_cli_verify (const PwCommand *command, GStrv *args);
PwExit pw_cli_read (const PwCommand *command, GStrv *args);
PwExit pw_cli_solve (const PwCommand *command, GStrv *args);
PwExit pw_cli_rescue (const PwCommand *command, GStrv *args);
PwExit pw_cli_par (const PwCommand *command, GStrv *args);
PwExit pw_cli_finishes (const PwCommand *command, GStrv *args);
PwExit pw_cli_count (const PwCommand *command, GStrv *args);
