/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lines of a stored file, as they come and with their checksums mended. Whatever records are
 * recovered must come back the same from a file written with them. */

#include "fuzz.h"
#include "model/store/pw-store-format.h"

#include <string.h>

#define CHECKSUM_DIGITS 8

static const PwStoreFormat format = { "results", 1 };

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
  g_autoptr (GPtrArray) records = pw_store_records_new ();
  g_autoptr (GPtrArray) again = pw_store_records_new ();
  g_autoptr (GBytes) written = NULL;

  if (pw_store_format_read (&format, bytes, records) == PW_STORE_NEWER)
    return 0;

  written = pw_store_format_write (&format, records);
  g_assert_cmpint (pw_store_format_read (&format, written, again), ==, PW_STORE_INTACT);
  g_assert_cmpuint (again->len, ==, records->len);
  for (guint i = 0; i < records->len; i++)
    g_assert_true (g_strv_equal (again->pdata[i], records->pdata[i]));
  return records->len;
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
