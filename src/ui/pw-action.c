/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-action.h"

#include "core/pw-text.h"
#include "model/pw-signals.h"

#include <glib/gi18n.h>

#define BINDING_KEY "pw-binding"

typedef struct
{
  const PwAction *spec;
  PwAppModel *model;
  PwPresenter *presenter;
} Binding;

static void
binding_free (gpointer data)
{
  g_object_unref (((Binding *) data)->presenter);
  g_free (data);
}

static void
on_activated (GSimpleAction *action, GVariant *value, const Binding *binding)
{
  binding->spec->activate (binding->model, binding->presenter, value);
}

static void
update (GSimpleAction *action)
{
  const Binding *binding = g_object_get_data (G_OBJECT (action), BINDING_KEY);

  /* An action can outlast its window, and a search can end in between. */
  if (pw_presenter_get_window (binding->presenter) == NULL)
    return;

  if (binding->spec->is_enabled != NULL)
    g_simple_action_set_enabled (action, binding->spec->is_enabled (binding->model));
  if (binding->spec->get_state != NULL)
    g_simple_action_set_state (action, binding->spec->get_state (binding->model));
}

void
pw_actions_add (const PwAction *actions, PwAppModel *model, PwPresenter *presenter)
{
  for (const PwAction *spec = actions; spec->name != NULL; spec++)
    {
      const GVariantType *type =
          spec->parameter_type != NULL ? G_VARIANT_TYPE (spec->parameter_type) : NULL;
      g_autoptr (GSimpleAction) action =
          spec->get_state != NULL
              ? g_simple_action_new_stateful (spec->name, type, spec->get_state (model))
              : g_simple_action_new (spec->name, type);
      Binding *binding = g_new (Binding, 1);

      *binding = (Binding){ spec, model, g_object_ref (presenter) };
      g_object_set_data_full (G_OBJECT (action), BINDING_KEY, binding, binding_free);
      g_signal_connect (action, spec->get_state != NULL ? "change-state" : "activate",
                        G_CALLBACK (on_activated), binding);
      pw_signal_watch (model, "changed", update, action);
      update (action);
      g_action_map_add_action (G_ACTION_MAP (pw_presenter_get_window (presenter)),
                               G_ACTION (action));
    }
}

void
pw_action_refuse (PwPresenter *presenter, const char *text, const char *cause)
{
  g_autofree char *quoted = pw_text_excerpt (text, -1, 30);
  /* Translators: the second %s is a whole sentence that gives the cause. */
  g_autofree char *message = g_strdup_printf (_ ("Cannot open “%s”. %s"), quoted, cause);

  pw_presenter_tell (presenter, message);
}
