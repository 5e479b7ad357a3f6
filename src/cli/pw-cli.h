/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

typedef enum
{
  PW_EXIT_YES = 0,
  PW_EXIT_NO = 1,
  PW_EXIT_BAD_INPUT = 2,
  PW_EXIT_UNDECIDED = 3,
} PwExit;

typedef struct PwCommand PwCommand;

struct PwCommand
{
  const char *name;
  const char *arguments; /* as --help shows them */
  const char *summary;
  PwExit (*run) (const PwCommand *self, GStrv *args);
};

/* Parses @options, which may be NULL, and leaves the other arguments in @args. Answers --help and
 * --version itself. Returns FALSE, having said why, on bad usage. */
gboolean pw_cli_parse (const PwCommand *command,
                       GStrv *args,
                       const GOptionEntry *options,
                       guint min_args,
                       guint max_args);

void pw_cli_print_version (void);
void pw_cli_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Parts this record from the one before, if there was one. */
void pw_cli_begin_record (void);
void pw_cli_print (const char *key, const char *format, ...) G_GNUC_PRINTF (2, 3);
void pw_cli_print_verdict (PwVerdict verdict);

/* Hole by hole, with its goal. */
void pw_cli_print_puzzle (const PwPuzzle *puzzle);

/* Reads a puzzle with what --finish gave, which may be NULL. Returns what is wrong, or NULL. Either
 * way the caller clears @puzzle, which starts zeroed. */
char *pw_cli_parse_puzzle (const char *text, const char *finish, PwPuzzle *puzzle);

/* These say what went wrong themselves. A @path of NULL or "-" is standard input. */
gboolean pw_cli_read_puzzle (const char *text, const char *finish, PwPuzzle *puzzle);
gboolean pw_cli_is_classic (const PwCommand *command, const PwPuzzle *puzzle);
char *pw_cli_read_text (const char *path);

/* How messages name @path. */
const char *pw_cli_input_name (const char *path);
