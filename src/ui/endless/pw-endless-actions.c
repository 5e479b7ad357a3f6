/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/endless/pw-endless-actions.h"

#include "model/endless/pw-ladder.h"

static const PwPuzzle *
get_puzzle (PwAppModel *model)
{
  return &pw_play_get_saved (pw_app_model_get_play (model))->game.puzzle;
}

static void
play (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_app_model_play_endless (model);
}

static void
skip (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_ladder_skip (pw_app_model_get_profile (model), get_puzzle (model));
  pw_app_model_play_endless (model);
}

static gboolean
can_skip (PwAppModel *model)
{
  return PW_IS_PLAY (pw_navigation_get_current (pw_app_model_get_navigation (model)))
         && get_puzzle (model)->is_endless;
}

void
pw_endless_actions_attach (PwAppModel *model, PwPresenter *presenter)
{
  static const PwAction actions[] = {
    { "endless", play },
    { "skip-puzzle", skip, can_skip },
    { NULL },
  };

  pw_actions_add (actions, model, presenter);
}
