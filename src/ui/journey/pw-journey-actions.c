/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-journey-actions.h"

#include "model/journey/pw-journey.h"

#include <glib/gi18n.h>

static void
open_level (PwAppModel *model, PwPresenter *presenter, GVariant *parameter)
{
  g_autofree char *id = g_strstrip (g_variant_dup_string (parameter, NULL));
  const PwLevel *level = pw_pack_find_level (&pw_pack_journey, id);
  PwPuzzle puzzle;

  if (level == NULL)
    {
      pw_action_refuse (presenter, id, _ ("The Journey has no level of that name."));
      return;
    }

  puzzle = pw_level_get_puzzle (level);
  pw_app_model_resume (model, &puzzle);
}

static void
open_chapter (PwAppModel *model, PwPresenter *presenter, GVariant *parameter)
{
  g_autofree char *id = g_strstrip (g_variant_dup_string (parameter, NULL));
  const PwChapter *chapter = pw_pack_find_chapter (&pw_pack_journey, id);

  if (chapter != NULL)
    pw_navigation_show_chapter (pw_app_model_get_navigation (model), chapter);
  else
    pw_action_refuse (presenter, id, _ ("The Journey has no chapter of that name."));
}

static void
open_next_level (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  PwProfile *profile = pw_app_model_get_profile (model);
  const PwLevel *in_view = pw_play_get_level (pw_app_model_get_play (model));
  const PwLevel *next = in_view != NULL ? pw_journey_find_next_after (profile, in_view)
                                        : pw_journey_find_next (profile);

  if (next != NULL)
    pw_app_model_play_level (model, next);
}

void
pw_journey_actions_attach (PwAppModel *model, PwPresenter *presenter)
{
  static const PwAction actions[] = {
    { "chapter", open_chapter, NULL, "s" },
    { "level", open_level, NULL, "s" },
    { "next-level", open_next_level },
    { NULL },
  };

  pw_actions_add (actions, model, presenter);
}
