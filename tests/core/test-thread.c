/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-text.h"
#include "core/share/pw-code-envelope.h"
#include "core/share/pw-thread.h"
#include "support.h"

#include <string.h>

#define WIEGLEB 2

/* The code of a Wiegleb puzzle whose pegs are chosen to spell @word, of eight characters. */
static char *
code_spelling (const char *word)
{
  g_autofree char *base64 = g_strdelimit (g_strdelimit (g_strdup (word), "-", '+'), "_", '/');
  PwCodeContents contents = { 8, { WIEGLEB } };
  gsize size;

  memcpy (contents.bytes + 2, g_base64_decode_inplace (base64, &size), 6);
  return pw_code_envelope_seal (&contents);
}

static char *
code_of (const char *jumps)
{
  PwSharedRun shared = test_shared_run (test_run ("english", jumps));

  return pw_code_encode (&shared);
}

/* In @pattern, $A and $B stand for two valid codes, and $a for the first one cut off. */
static PwThread *
read_pattern (const char *pattern)
{
  g_autoptr (GString) text = g_string_new (pattern);
  g_autofree char *a = code_of ("d2-d4");
  g_autofree char *b = code_of ("d6-d4 f5-d5");
  g_autofree char *cut = g_strndup (a, 12);
  g_autofree char *decoded = NULL;

  g_string_replace (text, "$A", a, 0);
  g_string_replace (text, "$B", b, 0);
  g_string_replace (text, "$a", cut, 0);
  decoded = pw_text_decode (text->str, text->len);
  return pw_thread_read (decoded, G_MAXUINT);
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "$A", "" },
    { "Pegwise Daily 12\n★★★ 7 moves\n`$A`\n", "" },
    { "Pegwise · Daily 12\n★★★ 7 moves\n`$A`\n", "" },
    { "Hello\nAda: Pegwise · Daily 12\n★★★ 7 moves\n`$A`\n", "Ada" },
    { "Ada: Pegwise · Daily 12 ★★★ 7 moves `$A`", "Ada" },
    { "Bob: Pegwise · Daily 12\n★★★ 7 moves\nAda: `$A`", "Ada" },
    { "Bob: Pegwise · Daily 12\n★★★ 7 moves\n`$B`\n$A", "" },
    { "Bob: Pegwise · is fun\n\n\n$A", "" },
    { "Ada: $A", "Ada" },
    { "Ada - `$A`!", "Ada" },
    { "Ada — $A", "Ada" },
    { "Ada $A-ish_", "Ada" },
    { "> > Ada: “$A”.", "Ada" },
    { "\"Ada\",\"$A\"", "Ada" },
    { "| Ada | $A |", "Ada" },
    { "- **Ada:** _$A_", "Ada" },
    { "Ada:\u00a0\u200b||$A||", "Ada" },
    { "Ada: ```$A```", "Ada" },
    { "Ada: pegwise://run/$A", "Ada" },
    { "Ada:<pegwise://run/$A>", "Ada" },
    { "[Ada](pegwise://run/$A)", "Ada" },
    { "Ada: [my run](pegwise://run/$A)", "Ada" },
    { "Ada: [$A](pegwise://run/$A)", "Ada" },
    { "[$A](pegwise://run/$A)", "" },
    { "Ada: <a href=\"pegwise://run/$A\">here</a>", "Ada" },
    { "Ada: https://example.org/?to=pegwise%3A%2F%2Frun%2F$A", "Ada" },
    { "Ada: pegwise%3a%2f%2frun%2f$A", "Ada" },
    { "ada\\_l_: $A", "ada_l_" },
    { "-ada-: $A", "-ada-" },
    { "O'Brien (2nd try): ($A)", "O'Brien (2nd try)" },
    { "<b>Ada</b> & co: $A", "<b>Ada</b> & co" },
    { "Işıl Çağrı 🎉: $A", "Işıl Çağrı 🎉" },
    { "Bob: $B\rAda: $A", "Ada" },
    { "Bob: $B\u2028$A", "" },
    { "Bob: (`$B`), Ada: $A", "Ada" },
    { "Bob: $a; Ada: $A", "Ada" },
    { "$B$A", "" },
    { "$a$A", "" },
    { "Ada: $A\nBob: $A", "Ada" },
    { "> Bob said: $A\nAda: $A\n> Eve: $A", "Ada" },
    { "$A\n> Ada: $A\n> Bob: $A", "Ada" },
  };
  g_autofree char *code = code_of ("d2-d4");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PwThread) thread = read_pattern (cases[i][0]);
      const PwPostedRun *run;

      g_assert_cmpuint (thread->runs->len, ==, strstr (cases[i][0], "$B") != NULL ? 2 : 1);
      g_assert_cmpuint (thread->bad->len, ==, strstr (cases[i][0], "$a") != NULL ? 1 : 0);
      run = thread->runs->pdata[thread->runs->len - 1];
      g_assert_cmpstr (run->code, ==, code);
      g_assert_cmpint (pw_posted_run_decode (run).run.n_jumps, ==, 1);
      if (!g_str_equal (run->name, cases[i][1]))
        g_test_fail_printf ("\"%s\" gave \"%s\"", cases[i][0], run->name);
    }
}

static void
test_players_who_found_the_same_run (void)
{
  g_autoptr (PwThread) thread =
      read_pattern ("> Eve: $A\nAda: $A\n> Joe: $A\nBob: $A\nAda: $A\n"
                    "A name that is too long to join the others: $A\nAd: $A");

  g_assert_cmpuint (thread->runs->len, ==, 1);
  g_assert_cmpstr (((PwPostedRun *) thread->runs->pdata[0])->all_names, ==, "Ada, Bob, Ad");
}

static void
assert_finds (const char *text, const char *code)
{
  g_autoptr (PwThread) thread = pw_thread_read (text, G_MAXUINT);

  if (thread->runs->len != 1 || thread->bad->len != 0)
    g_error ("\"%s\" gave %u runs and %u bad codes", text, thread->runs->len, thread->bad->len);
  g_assert_cmpstr (((PwPostedRun *) thread->runs->pdata[0])->code, ==, code);
}

static void
test_rewritten_characters (void)
{
  static const char *const rewrites[][2] = {
    { "_", "\\_" }, { "_", "\\\\_" }, { "-", "\\-" }, { "_", "%5F" }, { "-", "%2d" },
    { "P", "%50" }, { "-", "‑" },     { "-", "−" },   { "--", "—" },  { "--", "–" },
  };
  g_autofree char *code = code_spelling ("a_b--_AA");

  for (gsize i = 0; i < G_N_ELEMENTS (rewrites); i++)
    {
      g_autoptr (GString) text = g_string_new (code);

      g_assert_cmpuint (g_string_replace (text, rewrites[i][0], rewrites[i][1], 0), >, 0);
      assert_finds (g_string_append (text, "—nice")->str, code);
    }
}

static void
test_insertions (void)
{
  static const char *const invisible[] = { "\u200b", "\u200d\u2060", "\u00ad", "\u200e", "\ufe0f" };
  static const char *const wraps[] = { "\n", " \n> > ", "=\n", "\n\n\t", " " };
  g_autofree char *code = code_of ("d2-d4 f3-d3");

  for (int at = 0; code[at] != '\0'; at++)
    for (gsize i = 0; i < G_N_ELEMENTS (invisible); i++)
      {
        g_autofree char *hidden = g_strdup_printf ("%.*s%s%s", at, code, invisible[i], code + at);
        g_autofree char *wrapped = g_strdup_printf ("%.*s%s%s ok", at, code, wraps[i], code + at);

        assert_finds (hidden, code);
        if (at >= (int) strlen ("PEG1-"))
          assert_finds (wrapped, code);
      }
}

static void
test_code_that_spells_a_prefix (void)
{
  g_autofree char *code = code_spelling ("PEG1-aAA");

  g_assert_nonnull (strstr (code + 1, "PEG1-"));
  assert_finds (code, code);
}

static void
test_bad_codes (void)
{
  static const PwBadCode expected[] = {
    { PW_CODE_CUT_OFF, 2 },
    { PW_CODE_NEWER, 4, "PEG2-abcdefghijklmno…" },
    { PW_CODE_DAMAGED, 5, "PEG1-CAAAAAAAAAAAAA" },
  };
  g_autoptr (PwThread) thread = read_pattern ("Ada: $A\r\nEve: $a\r\nand many more words follow\r\n"
                                              "PEG2-abcdefghijklmnopqrstuvwxyz\r\n"
                                              "PEG1-CAAAAAAAAAAAAA $B\r\n> Eve: $a JPEG PEG-1");

  g_assert_cmpuint (thread->runs->len, ==, 2);
  g_assert_cmpuint (thread->bad->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < thread->bad->len; i++)
    {
      const PwBadCode *bad = &g_array_index (thread->bad, PwBadCode, i);

      g_assert_cmpint (bad->status, ==, expected[i].status);
      g_assert_cmpint (bad->line, ==, expected[i].line);
      g_assert_true (g_str_has_prefix (bad->excerpt, expected[i].excerpt));
    }
}

static void
test_too_many_bad_codes (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PwThread) thread = NULL;

  for (int i = 0; i < PW_MAX_BAD_CODES + 5; i++)
    g_string_append_printf (text, "PEG1-%d ", i);
  thread = read_pattern (g_string_append (text, "$A")->str);
  g_assert_cmpuint (thread->bad->len, ==, PW_MAX_BAD_CODES);
  g_assert_cmpuint (thread->n_unlisted_bad, ==, 5);
  g_assert_cmpuint (thread->runs->len, ==, 1);
}

static void
test_clean_names (void)
{
  static const char *const cases[][2] = {
    { "  Ada \t\r\n Lovelace\u2028", "Ada Lovelace" },
    { "\u202eAda\u2066\x1b\x7f\u200b", "Ada" },
    { "\u0301Z\u0301\u0302\u0303\u0304a", "Z\u0301\u0302a" },
    { "Z\u0301\u0302\u200d\u0303\u200b\u0304", "Z\u0301\u0302" },
    { "A\xffz", "A\ufffdz" },
    { "123456789012345678901234567890123456789 tail", "123456789012345678901234567890123456789" },
    { "İĞÜŞÖÇ ığüşöç I\u0307" },
    { "👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3 🇹🇷" },
    { "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f" },
    { "น้ำ ที่ हिन्दी سلام" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = pw_thread_clean_name (cases[i][0]);

      g_assert_cmpstr (name, ==, cases[i][1] != NULL ? cases[i][1] : cases[i][0]);
    }
}

/* Whatever the noise, a whole code is found, and its name is clean. */
static void
test_seeded_noise (void)
{
  static const char *const pieces[] = {
    "$a", "PEG1-", "PEG", "PEG2-", "%",   "%2", "%50", "\\",     "\n",     "\r",   "> ", " ", "—",
    "-",  "_",     "[",   "](",    "://", "`",  "ş",   "\u200d", "\u0301", "\xff", "B",  "🎉", ":",
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (int round = 0; round < 3000; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (PwThread) thread = NULL;
      g_autofree char *cleaned = NULL;
      const PwPostedRun *run;

      for (int i = 0; i < 60; i++)
        g_string_append (text, i == round % 60
                                   ? "$B"
                                   : pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
      thread = read_pattern (text->str);
      g_assert_cmpuint (thread->runs->len, ==, 1);
      run = thread->runs->pdata[0];
      cleaned = pw_thread_clean_name (run->name);
      g_assert_cmpstr (run->name, ==, cleaned);
      g_assert_cmpint (g_utf8_strlen (run->name, -1), <=, PW_MAX_NAME_LENGTH);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thread/names", test_names);
  g_test_add_func ("/thread/players-who-found-the-same-run", test_players_who_found_the_same_run);
  g_test_add_func ("/thread/rewritten-characters", test_rewritten_characters);
  g_test_add_func ("/thread/insertions", test_insertions);
  g_test_add_func ("/thread/code-that-spells-a-prefix", test_code_that_spells_a_prefix);
  g_test_add_func ("/thread/bad-codes", test_bad_codes);
  g_test_add_func ("/thread/too-many-bad-codes", test_too_many_bad_codes);
  g_test_add_func ("/thread/clean-names", test_clean_names);
  g_test_add_func ("/thread/seeded-noise", test_seeded_noise);
  return g_test_run ();
}
