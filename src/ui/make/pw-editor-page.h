/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/play/pw-board-page.h"

/* Shows a PwEditor. */
#define PW_TYPE_EDITOR_PAGE (pw_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (PwEditorPage, pw_editor_page, PW, EDITOR_PAGE, PwBoardPage)
