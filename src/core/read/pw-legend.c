/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-legend.h"

/* As in "O = peg" or "'.' is an empty hole". */
#define SYMBOL_MEANS "(?:^|[\\s(,;'\"`])(\\S)['\"`]? ?(?:=|:|is |for |means ) ?(?:an? )?"

static gunichar
find_symbol (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start;

  return g_regex_match (regex, text, 0, &match) && g_match_info_fetch_pos (match, 1, &start, NULL)
             ? g_utf8_get_char (text + start)
             : 0;
}

PwLegend
pw_legend_read (const char *text)
{
  return (PwLegend){
    .is_diagonal = g_regex_match_simple ("diagonal|çapraz", text, G_REGEX_CASELESS, 0),
    .peg = find_symbol (text, SYMBOL_MEANS "(?:peg|marble|filled|occupied|taş|dolu)"),
    .hole = find_symbol (text, SYMBOL_MEANS "(?:empty|hole|vacant|boş|delik)"),
  };
}

PwLook
pw_symbol_look (gunichar symbol)
{
  static const char *const symbols[] = {
    [PW_LOOKS_EMPTY] = "._-0○◯◌◦∘□☐⚪⬜🕳hHeE",
    [PW_LOOKS_ROUND] = "oO",
    [PW_LOOKS_DOTTED] = "·⋅∙",
    [PW_LOOKS_UNKNOWN] = "",
    [PW_LOOKS_FULL] = "xX1*+#@pP×●⬤◉•■⚫🔴🔵🟠🟡🟢🟣🟤",
  };

  for (PwLook look = 0; look <= PW_LOOKS_FULL; look++)
    if (g_utf8_strchr (symbols[look], -1, symbol) != NULL)
      return look;
  return PW_LOOKS_UNKNOWN;
}

gboolean
pw_symbols_tell (gunichar peg, gunichar hole)
{
  PwLook of_peg = pw_symbol_look (peg);
  PwLook of_hole = hole != 0 ? pw_symbol_look (hole) : PW_LOOKS_ROUND;

  if (of_hole == PW_LOOKS_UNKNOWN)
    return of_peg == PW_LOOKS_FULL && !g_unichar_isalnum (hole);
  return of_peg > of_hole && (of_peg != PW_LOOKS_UNKNOWN || of_hole == PW_LOOKS_EMPTY);
}
