/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every run found in a thread has a code that opens, and a name that is one short line. The
 * text also comes back from a message as a nickname. */

#include "core/pw-text.h"
#include "core/share/pw-signature.h"
#include "core/share/pw-thread.h"
#include "fuzz.h"

static void
check_name (const char *name)
{
  g_assert_true (g_utf8_validate (name, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (name, -1), <=, PW_MAX_NAME_LENGTH);
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (at)));
}

static void
check_round_trip (const char *nickname)
{
  g_autofree char *expected = pw_signature_clean (nickname);
  g_autofree char *line = pw_signature_print (nickname, "PEG1-CAAIEJ9tnjE");
  g_autofree char *message = g_strconcat (PW_MESSAGE_OPENING "Daily 1\n★★★\n", line, NULL);
  g_autoptr (PwThread) thread = pw_thread_read (message, G_MAXUINT);

  g_assert_cmpuint (thread->runs->len, ==, 1);
  g_assert_cmpuint (thread->bad->len, ==, 0);
  g_assert_cmpstr (((PwPostedRun *) thread->runs->pdata[0])->poster.name, ==, expected);
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  g_autofree char *text = pw_text_decode (data, size);
  g_autofree char *name = pw_thread_clean_name (text);
  g_autoptr (PwThread) thread = pw_thread_read (text, G_MAXUINT);

  check_name (name);
  check_round_trip (text);
  for (guint i = 0; i < thread->runs->len; i++)
    {
      const PwPostedRun *named = thread->runs->pdata[i];
      g_autofree char *again = NULL;
      g_auto (PwSharedRun) shared = { 0 };

      check_name (named->poster.name);
      for (const PwPoster *other = named->poster.next; other != NULL; other = other->next)
        check_name (other->name);
      g_assert_cmpint (pw_code_decode (named->code, &shared), ==, PW_CODE_VALID);
      again = pw_code_encode (&shared);
      g_assert_cmpstr (again, ==, named->code);
    }
  for (guint i = 0; i < thread->bad->len; i++)
    g_assert_true (g_utf8_validate (g_array_index (thread->bad, PwBadCode, i).excerpt, -1, NULL));
  return thread->runs->len > 0;
}
