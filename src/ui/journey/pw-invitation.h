/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-page.h"

/* Leads to where the Journey teaches one of the two games, until it is taken or dismissed. */
#define PW_TYPE_INVITATION (pw_invitation_get_type ())
G_DECLARE_FINAL_TYPE (PwInvitation, pw_invitation, PW, INVITATION, GtkBox)

GtkWidget *pw_invitation_new (PwPage *page, PwRules rules);

/* To be called when its page is refreshed. */
void pw_invitation_update (PwInvitation *self, gboolean has_room);
