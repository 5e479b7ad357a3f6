/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-outcome.h"

#include <gtk/gtk.h>

/* How a game ended, and what to do next. */
#define PW_TYPE_RESULT_CARD (pw_result_card_get_type ())
G_DECLARE_FINAL_TYPE (PwResultCard, pw_result_card, PW, RESULT_CARD, GtkBox)

/* The game on @play must be over. */
void pw_result_card_show (PwResultCard *self, PwPlay *play, gboolean offers_today);

/* All that the card says, for a screen reader. */
char *pw_result_card_describe (PwResultCard *self);
