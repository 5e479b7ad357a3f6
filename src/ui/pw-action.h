/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"
#include "ui/pw-presenter.h"

/* A "win." action. Whether it is enabled, and its state, follow the model. */
typedef struct
{
  const char *name;

  /* @value is the parameter or, for an action with a state, the state that is asked for. */
  void (*activate) (PwAppModel *model, PwPresenter *presenter, GVariant *value);

  /* Each may be NULL. */
  gboolean (*is_enabled) (PwAppModel *model);
  const char *parameter_type;
  GVariant *(*get_state) (PwAppModel *model);
} PwAction;

/* Adds @actions, which must be static and end with one that has no name, to the presenter's window.
 */
void pw_actions_add (const PwAction *actions, PwAppModel *model, PwPresenter *presenter);

/* Tells the player that the parameter @text opens nothing. @cause is a whole sentence. */
void pw_action_refuse (PwPresenter *presenter, const char *text, const char *cause);
