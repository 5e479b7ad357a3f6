/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/friends/pw-rename-dialog.h"

#include "model/pw-app-model.h"
#include "model/pw-signals.h"
#include "model/share/pw-rivalry.h"
#include "ui/friends/pw-friend-wording.h"
#include "ui/friends/pw-name-chips.h"
#include "ui/friends/pw-name-form.h"
#include "ui/pw-presenter.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

#define PW_TYPE_RENAME_FORM (pw_rename_form_get_type ())
G_DECLARE_FINAL_TYPE (PwRenameForm, pw_rename_form, PW, RENAME_FORM, GtkBox)

struct _PwRenameForm
{
  GtkBox parent_instance;

  PwAppModel *model;
  PwRivalry *rivalry;
  GtkWidget *entry;
  GtkWidget *note;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (PwRenameForm, pw_rename_form, GTK_TYPE_BOX)

static PwRunStore *
get_run_store (PwRenameForm *self)
{
  return pw_profile_get_run_store (pw_app_model_get_profile (self->model));
}

static char *
get_typed_name (PwRenameForm *self)
{
  return pw_thread_clean_name (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
refresh (PwRenameForm *self)
{
  g_autofree char *typed = get_typed_name (self);
  const PwFriend *namesake = pw_rivalry_find_namesake (self->rivalry, typed);
  g_autofree char *name = pw_friend_wording_name (pw_rivalry_get_name (self->rivalry));
  g_autofree char *other = pw_friend_wording_name (namesake != NULL ? namesake->name : "");

  pw_label_take_text (
      self->note,
      namesake != NULL
          ? g_strdup_printf (_ ("%s and %s become one friend, with one score."), name, other)
          : g_strdup (_ ("Later runs follow too. Choose another friend’s name to merge the two.")));
  gtk_button_set_label (GTK_BUTTON (self->button), namesake != NULL ? _ ("Merge") : _ ("Rename"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "form.rename", *typed != '\0');
}

static void
take_back (PwRunStore *store, const char *friend)
{
  pw_run_store_rename_friend (store, friend, friend);
}

/* With a @notice, it can be undone. */
static void
conclude (PwRenameForm *self, const char *name, const char *notice)
{
  PwPresenter *presenter = pw_presenter_for (self);
  const char *friend = pw_rivalry_get_name (self->rivalry);

  pw_run_store_rename_friend (get_run_store (self), friend, name);
  if (notice != NULL)
    pw_presenter_offer_undo (presenter, notice, G_CALLBACK (take_back), get_run_store (self),
                             g_strdup (friend), g_free);
  pw_presenter_close_dialog (presenter);
}

static void
rename_or_merge (GtkWidget *widget, const char *action, GVariant *unused)
{
  PwRenameForm *self = PW_RENAME_FORM (widget);
  g_autofree char *name = get_typed_name (self);

  conclude (self, name,
            pw_rivalry_find_namesake (self->rivalry, name) != NULL ? _ ("Friends merged") : NULL);
}

static void
take_for_player (GtkWidget *widget, const char *action, GVariant *unused)
{
  PwNavigation *navigation = pw_app_model_get_navigation (PW_RENAME_FORM (widget)->model);

  conclude (PW_RENAME_FORM (widget), "", _ ("That name now counts as yours"));
  pw_navigation_pop (navigation);
}

static void
choose_name (GtkWidget *widget, const char *action, GVariant *name)
{
  gtk_editable_set_text (GTK_EDITABLE (PW_RENAME_FORM (widget)->entry),
                         g_variant_get_string (name, NULL));
}

static void
on_entered (GtkWidget *entry)
{
  gtk_widget_activate_action (entry, "form.rename", NULL);
}

static void
pw_rename_form_finalize (GObject *object)
{
  g_object_unref (PW_RENAME_FORM (object)->rivalry);

  G_OBJECT_CLASS (pw_rename_form_parent_class)->finalize (object);
}

static void
pw_rename_form_class_init (PwRenameFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_rename_form_finalize;

  gtk_widget_class_install_action (widget_class, "form.choose", "s", choose_name);
  gtk_widget_class_install_action (widget_class, "form.rename", NULL, rename_or_merge);
  gtk_widget_class_install_action (widget_class, "form.me", NULL, take_for_player);
}

static void
pw_rename_form_init (PwRenameForm *self)
{
  self->entry = pw_name_entry_new (N_ ("Friend’s Name"));
  self->note = pw_label_new (NULL, "small note");
  self->button =
      pw_widget_add_css_classes (pw_button_new (NULL, "form.rename"), "suggested-action");
}

GtkWidget *
pw_rename_dialog_new (gpointer model)
{
  PwRenameForm *self =
      g_object_new (PW_TYPE_RENAME_FORM, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *chips = pw_name_chips_new ("form.choose");
  GtkWidget *parts[] = {
    self->entry,
    chips,
    self->note,
    self->button,
    pw_widget_add_css_classes (pw_button_new (N_ ("This Is Me"), "form.me"), "flat link-like"),
  };
  const char *name;

  self->model = model;
  self->rivalry =
      g_object_ref (PW_RIVALRY (pw_navigation_get_current (pw_app_model_get_navigation (model))));
  name = pw_rivalry_get_name (self->rivalry);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_box_append (GTK_BOX (self), parts[i]);
  pw_name_chips_offer (chips, pw_run_store_get_friends (get_run_store (self)), "", name);

  pw_signal_watch (self->entry, "changed", refresh, self);
  g_signal_connect (self->entry, "activate", G_CALLBACK (on_entered), NULL);
  pw_translation_watch (G_CALLBACK (refresh), self);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), name);
  return pw_form_dialog_new (N_ ("Rename or Merge"), GTK_WIDGET (self));
}
