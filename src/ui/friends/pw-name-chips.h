/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-friends.h"

#include <gtk/gtk.h>

/* A line of names, each chosen by one tap. It is hidden while it has none. */

/* A tap activates @action, with the name as its parameter. */
GtkWidget *pw_name_chips_new (const char *action);

/* Offers @first, and then the friends last heard from but for @except. Either may be empty. */
void pw_name_chips_offer (GtkWidget *self,
                          const PwFriends *friends,
                          const char *first,
                          const char *except);
