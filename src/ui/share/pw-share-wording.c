/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-share-wording.h"

#include "core/share/pw-pop-line.h"
#include "core/share/pw-signature.h"
#include "core/share/pw-thread.h"
#include "model/pw-outcome.h"
#include "ui/pw-awards.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-reading-wording.h"

#include <glib/gi18n.h>

static void
append_awards (GString *message, PwNamedRun *named, gboolean is_crowned)
{
  int stars = pw_share_wording_stars (named);

  for (int i = 0; stars != PW_NO_STARS && i < pw_rules_stars (0); i++)
    g_string_append (message, i < stars ? "★" : "☆");
  if (stars != PW_NO_STARS)
    g_string_append_c (message, ' ');
  if (is_crowned)
    g_string_append (message, "👑 ");
}

static void
append_tries_and_streak (GString *message, PwProfile *profile, const PwResult *result)
{
  int n_tries = result->try_number;
  int n_all = pw_tries_count (pw_profile_get_tries (profile), &result->puzzle);
  int streak = pw_profile_count_streak (profile);

  if (n_tries > 0)
    {
      g_string_append (message, " · ");
      if (n_tries < n_all)
        /* Translators: the try that made the day’s best result, and how many there were in all. */
        g_string_append_printf (message, _ ("try %d of %d"), n_tries, n_all);
      else
        g_string_append_printf (message, ngettext ("%d try", "%d tries", n_tries), n_tries);
    }
  if (streak > 0)
    {
      g_string_append (message, " · ");
      g_string_append_printf (message, ngettext ("%d-day streak", "%d-day streak", streak), streak);
    }
}

/* Release 1.0 finds the sender's name only if the code begins the third line at the latest. */
char *
pw_share_wording_message (PwPlay *play)
{
  PwResult result = pw_play_get_result_to_share (play);
  gboolean is_begun = result.run.n_jumps > 0;
  PwSharedRun shared = { result.puzzle, result.run, result.assisted };
  g_autoptr (PwNamedRun) named = pw_named_run_new (&shared, "");
  g_autofree char *puzzle = pw_wording_puzzle (&pw_play_get_saved (play)->game.puzzle);
  g_autofree char *standing = pw_share_wording_run (named);
  g_autofree char *nickname = pw_profile_get_nickname (pw_play_get_profile (play));
  g_autofree char *last_line = pw_signature_print (nickname, pw_named_run_get_code (named));
  const char *title = pw_play_get_title (play);
  GString *message = g_string_new (NULL);

  g_string_printf (message, PW_MESSAGE_OPENING "%s", *title != '\0' ? title : puzzle);
  if (is_begun && result.puzzle.daily > 0)
    {
      g_autofree char *pops = pw_pop_line_print (&shared.run);

      append_tries_and_streak (message, pw_play_get_profile (play), &result);
      g_string_append_printf (message, "\n%s · ", pops);
    }
  else
    g_string_append_c (message, '\n');

  if (is_begun && result.score.over)
    append_awards (message, named,
                   result.puzzle.daily > 0 ? pw_named_run_is_crowned (named)
                                           : pw_outcome_of (play).is_crowned && !shared.assisted);
  g_string_append (message, is_begun ? standing : _ ("Can you solve it?"));
  if (pw_play_is_in_par (play, &result.run) && !pw_level_is_plain (result.puzzle.level))
    g_string_append_printf (message, " · %s", _ ("Can you match par?"));
  g_string_append_printf (message, "\n%s", last_line);
  return g_string_free (message, FALSE);
}

char *
pw_share_wording_run (PwNamedRun *named)
{
  const PwScore *score = pw_named_run_get_score (named);
  g_autofree char *text = pw_wording_score (pw_named_run_get_puzzle (named), score);
  PwPhrases phrases = pw_phrases_new (" · ");

  if (!score->over)
    pw_phrases_add (&phrases, "%s", _ ("unfinished"));
  pw_phrases_add (&phrases, "%s", text);
  if (pw_named_run_get_shared (named)->assisted)
    pw_phrases_add (&phrases, "%s", _ ("assisted"));
  return pw_phrases_finish (&phrases);
}

int
pw_share_wording_stars (PwNamedRun *named)
{
  const PwScore *score = pw_named_run_get_score (named);

  return score->over && pw_position_is_hop (&pw_named_run_get_shared (named)->run.start)
             ? pw_rules_stars (score->left)
             : PW_NO_STARS;
}

char *
pw_share_wording_count (guint n_runs)
{
  if (n_runs == 0)
    return g_strdup (_ ("no runs yet"));
  return g_strdup_printf (ngettext ("%u run", "%u runs", n_runs), n_runs);
}

char *
pw_share_wording_bar (const PwBar *bar)
{
  int n = bar->amount;

  if (bar->is_clear)
    return g_strdup_printf (bar->or_more
                                ? ngettext ("cleared in %d+ move", "cleared in %d+ moves", n)
                                : ngettext ("cleared in %d move", "cleared in %d moves", n),
                            n);
  if (bar->is_win)
    return g_strdup_printf (bar->or_more ? ngettext ("won in %d+ move", "won in %d+ moves", n)
                                         : ngettext ("won in %d move", "won in %d moves", n),
                            n);
  if (bar->is_of_pattern)
    return g_strdup_printf (bar->or_more ? ngettext ("%d+ hole differs", "%d+ holes differ", n)
                                         : ngettext ("%d hole differs", "%d holes differ", n),
                            n);
  return g_strdup_printf (bar->or_more ? ngettext ("%d+ peg left", "%d+ pegs left", n)
                                       : ngettext ("%d peg left", "%d pegs left", n),
                          n);
}

static char *
word_bad_kind (PwCodeStatus status, int count, int line)
{
  switch (status)
    {
    case PW_CODE_CUT_OFF:
      return g_strdup_printf (ngettext ("%d code is cut off (line %d).",
                                        "%d codes are cut off (the first on line %d).", count),
                              count, line);
    case PW_CODE_ILLEGAL_MOVE:
      return g_strdup_printf (
          ngettext ("%d code has a move that breaks the rules (line %d).",
                    "%d codes have a move that breaks the rules (the first on line %d).", count),
          count, line);
    case PW_CODE_NEWER:
      return g_strdup_printf (
          ngettext ("%d code needs a newer version of Pegwise (line %d).",
                    "%d codes need a newer version of Pegwise (the first on line %d).", count),
          count, line);
    default:
      return g_strdup_printf (ngettext ("%d code is damaged (line %d).",
                                        "%d codes are damaged (the first on line %d).", count),
                              count, line);
    }
}

static char *
word_codes (const PwPaste *paste)
{
  const PwBadCodes *bad = paste->bad_codes;
  PwPhrases sentences = pw_phrases_new ("\n");

  if (paste->n_dropped > 0)
    pw_phrases_add (
        &sentences,
        _ ("That text has more runs than Pegwise keeps, so only the last %d were taken."),
        PW_MAX_KEPT_RUNS);
  for (PwCodeStatus status = 0; status < PW_N_CODE_STATUSES; status++)
    if (bad[status].count > 0)
      {
        g_autofree char *sentence =
            word_bad_kind (status, bad[status].count, bad[status].first_line);

        pw_phrases_add (&sentences, "%s", sentence);
      }
  return pw_phrases_finish (&sentences);
}

char *
pw_share_wording_faults (const PwPaste *paste)
{
  if (paste->kind == PW_PASTE_TOO_LONG)
    return g_strdup (_ ("That text is too long. Pegwise reads up to 16 MiB."));
  if (paste->kind == PW_PASTE_OTHER && paste->readings->all->len == 0)
    return pw_reading_wording_refusal (paste->readings);
  return word_codes (paste);
}
