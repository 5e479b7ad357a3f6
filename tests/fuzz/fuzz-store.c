/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lines of a stored file, as they come and with their checksums mended. Whatever records are
 * recovered must come back the same from a file written with them. */

#include "fuzz.h"
#include "model/store/pw-store-format.h"

#include <string.h>

#define CHECKSUM_DIGITS 8

static void
mend_checksum (char *line, gsize length)
{
  char digits[CHECKSUM_DIGITS + 1];
  guint32 hash = 2166136261U;

  for (gsize i = CHECKSUM_DIGITS; i < length; i++)
    hash = (hash ^ (guint8) line[i]) * 16777619U;
  g_snprintf (digits, sizeof digits, "%08x", hash);
  memcpy (line, digits, MIN (length, CHECKSUM_DIGITS));
}

static guint
read_file (gconstpointer data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_auto (PwStoreText) text = pw_store_text_read (bytes);
  g_auto (PwStoreText) again = { 0 };
  g_autoptr (GBytes) written = NULL;
  GString *copy = g_string_new (NULL);

  pw_store_text_add_header (copy, "results", 2);
  for (guint i = 0; i < text.lines->len; i++)
    pw_store_text_add_line (copy, text.lines->pdata[i]);
  pw_store_text_add_end (copy, text.lines->len);
  written = g_string_free_to_bytes (copy);

  again = pw_store_text_read (written);
  g_assert_false (again.is_damaged);
  g_assert_cmpuint (again.lines->len, ==, text.lines->len);
  for (guint i = 0; i < text.lines->len; i++)
    g_assert_true (g_strv_equal (again.lines->pdata[i], text.lines->pdata[i]));
  return text.lines->len;
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  g_autofree char *mended = g_memdup2 (data, size);
  gsize start = 0;

  for (gsize end = 0; end < size; end++)
    if (mended[end] == '\n')
      {
        mend_checksum (mended + start, end - start);
        start = end + 1;
      }

  return read_file (data, size) + read_file (mended, size) > 0;
}
