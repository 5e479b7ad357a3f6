/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/journey/pw-journey.h"

static const struct
{
  const char *chapter;
  const char *invitation_key;
  const char *lesson_key; /* which only release 1.0 writes */
} introductions[] = {
  [PW_RULES_CLASSIC] = { "first-jumps", "invite-to-journey", "offer-classic-lesson" },
  [PW_RULES_HOP] = { "pops", "invite-to-pops", "offer-hop-lesson" },
};

static gboolean
is_due (PwProfile *profile, const PwLevel *level)
{
  for (PwRules rules = 0; rules < G_N_ELEMENTS (introductions); rules++)
    if (level->chapter == pw_journey_get_introduction (rules) && pw_level_is_opening (level)
        && pw_journey_knows_basics (profile, rules))
      return FALSE;
  return !pw_level_results_has_pass (pw_profile_get_level_results (profile), level);
}

PwJourneyProgress
pw_journey_count_progress (PwProfile *profile, const PwChapter *chapter)
{
  PwLevelResults *results = pw_profile_get_level_results (profile);
  const PwLevel *levels = chapter != NULL ? chapter->levels : pw_pack_journey.levels;
  PwJourneyProgress progress = { .n_all = chapter != NULL ? chapter->n_levels
                                                          : pw_pack_journey.n_levels };

  for (const PwLevel *level = levels; level < levels + progress.n_all; level++)
    {
      progress.n_passed += pw_level_results_has_pass (results, level);
      progress.n_crowned += pw_level_results_has_crown (results, level);
      if (progress.first_due == NULL && is_due (profile, level))
        progress.first_due = level;
    }
  return progress;
}

static const PwLevel *
find_due_from (PwProfile *profile, gssize first)
{
  for (int i = 0; i < pw_pack_journey.n_levels; i++)
    {
      const PwLevel *level = &pw_pack_journey.levels[(first + i) % pw_pack_journey.n_levels];

      if (is_due (profile, level))
        return level;
    }
  return NULL;
}

const PwLevel *
pw_journey_find_next_after (PwProfile *profile, const PwLevel *level)
{
  return find_due_from (profile, level - pw_pack_journey.levels + 1);
}

const PwLevel *
pw_journey_find_next (PwProfile *profile)
{
  g_autoptr (GPtrArray) games = pw_saved_games_list (pw_profile_get_games (profile));

  for (guint i = 0; i < games->len; i++)
    {
      const PwGameState *game = &((PwSavedGame *) games->pdata[i])->game;

      if (game->puzzle.level != NULL && pw_game_state_is_begun (game))
        return find_due_from (profile, game->puzzle.level - pw_pack_journey.levels);
    }
  return find_due_from (profile, 0);
}

const PwLevel *
pw_journey_find_next_in (PwProfile *profile, const PwChapter *chapter)
{
  const PwLevel *next = pw_journey_find_next (profile);

  return next != NULL && next->chapter == chapter
             ? next
             : pw_journey_count_progress (profile, chapter).first_due;
}

const PwChapter *
pw_journey_get_introduction (PwRules rules)
{
  return pw_pack_find_chapter (&pw_pack_journey, introductions[rules].chapter);
}

gboolean
pw_journey_knows_basics (PwProfile *profile, PwRules rules)
{
  return !g_settings_get_boolean (pw_profile_get_settings (profile),
                                  introductions[rules].lesson_key);
}

gboolean
pw_journey_invites (PwProfile *profile, PwRules rules)
{
  return g_settings_get_boolean (pw_profile_get_settings (profile),
                                 introductions[rules].invitation_key)
         && !(rules == PW_RULES_HOP && pw_journey_knows_basics (profile, rules));
}

void
pw_journey_withdraw_invitation (PwProfile *profile, PwRules rules)
{
  if (pw_journey_invites (profile, rules))
    g_settings_set_boolean (pw_profile_get_settings (profile), introductions[rules].invitation_key,
                            FALSE);
}
