/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-duel.h"

#include <gtk/gtk.h>

/* Who won, and the two results side by side. */
#define PW_TYPE_DUEL_CARD (pw_duel_card_get_type ())
G_DECLARE_FINAL_TYPE (PwDuelCard, pw_duel_card, PW, DUEL_CARD, GtkBox)

GtkWidget *pw_duel_card_new (void);

/* It is hidden while the duel is open. */
void pw_duel_card_show (PwDuelCard *self, const PwDuel *duel, PwNamedRun *run);
