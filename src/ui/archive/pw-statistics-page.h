/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The streak, the dailies by result, and the best classic games. */
#define PW_TYPE_STATISTICS_PAGE (pw_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (PwStatisticsPage, pw_statistics_page, PW, STATISTICS_PAGE, PwPage)
