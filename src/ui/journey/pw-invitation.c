/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-invitation.h"

#include "model/journey/pw-journey.h"
#include "model/pw-signals.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwInvitation
{
  GtkBox parent_instance;

  PwPage *page;
  PwRules rules;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (PwInvitation, pw_invitation, GTK_TYPE_BOX)

static void
dismiss (PwInvitation *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  pw_journey_withdraw_invitation (pw_page_get_profile (self->page), self->rules);
}

/* A newcomer goes straight to a board, and someone who knows the game is shown what there is. */
static void
take (PwInvitation *self)
{
  PwProfile *profile = pw_page_get_profile (self->page);
  const PwLevel *level =
      pw_journey_find_next_in (profile, pw_journey_get_introduction (self->rules));

  dismiss (self);
  if (level != NULL && !pw_journey_knows_basics (profile, self->rules))
    pw_app_model_play_level (pw_page_get_model (self->page), level);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.journey", NULL);
}

static void
pw_invitation_class_init (PwInvitationClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "invitation");
}

static void
pw_invitation_init (PwInvitation *self)
{
  GtkWidget *close = pw_icon_button_new ("window-close-symbolic", N_ ("Dismiss Invitation"), NULL);

  self->button = pw_widget_add_css_classes (pw_button_new (NULL, NULL), "flat link-like");
  gtk_box_append (GTK_BOX (self), self->button);
  gtk_box_append (GTK_BOX (self), pw_widget_add_css_classes (close, "flat"));
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  pw_signal_watch (self->button, "clicked", take, self);
  pw_signal_watch (close, "clicked", dismiss, self);
}

GtkWidget *
pw_invitation_new (PwPage *page, PwRules rules)
{
  PwInvitation *self = g_object_new (PW_TYPE_INVITATION, NULL);

  self->page = page;
  self->rules = rules;
  pw_page_refresh_on (page, pw_profile_get_settings (pw_page_get_profile (page)),
                      rules == PW_RULES_HOP ? "changed::invite-to-pops"
                                            : "changed::invite-to-journey");
  return GTK_WIDGET (self);
}

void
pw_invitation_update (PwInvitation *self, gboolean has_room)
{
  PwProfile *profile = pw_page_get_profile (self->page);
  const char *label = _ ("New Here? Start the Journey");

  if (self->rules == PW_RULES_HOP)
    label = _ ("New Here? Learn to Pop");
  else if (pw_journey_knows_basics (profile, self->rules))
    label = _ ("New: Learn to Win in the Journey");
  gtk_button_set_label (GTK_BUTTON (self->button), label);
  gtk_widget_set_visible (GTK_WIDGET (self), has_room && pw_journey_invites (profile, self->rules));
}
