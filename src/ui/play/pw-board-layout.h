/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Lays out a board page's four children: the heading, the board, the notes and the controls. They
 * stand in that order from the top or, sideways, the board stands beside the others. The controls
 * keep their place whatever the notes hold, so that a click meant for one cannot miss it. */
#define PW_TYPE_BOARD_LAYOUT (pw_board_layout_get_type ())
G_DECLARE_FINAL_TYPE (PwBoardLayout, pw_board_layout, PW, BOARD_LAYOUT, GtkLayoutManager)

void pw_board_layout_set_sideways (PwBoardLayout *self, gboolean is_sideways);
