/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-page.h"

/* The Journey's next level, at the top of Puzzles. It follows its page's refreshes. */
#define PW_TYPE_JOURNEY_CARD (pw_journey_card_get_type ())
G_DECLARE_FINAL_TYPE (PwJourneyCard, pw_journey_card, PW, JOURNEY_CARD, GtkBox)

GtkWidget *pw_journey_card_new (PwPage *page);
