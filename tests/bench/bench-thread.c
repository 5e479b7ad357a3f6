/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-text.h"
#include "core/share/pw-thread.h"
#include "support.h"

#include <time.h>

#define N_CODES 10000

static GString *
make_thread (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < N_CODES; i++)
    {
      PwPosition start = test_random_start (pw_board_get (i % pw_board_count ()), rand);
      PwSharedRun shared = test_shared_run (test_random_run (&start, rand));
      g_autofree char *code = pw_code_encode (&shared);

      g_string_append_printf (text, "That was a hard one!\r\n> Player %d: `%s`\r\n", i, code);
    }
  return text;
}

/* The largest input allowed: @piece over and over, between @head and @tail. */
static GString *
make_flood (const char *head, const char *piece, const char *tail)
{
  GString *text = g_string_new (head);

  while (text->len < PW_MAX_INPUT_SIZE - 100)
    g_string_append (text, piece);
  return g_string_append (text, tail);
}

static void
measure (const char *title, GString *text)
{
  clock_t start = clock ();
  g_autofree char *decoded = pw_text_decode (text->str, text->len);
  g_autoptr (PwThread) thread = pw_thread_read (decoded, G_MAXUINT);

  g_print ("%-32s %8.0f ms of CPU, %5u runs, %7u bad codes\n", title,
           1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC, thread->runs->len,
           thread->bad->len + thread->n_unlisted_bad);
  g_string_free (text, TRUE);
}

int
main (void)
{
  const char *code = "PEG1-CAAIEJ9tnjE";

  measure ("10,000 codes", make_thread ());
  measure ("16 MiB of prose", make_flood ("", "Nice one, Işıl! Pegs everywhere.\n", code));
  measure ("16 MiB of chat", make_flood ("", "Işıl — Today at 09:00\nSee you at 10:30!\n", code));
  measure ("16 MiB of short messages", make_flood ("", "[09:00] <Ada> hi\n", code));
  measure ("16 MiB of near headings", make_flood ("", "[9:00] <a, b — c • u/ 9:00 - d\n", code));
  measure ("16 MiB of times", make_flood ("", "a\n9:00\n", code));
  measure ("16 MiB before a code on its line", make_flood ("", "[a](", code));
  measure ("16 MiB of one code", make_flood ("", "Ada: PEG1-CAAIEJ9tnjE\n", ""));
  measure ("16 MiB of cut-off codes", make_flood ("", "PEG1-f— ", ""));
  measure ("16 MiB of prefixes", make_flood ("", "PEG1-f", ""));
  measure ("16 MiB hidden inside a code", make_flood ("PEG1-CAAI", "\u200b", "EJ9tnjE"));
  return 0;
}
