/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-board-names.h"

#include "core/pw-text.h"

#include <string.h>

#define SEPARATORS " -_,&"

/* English and French, at the head of the catalogue. */
#define N_NATIONAL_BOARDS 2

/* The core translates nothing, and a text may be in either language whatever the locale. A test
 * holds these to the translation. */
static const struct
{
  const char *id;
  const char *name;
} turkish[] = {
  { "english", "İngiliz" },
  { "french", "Fransız" },
  { "asymmetric", "Asimetrik" },
  { "english-diagonal", "Çaprazlı İngiliz" },
  { "french-diagonal", "Çaprazlı Fransız" },

  /* These are followed by the number of holes. */
  { "diamond-", "Karo" },
  { "hexagon-", "Altıgen" },
  { "rhombus-", "Eşkenar Dörtgen" },
  { "square-", "Kare" },
  { "trapezoid-", "Yamuk" },
  { "triangle-", "Üçgen" },
};

typedef struct
{
  char *folded; /* without its separators */
  const PwBoard *board;
} Name;

static void
add_name (GArray *names, const PwBoard *board, const char *text, const char *ending)
{
  GString *folded = g_string_new (NULL);
  Name name = { NULL, board };

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (strchr (SEPARATORS, *at) == NULL)
      g_string_append_unichar (folded, pw_text_fold (g_utf8_get_char (at)));
  name.folded = g_string_free (g_string_append (folded, ending), FALSE);
  g_array_append_val (names, name);
}

static gpointer
list_names (gpointer unused)
{
  GArray *names = g_array_new (TRUE, FALSE, sizeof (Name));

  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_get (i);

      if (board->rules != PW_RULES_CLASSIC)
        continue;

      add_name (names, board, board->id, "");
      add_name (names, board, board->name, "");
      for (gsize j = 0; j < G_N_ELEMENTS (turkish); j++)
        if (g_str_has_prefix (board->id, turkish[j].id) && board->id[strlen (turkish[j].id)] != '-')
          add_name (names, board, turkish[j].name, board->id + strlen (turkish[j].id));
    }
  return g_array_free (names, FALSE);
}

/* The place after @name at @text, or NULL. */
static const char *
match (const char *text, const char *name)
{
  for (; *name != '\0'; name++)
    {
      for (int i = 0; i < 3 && *text != '\0' && strchr (SEPARATORS, *text) != NULL; i++)
        text++;
      if (pw_text_fold (g_utf8_get_char (text)) != (gunichar) *name)
        return NULL;

      text = g_utf8_next_char (text);
      while (g_unichar_ismark (g_utf8_get_char (text)))
        text = g_utf8_next_char (text);
    }
  return g_unichar_isalnum (g_utf8_get_char (text)) ? NULL : text;
}

/* "French" is a board in "the French board", but not in "my French teacher". */
static gboolean
is_about_something_else (const char *name_end)
{
  static const char *const nouns[] = { "board",    "cozum", "cross",     "game",
                                       "oyun",     "peg",   "solitaire", "solo",
                                       "solution", "tahta", "variant",   "version" };
  const char *word = name_end + (*name_end == ' ');
  char folded[16] = "";

  for (gsize i = 0; i + 1 < sizeof folded && g_unichar_isalpha (g_utf8_get_char (word)); i++)
    {
      folded[i] = (char) MIN (pw_text_fold (g_utf8_get_char (word)), '~');
      word = g_utf8_next_char (word);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (nouns); i++)
    if (g_str_has_prefix (folded, nouns[i]))
      return FALSE;
  return strlen (folded) > 1;
}

const PwBoard *
pw_board_names_match (const char *text, const char **end)
{
  static GOnce once = G_ONCE_INIT;
  gunichar initial = pw_text_fold (g_utf8_get_char (text));
  const PwBoard *board = NULL;

  *end = text;
  for (const Name *name = g_once (&once, list_names, NULL); name->folded != NULL; name++)
    {
      const char *after = (gunichar) *name->folded == initial ? match (text, name->folded) : NULL;

      if (after != NULL && after > *end)
        {
          board = name->board;
          *end = after;
        }
    }

  if (board != NULL && board->index < N_NATIONAL_BOARDS && is_about_something_else (*end))
    {
      *end = text;
      return NULL;
    }
  return board;
}
