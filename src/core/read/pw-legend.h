/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the symbols of a diagram stand for. */

/* How much a symbol looks like a peg. Of a diagram's two, the likelier is the peg. */
typedef enum
{
  PW_LOOKS_EMPTY,
  PW_LOOKS_ROUND, /* a hole beside "X", but a peg beside "." */
  PW_LOOKS_DOTTED,
  PW_LOOKS_UNKNOWN,
  PW_LOOKS_FULL,
} PwLook;

/* What the words of a text say of its diagrams. */
typedef struct
{
  gboolean is_diagonal;
  gunichar peg;  /* or 0 */
  gunichar hole; /* or 0 */
} PwLegend;

PwLegend pw_legend_read (const char *text);

PwLook pw_symbol_look (gunichar symbol);

/* Whether their looks say that @peg is the peg. "1" beside "2" does not. @hole may be 0. */
gboolean pw_symbols_tell (gunichar peg, gunichar hole);
