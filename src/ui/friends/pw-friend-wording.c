/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/friends/pw-friend-wording.h"

#include <glib/gi18n.h>

#define MAX_NAMED_FRIENDS 4

#define LEFT_TO_RIGHT_MARK "\u200e"
#define ISOLATE "\xe2\x81\xa8"
#define END_ISOLATE "\xe2\x81\xa9"

static gboolean
has_right_to_left_letter (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (at));

      if (script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW
          || script == G_UNICODE_SCRIPT_SYRIAC || script == G_UNICODE_SCRIPT_THAANA
          || script == G_UNICODE_SCRIPT_NKO || script == G_UNICODE_SCRIPT_ADLAM)
        return TRUE;
    }
  return FALSE;
}

char *
pw_friend_wording_name (const char *name)
{
  return has_right_to_left_letter (name)
             ? g_strconcat (LEFT_TO_RIGHT_MARK ISOLATE, name, END_ISOLATE, NULL)
             : g_strdup (name);
}

typedef enum
{
  BY_PEGS,
  BY_PATTERN,
  BY_MOVES,
} Margin;

static Margin
find_margin (const PwResult *own, PwNamedRun *run)
{
  if (own->score.distance == pw_named_run_get_score (run)->distance)
    return BY_MOVES;
  return pw_goal_is_pattern (own->puzzle.goal) ? BY_PATTERN : BY_PEGS;
}

static char *
word_loss (Margin margin, const char *name)
{
  static const char *const to_nameless[] = {
    [BY_PEGS] = N_ ("This run wins with fewer pegs left."),
    [BY_PATTERN] = N_ ("This run wins with fewer holes off the pattern."),
    [BY_MOVES] = N_ ("This run wins with fewer moves."),
  };
  g_autofree char *winner = pw_friend_wording_name (name);

  if (*name == '\0')
    return g_strdup (_ (to_nameless[margin]));
  if (margin == BY_PEGS)
    /* Translators: %s is a friend’s name, here and in the like texts. */
    return g_strdup_printf (_ ("%s wins with fewer pegs left."), winner);
  return g_strdup_printf (margin == BY_MOVES ? _ ("%s wins with fewer moves.")
                                             : _ ("%s wins with fewer holes off the pattern."),
                          winner);
}

char *
pw_friend_wording_verdict (const PwDuel *duel, PwNamedRun *run)
{
  static const char *const wins[] = {
    [BY_PEGS] = N_ ("You win with fewer pegs left."),
    [BY_PATTERN] = N_ ("You win with fewer holes off the pattern."),
    [BY_MOVES] = N_ ("You win with fewer moves."),
  };

  if (duel->outcome == PW_DUEL_OPEN)
    return NULL;
  if (duel->outcome == PW_DUEL_WON)
    return g_strdup (_ (wins[find_margin (duel->own, run)]));
  if (duel->outcome == PW_DUEL_LOST)
    return word_loss (find_margin (duel->own, run), pw_named_run_get_name (run));
  return g_strdup (pw_run_equal (&duel->own->run, &pw_named_run_get_shared (run)->run)
                       ? _ ("A draw, jump for jump.")
                       : _ ("A draw."));
}

const char *
pw_friend_wording_outcome (PwDuelOutcome outcome)
{
  static const char *const words[] = {
    [PW_DUEL_WON] = NC_ ("duel", "You won"),
    [PW_DUEL_DRAWN] = NC_ ("duel", "Drawn"),
    [PW_DUEL_LOST] = NC_ ("duel", "You lost"),
    [PW_DUEL_OPEN] = NC_ ("duel", "Your turn"),
  };

  return g_dpgettext2 (NULL, "duel", words[outcome]);
}

void
pw_friend_wording_add_assisted (PwPhrases *phrases, const PwTally *tally)
{
  if (tally->n_assisted > 0)
    /* Translators: on how many dailies the player or the friend had help. */
    pw_phrases_add (phrases, ngettext ("%d assisted", "%d assisted", tally->n_assisted),
                    tally->n_assisted);
}

char *
pw_friend_wording_tally (const PwTally *tally)
{
  const int *n = tally->n_dailies;
  PwPhrases phrases;

  if (tally->n_played == 0)
    return g_strdup (_ ("No daily played by both yet"));

  phrases = pw_phrases_new (" · ");
  /* Translators: how many dailies the player has won, drawn and lost against a friend. */
  pw_phrases_add (&phrases, _ ("%d won · %d drawn · %d lost"), n[PW_DUEL_WON], n[PW_DUEL_DRAWN],
                  n[PW_DUEL_LOST]);
  pw_friend_wording_add_assisted (&phrases, tally);
  return pw_phrases_finish (&phrases);
}

/* "Ada, Bo (assisted)": those of @runs against which the player had that outcome. */
static char *
list_names (PwResults *results, GPtrArray *runs, PwDuelOutcome outcome)
{
  PwPhrases names = pw_phrases_new (", ");

  for (guint i = 0; i < MIN (runs->len, MAX_NAMED_FRIENDS); i++)
    if (pw_duel_judge (results, runs->pdata[i]).outcome == outcome)
      {
        g_autofree char *name = pw_friend_wording_name (pw_named_run_get_name (runs->pdata[i]));

        pw_phrases_add (
            &names, pw_named_run_get_shared (runs->pdata[i])->assisted ? _ ("%s (assisted)") : "%s",
            name);
      }
  return pw_phrases_finish (&names);
}

/* Where not all can be named, those who beat or matched the player are. */
static int
compare_outcomes (gconstpointer a, gconstpointer b, gpointer results)
{
  return (int) pw_duel_judge (results, *(PwNamedRun *const *) b).outcome
         - (int) pw_duel_judge (results, *(PwNamedRun *const *) a).outcome;
}

static char *
word_players (PwResults *results, GPtrArray *runs)
{
  g_autofree char *beaten = list_names (results, runs, PW_DUEL_WON);
  g_autofree char *matched = list_names (results, runs, PW_DUEL_DRAWN);
  g_autofree char *winners = list_names (results, runs, PW_DUEL_LOST);
  int n_more = (int) runs->len - MAX_NAMED_FRIENDS;
  PwPhrases phrases = pw_phrases_new (" · ");

  if (*beaten != '\0')
    /* Translators: %s is one name or several, here and in the next two. */
    pw_phrases_add (&phrases, _ ("You beat %s"), beaten);
  if (*matched != '\0')
    pw_phrases_add (&phrases, _ ("You drew with %s"), matched);
  if (*winners != '\0')
    pw_phrases_add (&phrases, _ ("%s beat you"), winners);
  if (n_more > 0)
    pw_phrases_add (&phrases, ngettext ("%d more friend", "%d more friends", n_more), n_more);
  return pw_phrases_finish (&phrases);
}

char *
pw_friend_wording_day (PwProfile *profile, int day)
{
  GPtrArray *friends = pw_run_store_get_friends (pw_profile_get_run_store (profile))->all;
  g_autoptr (GPtrArray) runs = g_ptr_array_new ();

  for (guint i = 0; i < friends->len; i++)
    if (pw_friend_get_daily (friends->pdata[i], day) != NULL)
      g_ptr_array_add (runs, pw_friend_get_daily (friends->pdata[i], day));

  g_ptr_array_sort_with_data (runs, compare_outcomes, pw_profile_get_results (profile));
  if (runs->len > 0)
    return word_players (pw_profile_get_results (profile), runs);
  return friends->len > 0 ? g_strdup (_ ("No friend’s run of this board yet")) : NULL;
}
