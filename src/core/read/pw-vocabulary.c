/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-vocabulary.h"

static const PwWord words[] = {
  { "to into onto", PW_TOKEN_TO },
  { "over across remove removes removing removed capture captures capturing captured",
    PW_TOKEN_OVER },
  { "from", PW_TOKEN_FROM },
  { "uzerinden ustunden", PW_TOKEN_OVER_AFTER },
  { "takes taking", PW_TOKEN_TAKES },
  { "jumps", PW_TOKEN_TAKES, .counting = PW_COUNTS_OR_MOVES },

  { "up upward upwards north yukari yukariya ust uste kuzey kuzeye",
    PW_TOKEN_DIRECTION,
    { 0, -1 } },
  { "down downward downwards south asagi asagiya alt alta guney guneye",
    PW_TOKEN_DIRECTION,
    { 0, 1 } },
  { "left west sol sola bati batiya", PW_TOKEN_DIRECTION, { -1, 0 } },
  { "right east sag saga dogu doguya", PW_TOKEN_DIRECTION, { 1, 0 } },
  { "northwest kuzeybati kuzeybatiya", PW_TOKEN_DIRECTION, { -1, -1 } },
  { "northeast kuzeydogu kuzeydoguya", PW_TOKEN_DIRECTION, { 1, -1 } },
  { "southwest guneybati guneybatiya", PW_TOKEN_DIRECTION, { -1, 1 } },
  { "southeast guneydogu guneydoguya", PW_TOKEN_DIRECTION, { 1, 1 } },

  { "ages columns levels lines pages pp rows steps", PW_TOKEN_WORD, .counting = PW_COUNTS_RANGE },
  { "moves hops", PW_TOKEN_WORD, .counting = PW_COUNTS_OR_MOVES },
  { "peg hole marble tee", PW_TOKEN_WORD, .counting = PW_COUNTS_OR_NAMES },
  { "pegs holes marbles tees players times tries seconds minutes hours days "
    "years points tas tasla delik delikli hamle hamlede atlayis atlayista adim adimda sira kez "
    "saniye dakika dakikada saat gun puan",
    PW_TOKEN_WORD, .counting = PW_COUNTS_THINGS },
};

static gpointer
index_words (gpointer unused)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree GStrv spellings = g_strsplit (words[i].spellings, " ", -1);

      for (GStrv spelling = spellings; *spelling != NULL; spelling++)
        g_hash_table_insert (index, *spelling, (gpointer) &words[i]);
    }
  return index;
}

const PwWord *
pw_vocabulary_look_up (const char *word)
{
  static const PwWord other = { "", PW_TOKEN_WORD };
  static GOnce once = G_ONCE_INIT;
  const PwWord *found = g_hash_table_lookup (g_once (&once, index_words, NULL), word);

  return found != NULL ? found : &other;
}
