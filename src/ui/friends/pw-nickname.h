/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-profile.h"

#include <gtk/gtk.h>

/* An entry for the player's nickname, and under it what friends will see. */
GtkWidget *pw_nickname_field_new (PwProfile *profile);

/* For a PwDialogSpec, with the PwAppModel: asks for the nickname, and then copies the run. */
GtkWidget *pw_nickname_dialog_new (gpointer model);
