/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-store-format.h"

#include <string.h>

#define CHECKSUM_DIGITS 8
#define HEADER "pegwise"
#define TRAILER "end"

/* FNV-1a */
static void
write_checksum (char digits[CHECKSUM_DIGITS], const char *text, gsize length)
{
  guint32 hash = 2166136261U;

  for (gsize i = 0; i < length; i++)
    hash = (hash ^ (guint8) text[i]) * 16777619U;
  for (int i = CHECKSUM_DIGITS - 1; i >= 0; i--, hash >>= 4)
    digits[i] = "0123456789abcdef"[hash & 0xf];
}

static void
append_field (GString *text, const char *field)
{
  g_autofree char *valid = g_utf8_make_valid (field, -1);

  g_string_append_c (text, '\t');
  for (const char *at = valid; *at != '\0'; at++)
    {
      if (*at == '\t' || *at == '\n' || *at == '\\')
        g_string_append_printf (text, "\\%03o", (guint) *at);
      else
        g_string_append_c (text, *at);
    }
}

void
pw_store_text_add_line (GString *text, const char *const *fields)
{
  gsize start = text->len;
  gsize body = start + CHECKSUM_DIGITS;

  g_string_set_size (text, body);
  for (; *fields != NULL; fields++)
    append_field (text, *fields);
  write_checksum (text->str + start, text->str + body, text->len - body);
  g_string_append_c (text, '\n');
}

/* The fields lie in the same block as their vector, so that ten years of lines are read quickly. */
static GStrv
split_fields (const char *body, gsize length)
{
  gsize n_fields = 1;
  GStrv fields;
  char *text;

  for (const char *at = body; (at = memchr (at, '\t', body + length - at)) != NULL; at++)
    n_fields++;

  fields = g_malloc ((n_fields + 1) * sizeof (char *) + length + 1);
  text = memcpy (fields + n_fields + 1, body, length);
  text[length] = '\0';
  for (gsize i = 0; i <= n_fields; i++)
    fields[i] = strsep (&text, "\t");
  return fields;
}

/* In place, since the plain text is never the longer. An escape that is no text ends it. */
static void
unescape (char *field)
{
  g_autofree char *plain = NULL;
  const char *end;

  if (strchr (field, '\\') == NULL || g_str_has_suffix (field, "\\"))
    return;

  plain = g_strcompress (field);
  g_utf8_validate (plain, -1, &end);
  g_strlcpy (field, plain, end - plain + 1);
}

/* NULL if the line is damaged. */
static GStrv
read_line (const char *line, gsize length)
{
  char checksum[CHECKSUM_DIGITS];
  GStrv fields;

  if (length < CHECKSUM_DIGITS + 2 || line[CHECKSUM_DIGITS] != '\t'
      || !g_ascii_isalpha (line[CHECKSUM_DIGITS + 1]))
    return NULL;

  write_checksum (checksum, line + CHECKSUM_DIGITS, length - CHECKSUM_DIGITS);
  if (memcmp (checksum, line, CHECKSUM_DIGITS) != 0 || !g_utf8_validate_len (line, length, NULL))
    return NULL;

  fields = split_fields (line + CHECKSUM_DIGITS + 1, length - CHECKSUM_DIGITS - 1);
  for (char **field = fields; *field != NULL; field++)
    unescape (*field);
  return fields;
}

static int
read_version (GStrv header)
{
  gint64 version = g_strv_length (header) >= 3 ? g_ascii_strtoll (header[2], NULL, 10) : 0;

  return (int) CLAMP (version, 0, G_MAXINT);
}

PwStoreText
pw_store_text_read (GBytes *bytes)
{
  PwStoreText self = { .lines = g_ptr_array_new_with_free_func (g_free) };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gboolean is_ended = FALSE;
  guint batch_start = 0;

  for (gsize start = 0; start < size;)
    {
      const char *newline = memchr (data + start, '\n', size - start);
      gsize end = newline != NULL ? (gsize) (newline - data) : size;
      g_autofree GStrv fields = read_line (data + start, end - start);

      start = end + 1;
      is_ended = FALSE;
      if (fields == NULL)
        self.is_damaged = TRUE;
      else if (g_str_equal (fields[0], HEADER))
        self.version = MAX (self.version, read_version (fields));
      else if (g_str_equal (fields[0], TRAILER))
        {
          is_ended = newline != NULL && fields[1] != NULL
                     && g_ascii_strtoull (fields[1], NULL, 10) == self.lines->len - batch_start;
          self.is_damaged |= !is_ended;
          batch_start = self.lines->len;
        }
      else
        g_ptr_array_add (self.lines, g_steal_pointer (&fields));
    }

  self.is_damaged |= self.version == 0 || !is_ended;
  return self;
}

void
pw_store_text_clear (PwStoreText *self)
{
  g_clear_pointer (&self->lines, g_ptr_array_unref);
}

void
pw_store_text_add_header (GString *text, const char *name, int version)
{
  g_autofree char *number = g_strdup_printf ("%d", version);

  pw_store_text_add_line (text, (const char *[]){ HEADER, name, number, NULL });
}

void
pw_store_text_add_end (GString *text, guint n_lines)
{
  g_autofree char *count = g_strdup_printf ("%u", n_lines);

  pw_store_text_add_line (text, (const char *[]){ TRAILER, count, NULL });
}
