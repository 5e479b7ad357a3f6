/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/share/pw-thread-name.h"

#include "core/share/pw-thread.h"

#include <string.h>

/* Thai, Vietnamese and keycap emoji need two marks on a letter. */
#define MAX_MARKS 2

#define NON_JOINER 0x200c
#define JOINER 0x200d

/* What may stand around a name without being part of it. */
#define QUOTE_MARKS "`\"“”„«»"
#define BEFORE_NAME ">|*•'‘’"
#define AFTER_NAME "|*,;'‘’"
#define BEFORE_CODE AFTER_NAME "([{<"
#define AFTER_CODE BEFORE_NAME ")]}.,;:!?/_~…-–—"

/* The letters that spell out a region's flag, as for Scotland. */
static gboolean
is_tag (gunichar c)
{
  return c >= 0xe0020 && c <= 0xe007f;
}

static gboolean
is_joiner (gunichar c)
{
  return c == JOINER || c == NON_JOINER;
}

static gboolean
is_stacking_mark (gunichar c)
{
  return g_unichar_type (c) == G_UNICODE_NON_SPACING_MARK
         || g_unichar_type (c) == G_UNICODE_ENCLOSING_MARK;
}

static gboolean
may_follow (gunichar c, gunichar previous, int n_marks)
{
  if (c == ' ')
    return previous != ' ';
  if (is_stacking_mark (c))
    return previous != ' ' && n_marks < MAX_MARKS;
  if (is_joiner (c))
    return previous >= 0x80 && !is_joiner (previous);
  if (is_tag (c))
    return previous == 0x1f3f4 || is_tag (previous);
  return !g_unichar_iscntrl (c) && g_unichar_type (c) != G_UNICODE_FORMAT;
}

char *
pw_thread_clean_name (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *name = g_string_new (NULL);
  gunichar previous = ' ';
  gsize visible_size = 0;
  int n_marks = 0;
  int length = 0;

  for (const char *at = valid; *at != '\0' && length < PW_MAX_NAME_LENGTH;
       at = g_utf8_next_char (at))
    {
      gunichar c = g_unichar_isspace (g_utf8_get_char (at)) ? ' ' : g_utf8_get_char (at);

      if (!may_follow (c, previous, n_marks))
        continue;

      g_string_append_unichar (name, c);
      length++;
      previous = c;
      if (is_stacking_mark (c))
        n_marks++;
      else if (!is_joiner (c) && !is_tag (c))
        n_marks = 0;
      if (c != ' ' && !is_joiner (c))
        visible_size = name->len;
    }
  return g_string_free (g_string_truncate (name, visible_size), FALSE);
}

static gboolean
is_one_of (gunichar c, const char *set)
{
  return g_utf8_strchr (set, -1, c) != NULL;
}

static gboolean
is_blank_or_one_of (gunichar c, const char *set)
{
  return g_unichar_isspace (c) || (g_unichar_type (c) == G_UNICODE_FORMAT && !is_tag (c))
         || is_one_of (c, set);
}

static char *
skip_leading (char *text, const char *set)
{
  while (*text != '\0' && is_blank_or_one_of (g_utf8_get_char (text), set))
    text = g_utf8_next_char (text);
  return text;
}

static void
cut_trailing (char *text, const char *set)
{
  char *end = text + strlen (text);

  while (end > text && is_blank_or_one_of (g_utf8_get_char (g_utf8_prev_char (end)), set))
    end = g_utf8_prev_char (end);
  *end = '\0';
}

static char *
copy_without_quote_marks (const char *start, const char *end)
{
  GString *copy = g_string_sized_new (end - start);

  for (const char *at = start; at < end; at = g_utf8_next_char (at))
    {
      gboolean is_escape = *at == '\\' && g_ascii_ispunct (at[1]);

      if (!is_escape && !is_one_of (g_utf8_get_char (at), QUOTE_MARKS))
        g_string_append_len (copy, at, g_utf8_next_char (at) - at);
    }
  return g_string_free (copy, FALSE);
}

/* Cuts off the start of an address that the code is part of: "pegwise://run/". */
static void
cut_address (char *text)
{
  char *word = text + strlen (text);
  char *scheme;

  while (word > text && !g_ascii_isspace (word[-1]))
    word--;

  scheme = strstr (word, "://");
  for (char *at = word; scheme == NULL && *at != '\0'; at++)
    if (g_ascii_strncasecmp (at, "%3A%2F%2F", strlen ("%3A%2F%2F")) == 0)
      scheme = at;
  if (scheme == NULL)
    return;

  while (scheme > word && g_ascii_isalpha (scheme[-1]))
    scheme--;
  *scheme = '\0';
}

static gboolean
cut_suffix (char *text, const char *suffix)
{
  if (!g_str_has_suffix (text, suffix))
    return FALSE;
  text[strlen (text) - strlen (suffix)] = '\0';
  return TRUE;
}

static void
cut_separator (char *text)
{
  static const char *const separators[] = { ":", "：", " --", "-", "–", "—", "->", "→", "=" };

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    if (cut_suffix (text, separators[i]))
      return;
}

/* "Ada: [my run](" is named by what precedes the link, and "[Ada](" by its label. */
static char *
cut_link (char *text)
{
  char *label;

  cut_address (text);
  if (cut_suffix (text, "<a href=") || cut_suffix (text, "[url=") || !cut_suffix (text, "]("))
    return text;

  label = strrchr (text, '[');
  if (label == NULL)
    return text;
  *label = '\0';
  return *text != '\0' ? text : label + 1;
}

char *
pw_thread_find_name (const char *start, const char *end, gboolean follows_code, gboolean *is_label)
{
  g_autofree char *copy = copy_without_quote_marks (start, end);
  char *name = skip_leading (copy, follows_code ? AFTER_CODE : BEFORE_NAME);

  /* A list's bullet, but not the start of "-ada-". */
  if (g_str_has_prefix (name, "- "))
    name = skip_leading (name + 1, BEFORE_NAME);

  /* Emphasis around the code, but not the end of "ada_: ". */
  for (char *last = name + strlen (name); last > name && strchr ("_~", last[-1]) != NULL;)
    *--last = '\0';

  name = cut_link (name);
  cut_trailing (name, BEFORE_CODE);
  *is_label = g_str_has_suffix (name, ":") || g_str_has_suffix (name, "：");
  cut_separator (name);
  cut_trailing (name, AFTER_NAME);
  return pw_thread_clean_name (name);
}

gboolean
pw_thread_is_capitalised (const char *name)
{
  const char *last_space = strrchr (name, ' ');

  return g_unichar_isupper (g_utf8_get_char (name))
         && (last_space == NULL || !g_unichar_islower (g_utf8_get_char (last_space + 1)));
}
