/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-translation.h"

#include "model/pw-signals.h"

#include <glib/gi18n.h>

#define PW_TYPE_TRANSLATION (pw_translation_get_type ())
G_DECLARE_FINAL_TYPE (PwTranslation, pw_translation, PW, TRANSLATION, GObject)

struct _PwTranslation
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (PwTranslation, pw_translation, G_TYPE_OBJECT)

typedef struct
{
  GObject *object;
  const char *property;
  const char *message;
} Binding;

static guint changed_signal;

static void
pw_translation_class_init (PwTranslationClass *klass)
{
  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_translation_init (PwTranslation *self)
{
}

/* There is one, as gettext has one language. */
static PwTranslation *
get_translation (void)
{
  static PwTranslation *translation;

  if (translation == NULL)
    translation = g_object_new (PW_TYPE_TRANSLATION, NULL);
  return translation;
}

static void
apply (const Binding *binding)
{
  const char *text = _ (binding->message);

  if (binding->property == PW_ACCESSIBLE_LABEL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (binding->object), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    text, -1);
  else
    g_object_set (binding->object, binding->property, text, NULL);
}

static void
free_binding (gpointer binding, GClosure *closure)
{
  g_free (binding);
}

void
pw_translation_bind (gpointer object, const char *property, const char *message)
{
  Binding binding = { object, property, message };
  GClosure *closure =
      g_cclosure_new_swap (G_CALLBACK (apply), g_memdup2 (&binding, sizeof binding), free_binding);

  g_object_watch_closure (object, closure);
  g_signal_connect_closure (get_translation (), "changed", closure, FALSE);
  apply (&binding);
}

void
pw_translation_watch (GCallback handler, gpointer self)
{
  pw_signal_watch (get_translation (), "changed", handler, self);
}

void
pw_translation_update (void)
{
  g_signal_emit (get_translation (), changed_signal, 0);
}
