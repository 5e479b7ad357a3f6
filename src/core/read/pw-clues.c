/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-clues.h"

#include "core/read/pw-board-names.h"
#include "core/read/pw-diagram.h"
#include "core/read/pw-pegs-id.h"

#include <string.h>

/* Programs draw the board after every jump. */
#define MAX_DRAWINGS (2 * (PW_MAX_RUN_JUMPS + 1))
#define MAX_PUZZLES PW_MAX_READINGS

#define LONGEST_ID 24
#define LONGEST_PUZZLE 1024

/* A smaller drawing that shows nothing was hardly meant for a board. */
#define FEWEST_GLYPHS 10

/* A puzzle goes on over the commas of its goal. */
#define PUZZLE "[^ \t\n#`'\"“”‘’*()\\[\\],;=]+(=[a-z0-9]*(, ?[a-z][0-9]+\\b(?![-–—→]))*)?"

/* A word that tells nothing, wherever it stands. */
#define FILLER 'w'

static void
fail (PwClues *self, PwReadingFault fault, gsize offset, GError *cause)
{
  if (self->positions->error.fault == PW_READING_NO_FAULT)
    {
      self->positions->error = (PwReadingError){ fault, offset };
      self->positions->puzzle_error = g_steal_pointer (&cause);
    }
  g_clear_error (&cause);
}

/* To be called after each puzzle or drawing that adds positions. */
static void
keep_first_as_starts (PwClues *self)
{
  if (self->starts->all->len > 0)
    return;

  for (guint i = 0; i < self->positions->all->len; i++)
    pw_readings_add (self->starts, pw_readings_get (self->positions, i));
}

static void
add_puzzle (PwClues *self, const PwPuzzle *puzzle, PwStartSource source)
{
  PwReading reading = { *puzzle, { puzzle->start }, source, .merits = PW_MERIT_STATED };

  pw_readings_add (self->positions, &reading);
  keep_first_as_starts (self);
}

/* A grid's name is just a word, unless rows follow it. */
static gboolean
begins_puzzle (const char *word)
{
  gsize length = strspn (word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-");
  char id[LONGEST_ID] = "";
  PwGrid grid;

  if (length >= sizeof id || word[length] == '\0' || strchr ("@:=", word[length]) == NULL
      || word[length + 1] == '\0' || g_ascii_isspace (word[length + 1]))
    return FALSE;

  memcpy (id, word, length);
  return pw_board_lookup (id) != NULL || (word[length] == ':' && pw_grid_lookup (id, &grid));
}

/* Returns its length. A full stop after it may be a hole, or end the sentence. */
static gsize
read_puzzle (PwClues *self, const char *word)
{
  g_autoptr (GRegex) regex = g_regex_new (PUZZLE, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
  g_autofree char *head = g_utf8_make_valid (word, (gssize) strnlen (word, LONGEST_PUZZLE));
  g_auto (PwPuzzle) puzzle = { 0 };
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *spelt = NULL;
  gsize length;

  g_regex_match (regex, head, 0, &match);
  spelt = g_match_info_fetch (match, 0);
  length = strlen (spelt);
  if (!pw_puzzle_read (spelt, &puzzle, &error) && error->code != PW_PUZZLE_ERROR_TOO_WIDE
      && error->code != PW_PUZZLE_ERROR_TOO_MANY_HOLES
      && strchr (".!?:", spelt[length - 1]) != NULL)
    {
      spelt[length - 1] = '\0';
      pw_puzzle_read (spelt, &puzzle, NULL);
    }

  if (puzzle.start.board != NULL)
    add_puzzle (self, &puzzle, PW_START_SPELT);
  else
    fail (self, PW_READING_BAD_PUZZLE, word - self->rest, g_steal_pointer (&error));
  return MIN (length, strnlen (word, LONGEST_PUZZLE));
}

static void
read_pegs_id (PwClues *self, const char *word)
{
  g_auto (PwPuzzle) puzzle = { 0 };
  GError *error = NULL;

  if (pw_pegs_id_read (word, &puzzle.start, &error))
    add_puzzle (self, &puzzle, PW_START_PEGS_ID);
  else
    fail (self, error != NULL ? PW_READING_BAD_PUZZLE : PW_READING_BAD_PEGS_ID, word - self->rest,
          error);
}

/* Returns the length of the puzzle, game id or board's name that begins at @word, or 0. */
static gsize
read_word (PwClues *self, const char *word, int *n_puzzles)
{
  gsize length = pw_pegs_id_measure (word);
  const PwBoard *board;
  const char *end;

  if (*n_puzzles < MAX_PUZZLES && (length > 0 || begins_puzzle (word)))
    {
      ++*n_puzzles;
      if (length == 0)
        return read_puzzle (self, word);
      read_pegs_id (self, word);
      return length;
    }

  board = pw_board_names_match (word, &end);
  if (board != NULL)
    self->named_boards |= (guint64) 1 << board->index;
  return end - word;
}

static void
read_words (PwClues *self)
{
  const char *title = self->rest + strspn (self->rest, " \t\n`");
  const char *title_end = title + strcspn (title, "\n");
  gboolean is_in_word = FALSE;
  int n_puzzles = 0;

  for (char *at = self->rest; *at != '\0'; at = g_utf8_next_char (at))
    {
      gboolean was_in_word = is_in_word;
      gsize length;

      is_in_word = g_unichar_isalnum (g_utf8_get_char (at)) || (was_in_word && *at == '-');
      if (!is_in_word || was_in_word)
        continue;

      length = read_word (self, at, &n_puzzles);
      while ((at[length] & 0xc0) == 0x80)
        length++;
      memset (at, FILLER, length);
      self->has_title = self->has_title || (n_puzzles > 0 && at < title_end);
    }
}

/* Whether "Goal:" is all that stands between the two, as `show` prints them. */
static gboolean
is_goal_of (const char *text, const PwDrawing *goal, const PwDrawing *drawing)
{
  g_autofree char *between = g_strndup (text + drawing->end, goal->start - drawing->end);

  return g_ascii_strcasecmp (g_strstrip (between), "Goal:") == 0;
}

static void
blank (PwClues *self, const PwDrawing *drawing)
{
  for (char *at = self->rest + drawing->start; at < self->rest + drawing->end; at++)
    *at = *at == '\n' ? '\n' : ' ';
}

/* Then it may as well be a list of jumps. */
static gboolean
has_digits (const PwDrawing *drawing)
{
  for (guint i = 0; i < drawing->glyphs->len; i++)
    if (g_unichar_isdigit (g_array_index (drawing->glyphs, PwGlyph, i).symbol))
      return TRUE;
  return FALSE;
}

static void
read_diagrams (PwClues *self, const char *text)
{
  g_autoptr (GArray) drawings = pw_drawings_find (text, MAX_DRAWINGS);
  PwLegend legend = drawings->len > 0 ? pw_legend_read (text) : (PwLegend){ 0 };

  for (guint i = 0; i < drawings->len; i++)
    {
      const PwDrawing *drawing = &g_array_index (drawings, PwDrawing, i);
      const PwDrawing *goal =
          i + 1 < drawings->len && is_goal_of (text, drawing + 1, drawing) ? drawing + 1 : NULL;

      if (pw_diagram_read (drawing, goal, &legend, self->positions))
        {
          keep_first_as_starts (self);
          blank (self, drawing);
          if (goal != NULL)
            blank (self, &g_array_index (drawings, PwDrawing, ++i));
        }
      else if (drawing->glyphs->len >= FEWEST_GLYPHS && !has_digits (drawing))
        {
          fail (self, PW_READING_BAD_DIAGRAM,
                drawing->start + strspn (text + drawing->start, " \t"), NULL);
          blank (self, drawing);
        }
    }
}

void
pw_clues_init (PwClues *self, const char *text)
{
  *self = (PwClues){ pw_readings_new (), pw_readings_new (), .rest = g_strdup (text) };

  read_words (self);
  read_diagrams (self, text);
  for (int i = 0; i < pw_naming_count (); i++)
    if (pw_naming_get (i)->hint != NULL
        && g_regex_match_simple (pw_naming_get (i)->hint, text, G_REGEX_CASELESS, 0))
      self->hinted_namings |= (guint64) 1 << i;
}

void
pw_clues_clear (PwClues *self)
{
  g_clear_pointer (&self->starts, pw_readings_unref);
  g_clear_pointer (&self->positions, pw_readings_unref);
  g_clear_pointer (&self->rest, g_free);
}

gboolean
pw_clues_name_board (const PwClues *self, const PwBoard *board)
{
  return pw_board_is_listed (board) && (self->named_boards >> board->index & 1) != 0;
}
