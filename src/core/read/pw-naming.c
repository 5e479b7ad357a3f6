/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-naming.h"

#include <string.h>

/* Marks words for xgettext; the core itself translates nothing. */
#define NC_(context, text) (text)

#define N_LETTERS 26

static PwHole
nth_hole (const PwBoard *board, int index)
{
  return index >= 0 && index < board->n_holes ? index : PW_NO_HOLE;
}

static PwHole
find_cell (const PwNaming *self, const PwBoard *board, PwName name)
{
  return pw_board_hole_at (board, name.first, name.second - 1);
}

static PwHole
find_number (const PwNaming *self, const PwBoard *board, PwName name)
{
  return nth_hole (board, name.first - self->origin);
}

static PwHole
find_column_first (const PwNaming *self, const PwBoard *board, PwName name)
{
  return pw_board_hole_at (board, name.first - self->origin, name.second - self->origin);
}

static PwHole
find_row_first (const PwNaming *self, const PwBoard *board, PwName name)
{
  return find_column_first (self, board, (PwName){ name.second, name.first });
}

static PwHole
find_two_digits (const PwNaming *self, const PwBoard *board, PwName name)
{
  return find_column_first (self, board, (PwName){ name.first / 10, name.first % 10 });
}

/* A board that needs no small letters may be written in them. */
static PwHole
find_letter (const PwNaming *self, const PwBoard *board, PwName name)
{
  gboolean is_second_round = g_ascii_islower (name.first) && board->n_holes > N_LETTERS;

  return nth_hole (board,
                   g_ascii_toupper ((char) name.first) - 'A' + (is_second_round ? N_LETTERS : 0));
}

/* The lettering of Berlekamp, Conway and Guy's Winning Ways. */
static PwHole
find_mirrored_letter (const PwNaming *self, const PwBoard *board, PwName name)
{
  static const char letters[] = "abcdefghijklmnopxPONMLKJIHGFEDCBA";
  const char *letter = strchr (letters, name.first);

  return letter != NULL && board == pw_board_get (0) ? (PwHole) (letter - letters) : PW_NO_HOLE;
}

#define COUNTED_FROM(digit)                                                                        \
  "numbered (from )?" digit "\\b|\\b" digit "(-based|-indexed|['’]d[ae]n başla)"

static const PwNaming namings[] = {
  { NC_ ("naming", "holes named by letter and row"), PW_SPELLING_CELL, 0, find_cell },
  { NC_ ("naming", "holes numbered from 1"), PW_SPELLING_NUMBER, 1, find_number,
    COUNTED_FROM ("1") },
  { NC_ ("naming", "holes numbered from 0"), PW_SPELLING_NUMBER, 0, find_number,
    COUNTED_FROM ("0") },
  { NC_ ("naming", "two digits for column and row"), PW_SPELLING_NUMBER, 1, find_two_digits },
  { NC_ ("naming", "column and row counted from 0"), PW_SPELLING_PAIR, 0, find_column_first },
  { NC_ ("naming", "row and column counted from 0"), PW_SPELLING_PAIR, 0, find_row_first },
  { NC_ ("naming", "column and row counted from 1"), PW_SPELLING_PAIR, 1, find_column_first },
  { NC_ ("naming", "row and column counted from 1"), PW_SPELLING_PAIR, 1, find_row_first },
  { NC_ ("naming", "holes lettered from A"), PW_SPELLING_LETTER, 0, find_letter },
  { NC_ ("naming", "holes lettered as in Winning Ways"), PW_SPELLING_LETTER, 0,
    find_mirrored_letter },
};

int
pw_naming_count (void)
{
  return G_N_ELEMENTS (namings);
}

const PwNaming *
pw_naming_get (int index)
{
  return &namings[index];
}

gboolean
pw_naming_fits (const PwNaming *self, PwSpelling spelling)
{
  return self->spelling == (spelling == PW_SPELLING_DIGRAPH ? PW_SPELLING_LETTER : spelling);
}
