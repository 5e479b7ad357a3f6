/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-paste.h"

#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "model/share/pw-run-edit.h"

#include <string.h>

#define CHUNK_SIZE ((gsize) 256 * 1024)

/* Jumps are tried on hundreds of starts, and no game takes more text than this to write down. */
#define LONGEST_NOTATION ((gsize) 64 * 1024)

/* A word goes on over the commas of a goal. */
#define WORD "[^ \t#`'\"()\\[\\],;=]+(=[a-z0-9]*(, ?[a-z][0-9]+\\b(?![-–—→]))*)?"
#define LIKE_A_JUMP "\\b[a-o]1?[0-9] *(-|–|—|→|to)"

/* The head of the catalogue. Jumps that fit one of these were not meant for a rarer board. */
#define N_USUAL_BOARDS 15

typedef struct
{
  GByteArray *bytes;
  PwPuzzle in_view;
} Intake;

static gboolean
read_codes (PwPaste *self, const char *text)
{
  g_autoptr (PwThread) thread = pw_thread_read (text, PW_MAX_KEPT_RUNS);

  for (guint i = 0; i < thread->runs->len; i++)
    {
      const PwPostedRun *run = thread->runs->pdata[i];
      g_auto (PwSharedRun) shared = pw_posted_run_decode (run);

      g_ptr_array_add (self->runs, pw_named_run_new (&shared, run->all_names));
    }

  self->n_dropped = thread->n_dropped;
  for (guint i = 0; i < thread->bad->len; i++)
    {
      const PwBadCode *bad = &g_array_index (thread->bad, PwBadCode, i);

      if (self->bad_codes[bad->status].count++ == 0)
        self->bad_codes[bad->status].first_line = bad->line;
    }
  return thread->runs->len > 0 || thread->bad->len > 0;
}

/* Looks through the first line for a puzzle that is spelt out, which it returns, and for a board.
 */
static char *
find_puzzle (const char *text, const PwBoard **mentioned)
{
  const char *start = text + strspn (text, " \t\n`");
  g_autofree char *line = g_strndup (start, strcspn (start, "\n"));
  g_autoptr (GRegex) regex = g_regex_new (WORD, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, line, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 0);
      g_autofree char *id = g_strndup (word, strcspn (word, "@:="));
      const char *rest = word + strlen (id);
      const PwBoard *board = pw_board_lookup (id);
      PwGrid grid;

      if (strlen (rest) > 1 && (board != NULL || (pw_grid_lookup (id, &grid) && *rest == ':')))
        return g_steal_pointer (&word);
      if (board != NULL && board->rules == PW_RULES_CLASSIC)
        *mentioned = board;
    }
  return NULL;
}

/* Of the starts that fail, the first that gets furthest is the likeliest to be meant. */
static gboolean
try_puzzle (PwPaste *self, const char *text, const PwPuzzle *puzzle)
{
  PwRun run = { puzzle->start };
  PwReadingError error = { 0 };
  gboolean is_read = pw_jump_reader_read (text, puzzle->goal, &run, &error);

  if (is_read || self->run.start.board == NULL || run.n_jumps > self->run.n_jumps)
    {
      pw_puzzle_hold (&self->puzzle, puzzle);
      self->run = run;
      self->jumps_error = error;
    }
  return is_read;
}

static gboolean
try_every_vacancy (PwPaste *self, const char *text, const PwBoard *board)
{
  PW_FOREACH_HOLE (hole, board->holes)
    if (try_puzzle (self, text, &(PwPuzzle){ pw_position_full (board, hole) }))
      return TRUE;
  return FALSE;
}

/* Each at its usual start, and then each at every other. */
static gboolean
try_classic_boards (PwPaste *self, const char *text, int first, int end)
{
  for (int i = first; i < end; i++)
    {
      const PwBoard *board = pw_board_get (i);

      if (board->rules == PW_RULES_CLASSIC
          && try_puzzle (self, text, &(PwPuzzle){ pw_position_full (board, board->default_start) }))
        return TRUE;
    }
  for (int i = first; i < end; i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC
        && try_every_vacancy (self, text, pw_board_get (i)))
      return TRUE;
  return FALSE;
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

static PwPasteKind
read_notation (PwPaste *self, const char *text, const PwPuzzle *in_view)
{
  const PwBoard *mentioned = NULL;
  g_autofree char *spelt = find_puzzle (text, &mentioned);
  gboolean has_jumps = g_regex_match_simple (LIKE_A_JUMP, text, G_REGEX_CASELESS, 0);
  g_auto (PwPuzzle) puzzle = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean is_read;

  if (pw_puzzle_read (text, &self->puzzle, &error))
    {
      self->run.start = self->puzzle.start;
      return PW_PASTE_PUZZLE;
    }
  if (is_bad_puzzle (error, text))
    self->puzzle_error = g_steal_pointer (&error);
  if (self->puzzle_error != NULL
      || (spelt != NULL && !pw_puzzle_read (spelt, &puzzle, &self->puzzle_error)))
    return PW_PASTE_BAD_PUZZLE;

  if (spelt != NULL)
    is_read = try_puzzle (self, text, &puzzle);
  else
    is_read = (mentioned != NULL && try_every_vacancy (self, text, mentioned))
              || try_puzzle (self, text, in_view)
              || try_classic_boards (self, text, 0, N_USUAL_BOARDS)
              || try_classic_boards (self, text, N_USUAL_BOARDS, pw_board_count ());

  if (self->run.n_jumps == 0 && (is_read || !has_jumps))
    return spelt != NULL ? PW_PASTE_PUZZLE : PW_PASTE_NOTHING;
  return is_read ? PW_PASTE_JUMPS : PW_PASTE_BAD_JUMPS;
}

PwPaste *
pw_paste_read (GBytes *bytes, const PwPuzzle *in_view)
{
  PwPaste *self = g_new0 (PwPaste, 1);
  g_autofree char *text = NULL;

  self->runs = pw_named_runs_new ();
  if (g_bytes_get_size (bytes) > PW_MAX_INPUT_SIZE)
    self->kind = PW_PASTE_TOO_LONG;
  if (g_bytes_get_size (bytes) == 0 || self->kind == PW_PASTE_TOO_LONG)
    return self;

  text = pw_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (read_codes (self, text))
    self->kind = PW_PASTE_CODES;
  else if (strlen (text) <= LONGEST_NOTATION)
    self->kind = read_notation (self, text, in_view);
  return self;
}

void
pw_paste_free (PwPaste *self)
{
  g_ptr_array_unref (self->runs);
  pw_puzzle_clear (&self->puzzle);
  g_clear_error (&self->puzzle_error);
  g_free (self);
}

static void
intake_free (Intake *self)
{
  g_clear_pointer (&self->bytes, g_byte_array_unref);
  pw_puzzle_clear (&self->in_view);
  g_free (self);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Intake *intake = data;
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (g_steal_pointer (&intake->bytes));

  g_task_return_pointer (task, pw_paste_read (bytes, &intake->in_view),
                         (GDestroyNotify) pw_paste_free);
}

static void
on_chunk (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Intake *intake = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (GBytes) chunk =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, &error);

  if (chunk == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  g_byte_array_append (intake->bytes, g_bytes_get_data (chunk, NULL),
                       (guint) g_bytes_get_size (chunk));
  if (g_bytes_get_size (chunk) == 0 || intake->bytes->len > PW_MAX_INPUT_SIZE)
    g_task_run_in_thread (task, read_in_thread);
  else
    g_input_stream_read_bytes_async (G_INPUT_STREAM (stream), CHUNK_SIZE, G_PRIORITY_DEFAULT_IDLE,
                                     NULL, on_chunk, g_steal_pointer (&task));
}

void
pw_paste_read_async (GInputStream *stream,
                     const PwPuzzle *in_view,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  GTask *task = g_task_new (NULL, NULL, callback, data);
  Intake *intake = g_new (Intake, 1);

  *intake = (Intake){ g_byte_array_new () };
  pw_puzzle_hold (&intake->in_view, in_view);
  g_task_set_task_data (task, intake, (GDestroyNotify) intake_free);
  g_input_stream_read_bytes_async (stream, CHUNK_SIZE, G_PRIORITY_DEFAULT_IDLE, NULL, on_chunk,
                                   task);
}

PwPaste *
pw_paste_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

char *
pw_paste_print_notation (const PwPuzzle *puzzle, const PwRun *run)
{
  g_autofree char *title = pw_puzzle_get_results_key (puzzle);
  g_autofree char *jumps = pw_notation_print_jumps (run);

  return g_strdup_printf ("# %s\n%s\n", title, jumps);
}
