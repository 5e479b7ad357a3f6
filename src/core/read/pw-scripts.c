/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-scripts.h"

#include "core/read/pw-free-script.h"
#include "core/read/pw-prose.h"

/* Prose has its "9 to 5", and words of two letters. */
#define FEWEST_IN_PROSE 2
#define FEWEST_DIGRAPHS 4

static void
add_script (GPtrArray *scripts, const char *text, GArray *tokens, PwSpelling spelling)
{
  g_autoptr (PwScript) script = pw_free_script_read (text, tokens, spelling);

  if (script->marks->len > 0)
    g_ptr_array_add (scripts, g_steal_pointer (&script));
}

gboolean
pw_script_is_evident (const PwScript *self)
{
  if (self->spelling == PW_SPELLING_DIGRAPH)
    return self->n_strong >= FEWEST_DIGRAPHS;
  return self->proof != NULL || self->n_strong >= FEWEST_IN_PROSE;
}

/* Pairs are made of numbers and digraphs of letters, so neither is a sign of mixing. */
static gboolean
is_foreign (const PwScript *self, const PwScript *other)
{
  gboolean is_numeric = self->spelling == PW_SPELLING_PAIR || self->spelling == PW_SPELLING_NUMBER;

  if (other->spelling == self->spelling || !pw_script_is_evident (other)
      || (is_numeric && other->spelling == PW_SPELLING_NUMBER)
      || (is_numeric && other->spelling == PW_SPELLING_PAIR))
    return FALSE;
  return (other->proof != NULL && other->spelling != PW_SPELLING_DIGRAPH)
         || other->n_strong > self->n_strong;
}

static void
doubt_foreign_jumps (PwScript *self, GPtrArray *scripts)
{
  for (guint i = 0; i < scripts->len; i++)
    {
      const PwScript *other = scripts->pdata[i];
      const PwMark *first = other->proof != NULL ? other->proof : (PwMark *) other->marks->data;

      if (is_foreign (self, other))
        self->doubt = (PwReadingError){ PW_READING_MIXED_NAMINGS, first->start };
    }
}

GPtrArray *
pw_scripts_read (const char *text, gboolean hashes_number)
{
  GPtrArray *scripts = g_ptr_array_new_with_free_func ((GDestroyNotify) pw_script_free);
  g_autoptr (GArray) tokens = pw_tokens_read (text, hashes_number);

  pw_prose_mark_words (tokens);
  for (PwSpelling spelling = 0; spelling < PW_N_SPELLINGS; spelling++)
    add_script (scripts, text, tokens, spelling);
  if (pw_prose_mark_move_numbers (tokens, text))
    {
      add_script (scripts, text, tokens, PW_SPELLING_PAIR);
      add_script (scripts, text, tokens, PW_SPELLING_NUMBER);
    }

  for (guint i = 0; i < scripts->len; i++)
    doubt_foreign_jumps (scripts->pdata[i], scripts);
  return scripts;
}
