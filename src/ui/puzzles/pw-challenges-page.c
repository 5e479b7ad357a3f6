/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-challenges-page.h"

#include "core/solver/pw-challenges.h"
#include "model/pw-challenge-progress.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwChallengesPage
{
  PwPage parent_instance;

  int next;
};

G_DEFINE_FINAL_TYPE (PwChallengesPage, pw_challenges_page, PW_TYPE_PAGE)

static const char *const set_titles[] = {
  [PW_CHALLENGE_PATTERN] = N_ ("Patterns"),
  [PW_CHALLENGE_ENGLISH] = N_ ("English Problems"),
  [PW_CHALLENGE_THINK_AND_JUMP] = N_ ("Think & Jump Problems"),
};

static int
read_index (const char *key)
{
  return (int) g_ascii_strtoll (key, NULL, 10);
}

static void
describe (PwPage *page, gpointer key, PwTile *tile)
{
  int index = read_index (key);
  PwChallenge challenge = pw_challenge_get (index);
  const PwBoard *board = challenge.puzzle.start.board;
  PwPhrases spoken = pw_phrases_new (", ");

  pw_puzzle_tiles_describe_challenge (pw_page_get_profile (page), index, tile);
  tile->is_current = index == PW_CHALLENGES_PAGE (page)->next;

  pw_phrases_add (&spoken, "%s", tile->title);
  if (challenge.set != PW_CHALLENGE_PATTERN)
    /* Translators: the hole that starts empty, and the hole for the last peg. */
    pw_phrases_add (&spoken, _ ("%s to %s"),
                    board->hole_name[pw_position_vacancy (&challenge.puzzle.start)],
                    board->hole_name[pw_goal_get_target (challenge.puzzle.goal)]);
  pw_phrases_add (&spoken, "%s",
                  tile->is_crowned  ? _ ("crown")
                  : tile->is_passed ? _ ("done")
                                    : _ ("not done"));
  if (tile->is_in_progress)
    pw_phrases_add (&spoken, "%s", tile->detail);
  tile->spoken = pw_phrases_finish (&spoken);
}

static void
play (PwPage *page, gpointer key)
{
  pw_app_model_play_challenge (pw_page_get_model (page), read_index (key));
}

static void
pw_challenges_page_refresh (PwPage *page)
{
  PwResults *results = pw_profile_get_results (pw_page_get_profile (page));
  PwChallengeProgress progress = pw_challenge_count_progress (results);

  PW_CHALLENGES_PAGE (page)->next = pw_challenge_find_next (results, NULL);
  pw_page_take_text (page, "subtitle",
                     g_strdup_printf (_ ("%d of %d done"), progress.n_passed, progress.n_all));
}

static void
pw_challenges_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_CARDS, describe, play };
  GtkBox *column = pw_page_add_column (page);

  pw_translation_bind (page, "title", N_ ("Challenges"));
  gtk_box_append (column, pw_label_new (N_ ("Leave one peg, in the starred hole"), "dim-label"));
  for (PwChallengeSet set = 0; set <= PW_CHALLENGE_THINK_AND_JUMP; set++)
    {
      GtkStringList *keys = gtk_string_list_new (NULL);
      GtkWidget *tiles;

      for (int i = 0; i < pw_challenge_count (); i++)
        if (pw_challenge_get (i).set == set)
          gtk_string_list_take (keys, g_strdup_printf ("%d", i));
      tiles = pw_tiles_new (page, keys, &spec, set_titles[set]);
      gtk_box_append (column, pw_section_title_new (set_titles[set]));
      gtk_box_append (column, tiles);
      if (set == PW_CHALLENGE_PATTERN)
        pw_page_set_first_focus (page, tiles);
    }
  pw_page_refresh_on (page, pw_profile_get_results (pw_page_get_profile (page)), "changed");
}

static void
pw_challenges_page_class_init (PwChallengesPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_challenges_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_challenges_page_refresh;
}

static void
pw_challenges_page_init (PwChallengesPage *self)
{
}
