/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-pegs-id.h"

#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "PHO"
#define MAX_DIGITS 3

/* The place of the ":" or "#" after the size and the type, or NULL. */
static const char *
skip_head (const char *text)
{
  static const char *const types[] = { "cross", "octagon", "random" };
  gsize n_digits = strspn (text, DIGITS);
  const char *at = text + n_digits;

  if (n_digits == 0 || n_digits > MAX_DIGITS || *at++ != 'x')
    return NULL;

  n_digits = strspn (at, DIGITS);
  if (n_digits == 0 || n_digits > MAX_DIGITS)
    return NULL;

  at += n_digits;
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (strncmp (at, types[i], strlen (types[i])) == 0)
      return at + strlen (types[i]);
  return at;
}

gsize
pw_pegs_id_measure (const char *text)
{
  const char *at = skip_head (text);
  gsize length = 0;

  if (at != NULL && (*at == ':' || *at == '#'))
    length = strspn (at + 1, *at == ':' ? LETTERS : DIGITS);
  return length > 0 ? at + 1 + length - text : 0;
}

gboolean
pw_pegs_id_read (const char *text, PwPosition *position, GError **error)
{
  char *height;
  gsize width = g_ascii_strtoull (text, &height, 10);
  gsize size = width * g_ascii_strtoull (height + 1, NULL, 10);
  const char *letters = skip_head (text) + 1;
  PwCell cells[PW_MAX_HOLES];
  gsize n_cells = 0;
  PwHoles pegs = 0;
  PwShape shape;

  if (size == 0 || strspn (letters, LETTERS) != size)
    return FALSE;

  for (gsize i = 0; i < size; i++)
    if (letters[i] != 'O' && n_cells++ < PW_MAX_HOLES)
      {
        cells[n_cells - 1] = (PwCell){ (int) (i % width), (int) (i / width) };
        pegs |= letters[i] == 'P' ? pw_holes_of ((PwHole) n_cells - 1) : 0;
      }
  if (!pw_shape_init (&shape, PW_GRID_SQUARE, cells, n_cells, NULL, error))
    return FALSE;

  *position = (PwPosition){ pw_board_new (&shape), pegs };
  return TRUE;
}
