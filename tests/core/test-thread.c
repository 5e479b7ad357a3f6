/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-text.h"
#include "core/share/pw-code-envelope.h"
#include "core/share/pw-signature.h"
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
      if (!g_str_equal (run->poster.name, cases[i][1]))
        g_test_fail_printf ("\"%s\" gave \"%s\"", cases[i][0], run->poster.name);
    }
}

/* @names are those of the runs in the text's order, with "|" between them. */
static void
check_names (const char *pattern, const char *names)
{
  g_autoptr (PwThread) thread = read_pattern (pattern);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < thread->runs->len; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? "|" : "",
                            ((PwPostedRun *) thread->runs->pdata[i])->poster.name);
  if (!g_str_equal (found->str, names))
    {
      g_test_message ("\"%s\" gave \"%s\", not \"%s\"", pattern, found->str, names);
      g_test_fail ();
    }
}

/* Each heading, with $N for the name, in conversations of several kinds. */
static void
test_headings (void)
{
  static const char *const headings[] = {
    /* Discord */
    "$N — Today at 09:00\n",
    "$N — Yesterday at 9:00\u202fPM\n",
    "$N — 15/03/2026 09:00\n",
    "$N — 3/15/26, 9:00 AM\n",
    "$N — Bugün saat 09:00\n",
    "$N — dün 21:00\n",
    "$N — 09:00\n",
    "$N – Last Monday at 09:00\n",
    "$N - Today at 9:00 AM\n",
    "$N\n — Today at 09:00\n",
    "$N\nAPP\n — 09:00\n",
    "$N\n — \nToday at 09:00\n",
    "$N APP — Today at 09:00\n",
    "$N [PEG],  — 09:00\n",
    "$N\nRole icon, Night owls — Today at 09:00\n",
    "$NRol simgesi, Ustalar — Dün saat 09:00\n",
    "[09:00] $N: ",
    "[9:00 AM]$N: ",
    "[9:00 AM] APP $N:\n",
    /* A thread in Slack */
    "$N\n  5 minutes ago\n",
    /* Pidgin */
    "(09:00:12) $N: ",
    /* WhatsApp */
    "[15/03/2026, 09:00:12] $N: ",
    "\u200e[3/15/26, 9:00:12\u202fAM] ~\u202f$N: \u200e",
    "[15.03.2026 ÖÖ 9:00:12] \u202a$N\u202c: ",
    "[09:00, 15/03/2026] $N: ",
    "[9:00 pm, 15/3/2026] $N: ",
    "[15/03, 09:00] $N: ",
    "15/03/2026, 09:00 - $N: ",
    "15.03.2026 09:00 - $N: ",
    "15.03.2026 9:00 ÖS - $N: ",
    "2026-03-15, 9:00\u00a0p.m. - $N: ",
    /* Telegram */
    "$N, [15.03.2026 09:00]\n",
    "$N, [Mar 15, 2026 at 9:00 AM]\n",
    "$N, [15 Mar 2026 at 09:00:12]:\n",
    "$N, [15 Ağu 2026 saat 09:00]\n",
    "> $N:\n",
    /* Slack */
    "$N  9:00 AM\n",
    "$N\u00a0\u00a009:00\n",
    "$N  [9:00 AM]\n",
    "$N :palm_tree:  Mar 15th at 9:00 AM\n",
    "$N\n  9:00 AM\n",
    "$N\n  09:00\n",
    "$N\n:house:\n  9:00 AM\n",
    "$N\n9:00 AM\n",
    "$N\n09:00\n",
    "$N\nYesterday at 9:00 AM\n",
    "$N\nAPP  9:00 AM\n",
    /* IRC */
    "[09:00] <$N> ",
    "09:00 <@$N> ",
    "09:00:12 < $N> ",
    "Mar 15 09:00:12 <+$N>\t",
    "[2026-03-15T09:00:12Z] <$N> ",
    "<$N> ",
    "2026-03-15 09:00:12\t@$N\t",
    /* Reddit */
    "u/$N\n",
    "u/$N OP\n•\n2h ago\n",
    "$N • 2h ago\n",
    "$N OP · 2 hr. ago · edited 1 hr. ago\n",
    "$N • 2 sa. önce\n",
    "u/someone avatar\n$N\nOP\n•\n2h ago\n•\nEdited 1h ago\n\n",
    "$N\n\n•\n\n3 gün önce\n",
    "[–]$N 3 points 2 hours ago\n",
    "[–]$N[S] 1 point an hour ago* (0 children)\n",
    "[–] $N [score hidden] 5 minutes ago\n",
    "[–]$N 3 puan 2 saat önce\n",
  };
  static const char *const conversations[] = {
    "$1$A\n$2$B",
    "$1lol $A\n\n$2Mine: `$B`\n",
    "$3hello\n$1so close\nsee you at 09:00\n$A\n$3nice one\n$2and mine: pegwise://run/$B",
    "$1Pegwise · Daily 9\n7 moves\n`$A`\r\n$2oh!\nPegwise · Daily 9\n8 moves\n`$B`\n$3bye",
  };
  static const char *const senders[][2] = {
    { "$1", "ada_99" },
    { "$2", "Işıl Çağrı" },
    { "$3", "Eve" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (conversations); j++)
      {
        g_autoptr (GString) text = g_string_new (conversations[j]);

        for (gsize k = 0; k < G_N_ELEMENTS (senders); k++)
          {
            g_string_replace (text, senders[k][0], headings[i], 0);
            g_string_replace (text, "$N", senders[k][1], 0);
          }
        check_names (text->str, "ada_99|Işıl Çağrı");
      }
}

static void
test_senders (void)
{
  static const char *const cases[][2] = {
    /* Forms whose names have no spaces */
    { "u/ada\n$A\n/u/bob • 2h ago\n$B", "ada|bob" },
    { "u/ada: lol $A\nu/bob: $B", "ada|bob" },
    { "r/pegs\n•\n2h ago\nada\n\nA title\n$A", "ada" },
    { "r/pegs • Posted by u/ada 2 hours ago\n$A", "ada" },
    { "09:00:12   @ada | $A\n09:00:15    bob │ $B", "ada|bob" },
    { "[09:00] <ada> hi\n[09:01]  * bob found $A", "bob" },
    { "09:00 <ada> hi\n09:01 -!- Topic: $A\n09:02 <ada> hi\n[09:03] *** $B", "Topic|" },

    /* Odd names */
    { "[15/03/2026, 09:00] ~ Ada, 2nd 🎉: $A", "Ada, 2nd 🎉" },
    { "Lovelace, Ada, [15.03.2026 09:00]\n$A", "Lovelace, Ada" },
    { "see you later — Today at 09:00\n$A\nthe peg king — 09:01\n$B",
      "see you later|the peg king" },
    { "ROBOT — 09:00\n$A\n🎉 — 09:01\n$B", "ROBOT|🎉" },
    { "<ada[m]> $A\n[09:00] Bob [away]: $B", "ada[m]|Bob [away]" },
    { "ada • 3h ago\nhi\n[deleted]\n•\n2h ago\n$A", "" },
    { "<ada> hi\n[09:00] BOT: $A", "BOT" },

    /* The same sender goes on */
    { "ada  9:00 AM\n$A\nlol\n9:01\n$B", "ada|ada" },
    { "ada  9:00 AM\n$A\nlol\n9:01 AM\n$B", "ada|ada" },
    { "ada\n9:00 AM\n$A\nlol\n9:01\n$B", "ada|ada" },
    { "ada\n  09:00\n$A\nlol\n09:01\n$B", "ada|ada" },
    { "ada\n09:00\nlol\n09:01\nwow\n09:02\n$A\nnice one\n09:03\n$B", "ada|ada" },
    { "ada\n09:00\n$A\nagain?\n09:01\nhm\nlol\n\n09:02\n$B", "ada|ada" },
    { "ada  [9:00 AM]\n$A\n[9:01 AM]mine: $B", "ada|ada" },
    { "ada — 09:00\nOne: $A\n[09:01]\nTwo: $B", "ada|ada" },
    { "> Ada:\n$A\n> Bob:\n> well done\n$B", "Ada|Bob" },

    /* Chatter */
    { "ada — 09:00\nsee you there — 10:00\nyarın görüşürüz  10:00\nmaybe 9:00 AM\n$A", "ada" },
    { "ada — 09:00\nok - 10:00\n10:00 suits me: $A\nlet's meet — today at 10:00\n$B", "ada|ada" },
    { "ada • 2h ago\nu/bob nice\nu/bob: try $A\nsolved\n2h ago\n$B", "ada|ada" },
    { "ada — 09:00\n> the rules:\n$A", "ada" },

    /* A code's own name */
    { "<ada> Bob: $A", "ada" },
    { "<ada> Bob: $A\n<eve> Joe: $B", "ada|eve" },
    { "<ada> Bob: $A, Işıl Çağrı: $B", "Bob|Işıl Çağrı" },
    { "ada — 09:00\nBob: $A\nmine: $B", "Bob|ada" },
    { "ada — 09:00\nBob: $a\nEve: $B", "Eve" },
    { "ada — 09:00\nFirst try: $A\nWow $B", "ada|ada" },
    { "ada — 09:00\nMine: [$A](pegwise://run/$A)", "ada" },
    { "ada — 09:00\n> bob: $A\n> lol $B", "bob|ada" },
    { "[09:00] ada: > bob: $A\n$B", "bob|ada" },
    { "ada — 09:00\n> $A\nbob — 09:01\n$A", "bob" },
    { "ada — 09:00\n> [08:00] <bob> lol\n> $A\n$B", "bob|ada" },
    { "> bob — 08:00\n> $A\neve: $B", "bob|eve" },
    { "eve: $A\nada — 09:00\n$B", "eve|ada" },

    /* No headings */
    { "see you at 09:00\nada: $A\n$B", "ada|" },
    { "see you at\n09:00\nada: $A", "ada" },
    { "Results — 15/03/2026\nada: $A", "ada" },
    { "[09:00] $A\n09:01 ada: $B", "[09:00]|09:01 ada" },
    { "<p> ada: $A", "<p> ada" },
    { "<$A> nice\n$B", "|" },
    { "$A — 09:00\n$B", "|" },
    { "> Ada:\n> $A\nbob: $B", "|bob" },
    { "> Post your runs:\nbob: $A", "bob" },
    { "> Ada wrote:\nbob: $A", "bob" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    check_names (cases[i][0], cases[i][1]);
}

/* Only the start of a line is matched, and where that stops is not the line's end. */
static void
test_long_lines (void)
{
  for (int size = 200; size < 300; size++)
    {
      g_autofree char *text =
          g_strdup_printf ("<ada> %*sşş $A\nbob — 09:00%*sşş\n$B", size, "", size, "");

      check_names (text, "ada|ada");
    }
}

/* Of the one run in @pattern, with a star on a nickname. */
static void
check_posters (const char *pattern, const char *expected)
{
  g_autoptr (PwThread) thread = read_pattern (pattern);
  g_autoptr (GString) names = g_string_new (NULL);

  g_assert_cmpuint (thread->runs->len, ==, 1);
  g_assert_cmpuint (thread->bad->len, ==, 0);
  for (const PwPoster *poster = &((PwPostedRun *) thread->runs->pdata[0])->poster; poster != NULL;
       poster = poster->next)
    g_string_append_printf (names, "%s%s%s", names->len > 0 ? "|" : "", poster->name,
                            poster->posting == PW_POSTING_SIGNED ? "*" : "");
  if (!g_str_equal (names->str, expected))
    g_test_fail_printf ("\"%s\" gave \"%s\"", pattern, names->str);
}

#define MESSAGE "Pegwise · Daily 12\n★★★ 7 moves\n"

static void
test_players_who_found_the_same_run (void)
{
  check_posters ("> Eve: $A\nAda: $A\n> Joe: $A\nBob: $A\nAda: $A\nAd: $A", "Ada|Bob|Ad");
  check_posters (MESSAGE "“Ada”: `$A`\n" MESSAGE "“Bo”: `$A`\n" MESSAGE "“Ada”: `$A`", "Ada*|Bo*");
  check_posters ("> Pegwise · Daily 12\n> ★★★\n> “Ada”: `$A`\nBo: $A", "Ada*|Bo");
}

static void
test_a_nickname_goes_before_the_sender (void)
{
  static const char *const cases[][2] = {
    { "[15/03/2026, 09:00:12] +90 555 000: " MESSAGE "“Ada”: `$A`", "Ada*" },
    { "lovelace — Bugün saat 09:00\r\n" MESSAGE "“Ada”: $A\r\n", "Ada*" },
    { "<lovelace> Pegwise · Daily 12 ★★★ 7 moves “Ada”: `$A`", "Ada*" },
    { "> Pegwise · Daily 12\n> ★★★ 7 moves\n> “Ada”:\u00a0\\`$A\\`", "Ada*" },
    { "Pegwise · “Star”\n1 peg left\n“Ada”: `$A`", "Ada*" },
    { "lovelace — Today at 09:00\n" MESSAGE "`$A`", "lovelace" },
    { "<lovelace> as they say, “ta-da”: $A", "lovelace" },
    { "<lovelace> Pegwise · “Star” $A", "lovelace" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    check_posters (cases[i][0], cases[i][1]);
}

static void
test_nicknames_come_back (void)
{
  /* What is typed, and what it is sent as if that differs. */
  static const char *const cases[][2] = {
    { "Ada: the 2nd:" },
    { "<b>Işık</b> &amp;" },
    { "*_ada_*" },
    { "🦊👩‍🚀" },
    { "עדה" },
    { "علي 7" },
    { "李小龍" },
    { "1234" },
    { "> ada" },
    { "<ada> b" },
    { "[09:00] Bo" },
    { "u/ada" },
    { "a • 2h ago" },
    { "Pegwise · Ada" },
    { "- 'Ada' -" },
    { "a\\_b %s" },
    { "https://a.example" },
    { "«Ada»" },
    { "PEG" },
    { "PEG1-", "pEG1-" },
    { "PEG1-CAAIEJ9tnjE", "pEG1-CAAIEJ9tnjE" },
    { "“Ace” `A`", "\"Ace\" 'A'" },
    { " Ada\n\tL ", "Ada L" },
    { "Is\u0327ık", "Işık" },
    { "”\u200dş", "\"ş" },
    { "\u212a\u200d\u0301", "\u1e30" },
    { "0123456789012345678901234567890123456789 cut", "0123456789012345678901234567890123456789" },
  };
  static const char *const headings[] = { "",
                                          "15.03.2026 09:00 - Bo: ", "Bo, [15.03.2026 09:00]\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (headings); j++)
      {
        g_autofree char *line = pw_signature_print (cases[i][0], "$A");
        g_autofree char *text = g_strconcat (headings[j], MESSAGE, line, NULL);
        g_autofree char *expected = g_strconcat (cases[i][cases[i][1] != NULL], "*", NULL);

        check_posters (text, expected);
      }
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
    "$a",   "PEG1-", "PEG", "PEG2-", "%",    "%2",   "%50", "\\", "\n",     "\r",     "> ",
    " ",    "—",     "-",   "_",     "[",    "](",   "://", "`",  "ş",      "\u200d", "\u0301",
    "\xff", "B",     "🎉",   ":",     "9:00", "<a> ", "]",   "•",  "2h ago",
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
      cleaned = pw_thread_clean_name (run->poster.name);
      g_assert_cmpstr (run->poster.name, ==, cleaned);
      g_assert_cmpint (g_utf8_strlen (run->poster.name, -1), <=, PW_MAX_NAME_LENGTH);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thread/names", test_names);
  g_test_add_func ("/thread/headings", test_headings);
  g_test_add_func ("/thread/senders", test_senders);
  g_test_add_func ("/thread/long-lines", test_long_lines);
  g_test_add_func ("/thread/players-who-found-the-same-run", test_players_who_found_the_same_run);
  g_test_add_func ("/thread/nickname-before-sender", test_a_nickname_goes_before_the_sender);
  g_test_add_func ("/thread/nicknames-come-back", test_nicknames_come_back);
  g_test_add_func ("/thread/rewritten-characters", test_rewritten_characters);
  g_test_add_func ("/thread/insertions", test_insertions);
  g_test_add_func ("/thread/code-that-spells-a-prefix", test_code_that_spells_a_prefix);
  g_test_add_func ("/thread/bad-codes", test_bad_codes);
  g_test_add_func ("/thread/too-many-bad-codes", test_too_many_bad_codes);
  g_test_add_func ("/thread/clean-names", test_clean_names);
  g_test_add_func ("/thread/seeded-noise", test_seeded_noise);
  return g_test_run ();
}
