/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-page.h"

/* Pictures the ways in which a pasted text can be read. Its activity is a PwReadingChoice. */
#define PW_TYPE_READINGS_PAGE (pw_readings_page_get_type ())
G_DECLARE_FINAL_TYPE (PwReadingsPage, pw_readings_page, PW, READINGS_PAGE, PwPage)
