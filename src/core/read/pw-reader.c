/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-reader.h"

#include "core/pw-text.h"
#include "core/read/pw-plain-script.h"
#include "core/read/pw-scripts.h"
#include "core/read/pw-trials.h"

#include <string.h>

#define LIKE_A_JUMP "->|→|=>|\\b[A-Za-z]{1,2}[0-9]{1,2}\\b"
#define JSON "^[ \t]*+(\\[\\s*+[\\[{\"]|\\{\\s*+\")"

static PwReadings *
conclude (PwReadings *readings, const char *text)
{
  pw_readings_settle (readings);
  if (readings->all->len == 0)
    pw_reading_error_locate (&readings->error, text);
  else
    readings->error = (PwReadingError){ 0 };
  return readings;
}

/* At the first line that has a hole or an arrow, or else at the start. */
static PwReadingError
find_nothing (const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (LIKE_A_JUMP, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int at = 0;

  if (g_regex_match (regex, text, 0, &match))
    g_match_info_fetch_pos (match, 0, &at, NULL);
  while (at > 0 && text[at - 1] != '\n')
    at--;
  return (PwReadingError){ PW_READING_NOTHING, at + strspn (text + at, " \t\n") };
}

/* What is refused whatever else the text holds. */
static gboolean
find_refusal (const char *text, PwReadingError *error)
{
  g_autoptr (GRegex) json = g_regex_new (JSON, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0;

  if (strlen (text) > PW_MAX_FREE_TEXT)
    *error = (PwReadingError){ PW_READING_TOO_LONG, strspn (text, " \t\n") };
  else if (g_regex_match (json, text, 0, &match) && g_match_info_fetch_pos (match, 1, &start, NULL))
    *error = (PwReadingError){ PW_READING_JSON, start };
  else
    return FALSE;
  return TRUE;
}

/* The line of the first jump that stands in a comment, or 0. */
static int
find_commented_jump (const char *text)
{
  g_autofree char *comments = g_strdup (text);
  g_autoptr (GPtrArray) scripts = NULL;
  gboolean is_in_comment = FALSE;

  if (strchr (text, '#') == NULL)
    return 0;

  for (char *at = comments; *at != '\0'; at++)
    {
      is_in_comment = (*at == '#' && (at == comments || !g_ascii_isalpha (text[at - comments - 1])))
                      || (is_in_comment && *at != '\n');
      if (*at == '#' || (!is_in_comment && *at != '\n'))
        *at = ' ';
    }

  scripts = pw_scripts_read (comments, FALSE);
  for (guint i = 0; i < scripts->len; i++)
    {
      const PwScript *script = scripts->pdata[i];

      if (script->proof != NULL && pw_script_is_evident (script))
        return pw_text_find_line (text, script->proof->start);
    }
  return 0;
}

static gboolean
has_jumps (const PwScript *plain)
{
  return plain != NULL && plain->n_strong > 0;
}

/* Release 1.0 comes first: what it read, and what it called illegal, is settled. */
static gboolean
settle_plainly (PwReadings *readings, const PwScript *plain, const char *text, PwReading start)
{
  PwReplay replay;

  if (!has_jumps (plain))
    return FALSE;

  start.naming = pw_naming_get (0);
  replay = pw_replay (plain, text, start.naming, start.puzzle.start.board, &start.puzzle,
                      PW_SKIP_NOTHING);
  start.run = replay.run;
  if (replay.error.fault == PW_READING_NO_FAULT)
    pw_readings_add (readings, &start);
  else if (replay.error.fault == PW_READING_ILLEGAL_JUMP)
    {
      readings->error = replay.error;
      pw_board_hold (&readings->error_board, start.puzzle.start.board);
    }
  else
    return FALSE;
  return TRUE;
}

static void
try_start (PwTrials *trials, GPtrArray *scripts, const PwReading *start, const PwBoard *board)
{
  for (guint i = 0; i < scripts->len; i++)
    pw_trials_run (trials, scripts->pdata[i], start, board);
}

static gboolean
has_verdict (const PwTrials *trials)
{
  return trials->readings->all->len > 0 || trials->error_score > 0;
}

PwReadings *
pw_read_jumps (const char *text, const PwPuzzle *puzzle)
{
  PwReading start = { *puzzle, { puzzle->start }, PW_START_SPELT, .merits = PW_MERIT_STATED };
  g_autoptr (PwScript) plain = pw_plain_script_read (text);
  gboolean is_empty = plain != NULL && plain->error.fault == PW_READING_NO_FAULT;
  g_autoptr (GPtrArray) scripts = NULL;
  g_auto (PwClues) clues = { 0 };
  PwTrials trials = { text, &clues, pw_readings_new () };
  PwReadingError refusal;

  if (settle_plainly (trials.readings, plain, text, start))
    return conclude (trials.readings, text);

  if (!find_refusal (text, &refusal))
    {
      pw_clues_init (&clues, text);
      scripts = pw_scripts_read (clues.rest, !has_jumps (plain));
      try_start (&trials, scripts, &start, puzzle->start.board);
      if (has_verdict (&trials))
        return conclude (trials.readings, text);

      refusal = plain != NULL ? plain->error : find_nothing (text);
      start.remark_line = is_empty ? find_commented_jump (text) : 0;
    }
  if (is_empty)
    pw_readings_add (trials.readings, &start);
  else
    trials.readings->error = refusal;
  return conclude (trials.readings, text);
}

static void
try_puzzle (PwTrials *trials, GPtrArray *scripts, const PwPuzzle *puzzle, PwMerit merit)
{
  if (puzzle != NULL)
    try_start (trials, scripts, &(PwReading){ *puzzle, .merits = merit }, puzzle->start.board);
}

static void
try_stated_starts (PwTrials *trials, GPtrArray *scripts)
{
  for (guint i = 0; i < trials->clues->starts->all->len; i++)
    {
      PwReading start = *pw_readings_get (trials->clues->starts, i);

      start.merits = (start.merits & PW_MERIT_USUAL) | PW_MERIT_STATED;
      try_start (trials, scripts, &start, start.puzzle.start.board);
    }
}

static void
try_classic_boards (PwTrials *trials, GPtrArray *scripts)
{
  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      try_start (trials, scripts, &(PwReading){ 0 }, pw_board_get (i));
}

/* For a text without jumps. */
static void
take_positions (PwTrials *trials, const PwPuzzle *in_view)
{
  const PwReadings *positions = trials->clues->positions;

  for (guint i = 0; i < positions->all->len; i++)
    {
      PwReading reading = *pw_readings_get (positions, i);

      if (pw_clues_name_board (trials->clues, reading.puzzle.start.board))
        reading.merits |= PW_MERIT_NAMED;
      if (in_view != NULL && in_view->start.board == reading.puzzle.start.board)
        reading.merits |= PW_MERIT_IN_VIEW;
      reading.remark_line = trials->remark_line;
      pw_readings_add (trials->readings, &reading);
    }

  trials->readings->error = positions->error.fault != PW_READING_NO_FAULT
                                ? positions->error
                                : find_nothing (trials->text);
  if (positions->puzzle_error != NULL)
    trials->readings->puzzle_error = g_error_copy (positions->puzzle_error);
}

/* Whether the whole text is written as a puzzle, but makes none. A grid's name alone is just a
 * word. */
static gboolean
is_bad_puzzle (const GError *error, const char *text)
{
  switch (error->code)
    {
    case PW_PUZZLE_ERROR_NEEDS_ROWS:
      return strchr (text, ':') != NULL;
    case PW_PUZZLE_ERROR_TOO_FEW_HOLES:
    case PW_PUZZLE_ERROR_TOO_MANY_HOLES:
    case PW_PUZZLE_ERROR_TOO_WIDE:
    case PW_PUZZLE_ERROR_TOO_TALL:
    case PW_PUZZLE_ERROR_EMPTY_GOAL:
    case PW_PUZZLE_ERROR_REPEATED_GOAL:
    case PW_PUZZLE_ERROR_GOAL_TOO_LARGE:
      return TRUE;
    default:
      return FALSE;
    }
}

/* Alone, a puzzle may have blanks and line ends inside it. */
static gboolean
read_lone_puzzle (PwReadings *readings, const char *text)
{
  g_auto (PwPuzzle) puzzle = { 0 };
  g_autoptr (GError) error = NULL;

  if (pw_puzzle_read (text, &puzzle, &error))
    pw_readings_add (readings, &(PwReading){ puzzle, { puzzle.start }, PW_START_SPELT });
  else if (is_bad_puzzle (error, text))
    {
      readings->error = (PwReadingError){ PW_READING_BAD_PUZZLE, strspn (text, " \t\n") };
      readings->puzzle_error = g_steal_pointer (&error);
    }
  return readings->all->len > 0 || readings->puzzle_error != NULL;
}

/* Returns whether the comments were left unread, as they are unless they number the moves. */
static gboolean
try_everything (PwTrials *trials, const PwPuzzle *in_view, const PwPuzzle *today)
{
  const PwClues *clues = trials->clues;
  const PwReading *start = clues->starts->all->len > 0 ? pw_readings_get (clues->starts, 0) : NULL;
  gboolean is_spelt = start != NULL && start->source != PW_START_DRAWN;
  g_autoptr (PwScript) plain = pw_plain_script_read (trials->text);
  gboolean has_comments = has_jumps (plain);
  g_autoptr (GPtrArray) scripts = NULL;

  if (clues->has_title && is_spelt
      && settle_plainly (trials->readings, plain, trials->text, *start))
    return TRUE;

  scripts = pw_scripts_read (clues->rest, !has_comments);
  if (has_comments)
    g_ptr_array_insert (scripts, 0, g_steal_pointer (&plain));
  if (is_spelt || !clues->has_title)
    try_stated_starts (trials, scripts);
  if (!clues->has_title)
    {
      try_puzzle (trials, scripts, in_view, PW_MERIT_IN_VIEW);
      try_puzzle (trials, scripts, today, PW_MERIT_TODAY);
      try_classic_boards (trials, scripts);
    }
  if (has_verdict (trials))
    return has_comments;

  take_positions (trials, in_view);
  return TRUE;
}

static void
note_commented_jump (PwReadings *readings, const char *text)
{
  int line = readings->all->len > 0 ? find_commented_jump (text) : 0;

  for (guint i = 0; i < readings->all->len; i++)
    {
      PwReading *reading = &g_array_index (readings->all, PwReading, i);

      if (reading->remark_line == 0)
        reading->remark_line = line;
    }
}

PwReadings *
pw_read (const char *text, const PwPuzzle *in_view, const PwPuzzle *today)
{
  g_auto (PwClues) clues = { 0 };
  PwTrials trials = { text, &clues, pw_readings_new () };

  if (find_refusal (text, &trials.readings->error) || read_lone_puzzle (trials.readings, text))
    return conclude (trials.readings, text);

  pw_clues_init (&clues, text);
  if (try_everything (&trials, in_view, today))
    note_commented_jump (trials.readings, clues.rest);
  return conclude (trials.readings, text);
}
