/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-page.h"

/* The Journey's chapters, with the player's progress in each. */
#define PW_TYPE_JOURNEY_PAGE (pw_journey_page_get_type ())
G_DECLARE_FINAL_TYPE (PwJourneyPage, pw_journey_page, PW, JOURNEY_PAGE, PwPage)
