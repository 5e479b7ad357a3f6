/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/share/pw-signature.h"

#include "core/share/pw-code-finder.h"
#include "core/share/pw-thread.h"

#include <string.h>

#define OPENING_MARK 0x201c
#define CLOSING_MARK 0x201d

/* "PEG1-" becomes "pEG1-", since a reader would report a damaged code. */
static void
disarm_codes (char *name)
{
  PwFoundCode found;

  while (pw_code_finder_next (name, &found))
    {
      if (found.status == PW_CODE_VALID)
        pw_shared_run_clear (&found.shared);
      name[found.start - name] = 'p';
    }
}

/* One keyboard types "ş" as a letter, and another as two. */
static char *
clean_and_compose (const char *text)
{
  g_autofree char *clean = pw_thread_clean_name (text);
  g_autofree char *composed = g_utf8_normalize (clean, -1, G_NORMALIZE_NFC);

  return pw_thread_clean_name (composed);
}

static char *
clean_once (const char *nickname)
{
  g_autofree char *clean = clean_and_compose (nickname);
  GString *name = g_string_new (clean);

  g_string_replace (name, "“", "\"", 0);
  g_string_replace (name, "”", "\"", 0);

  /* In a chat it would pair with the backtick that guards the code. */
  g_string_replace (name, "`", "'", 0);
  disarm_codes (name->str);
  return g_string_free (name, FALSE);
}

/* A reader cleans the name again and must get the same, but one step can make work for another:
 * a joiner may follow “, and not the " that replaces it. */
char *
pw_signature_clean (const char *nickname)
{
  char *name = clean_once (nickname);
  g_autofree char *before = NULL;

  while (g_strcmp0 (name, before) != 0)
    {
      g_free (before);
      before = name;
      name = clean_once (before);
    }
  return name;
}

char *
pw_signature_print (const char *nickname, const char *code)
{
  g_autofree char *name = pw_signature_clean (nickname);

  return *name != '\0' ? g_strdup_printf ("“%s”: `%s`", name, code)
                       : g_strdup_printf ("`%s`", code);
}

static gboolean
is_before_code (gunichar c)
{
  return c == ':' || c == '`' || c == '\\' || c == '>' || g_unichar_isspace (c)
         || g_unichar_type (c) == G_UNICODE_FORMAT;
}

char *
pw_signature_read (const char *start, const char *code)
{
  const char *closing = g_utf8_find_prev_char (start, code);
  g_autofree char *written = NULL;
  g_autofree char *name = NULL;
  const char *opening;

  while (closing != NULL && is_before_code (g_utf8_get_char (closing)))
    closing = g_utf8_find_prev_char (start, closing);
  if (closing == NULL || g_utf8_get_char (closing) != CLOSING_MARK
      || memchr (closing, ':', code - closing) == NULL)
    return NULL;

  opening = g_utf8_strrchr (start, closing - start, OPENING_MARK);
  if (opening == NULL)
    return NULL;

  opening = g_utf8_next_char (opening);
  written = g_strndup (opening, closing - opening);
  name = clean_and_compose (written);
  return *name != '\0' ? g_steal_pointer (&name) : NULL;
}
