/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* Every daily so far as a calendar of boards, with this week on top. */
#define PW_TYPE_ARCHIVE_PAGE (pw_archive_page_get_type ())
G_DECLARE_FINAL_TYPE (PwArchivePage, pw_archive_page, PW, ARCHIVE_PAGE, PwPage)
