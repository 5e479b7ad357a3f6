/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-text.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT 0xfffd
#define DOTLESS_I 0x131

static gboolean
has_utf8_letter (const char *bytes, gsize size)
{
  for (gsize i = 0; i < size; i++)
    if ((bytes[i] & 0x80) != 0
        && g_utf8_get_char_validated (bytes + i, (gssize) (size - i)) < (gunichar) -2)
      return TRUE;
  return FALSE;
}

/* As release 1.0 told it, or NULL for UTF-8. Without a byte-order mark, the zero halves of ASCII
 * characters give UTF-16 away. */
static const char *
name_old_encoding (const char *bytes, gsize size)
{
  gsize sample = MIN (size, 256);
  gsize zeros[2] = { 0, 0 };

  if (size >= 2 && (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0))
    return "UTF-16";
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += bytes[i] == 0;
  if (size >= 2 && MAX (zeros[0], zeros[1]) * 4 > sample && zeros[0] != zeros[1])
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
  return g_utf8_validate_len (bytes, size, NULL) || has_utf8_letter (bytes, size) ? NULL
                                                                                  : "WINDOWS-1254";
}

/* The length of the line end at @at, or 0. */
static gsize
measure_line_end (const char *at)
{
  static const char *const ends[] = { "\r\n", "\r", "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9" };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    if (*at == *ends[i] && strncmp (at, ends[i], strlen (ends[i])) == 0)
      return strlen (ends[i]);
  return 0;
}

/* The length of a byte-order mark, or of a terminal's colour such as "ESC [ 1 ; 32 m", or 0. */
static gsize
measure_litter (const char *at)
{
  gsize length = at[0] == '\033' && at[1] == '[' ? 2 + strspn (at + 2, "0123456789;") : 0;

  if (length > 0)
    return at[length] == 'm' ? length + 1 : 0;
  return *at == *BYTE_ORDER_MARK && strncmp (at, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0
             ? strlen (BYTE_ORDER_MARK)
             : 0;
}

static char *
tidy (char *text)
{
  char *kept = text;

  for (const char *at = text; *at != '\0';)
    {
      gsize line_end = measure_line_end (at);
      gsize litter = measure_litter (at);

      if (litter == 0)
        *kept++ = (char) (line_end > 0 ? '\n' : *at);
      at += MAX (line_end + litter, 1);
    }
  *kept = '\0';
  return text;
}

char *
pw_text_decode (const void *data, gsize size)
{
  const char *encoding = name_old_encoding (data, size);
  g_autofree char *converted = NULL;
  gsize n_read, n_written;

  /* Asking how much was read lets a file end in half a character. */
  if (encoding != NULL)
    converted = g_convert (data, (gssize) size, "UTF-8", encoding, &n_read, &n_written, NULL);
  return tidy (converted != NULL ? g_utf8_make_valid (converted, (gssize) n_written)
                                 : g_utf8_make_valid (size > 0 ? data : "", (gssize) size));
}

gunichar
pw_text_fold (gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (c < 0x80)
    return g_ascii_tolower ((char) c);

  g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));
  return c == DOTLESS_I ? 'i' : g_unichar_tolower (parts[0]);
}

gboolean
pw_text_is_one_of (const char *at, const char *set)
{
  return *at != '\0' && g_utf8_strchr (set, -1, g_utf8_get_char (at)) != NULL;
}

int
pw_text_find_line (const char *text, gsize offset)
{
  int line = 1;

  for (gsize i = 0; i < offset; i++)
    line += text[i] == '\n';
  return line;
}

char *
pw_text_excerpt (const char *text, gssize length, int max_chars)
{
  gsize enough = ((gsize) max_chars + 1) * 4;
  gsize size = strnlen (text, length < 0 ? enough : MIN ((gsize) length, enough));
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) size);
  GString *excerpt = g_string_new (NULL);
  const char *at = valid;

  for (int i = 0; i < max_chars && *at != '\0'; i++, at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (excerpt, g_unichar_isprint (c) ? c : REPLACEMENT);
    }
  if (*at != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}

static int
compare_texts (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

GTree *
pw_text_tree_new (GDestroyNotify free_key, GDestroyNotify free_value)
{
  return g_tree_new_full (compare_texts, NULL, free_key, free_value);
}
