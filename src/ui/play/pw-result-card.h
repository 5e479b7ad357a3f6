/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-play.h"

#include <gtk/gtk.h>

/* How a game ended, and the one thing to do next. */
#define PW_TYPE_RESULT_CARD (pw_result_card_get_type ())
G_DECLARE_FINAL_TYPE (PwResultCard, pw_result_card, PW, RESULT_CARD, GtkBox)

GtkWidget *pw_result_card_new (void);

/* The game of @play must be over. */
void pw_result_card_show (PwResultCard *self, PwPlay *play);
