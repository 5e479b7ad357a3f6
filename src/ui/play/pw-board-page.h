/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/pw-board-view.h"
#include "ui/pw-page.h"

/* The one page with a board. Play, levels, reviews, the editor and the rest fill it with their
 * game, their words and their controls.
 *
 * Properties:
 *   status  the line over the board
 *   prompt  the line that says what to do next */
#define PW_TYPE_BOARD_PAGE (pw_board_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PwBoardPage, pw_board_page, PW, BOARD_PAGE, PwPage)

struct _PwBoardPageClass
{
  PwPageClass parent_class;
};

PwBoardView *pw_board_page_get_board (gpointer self);

/* Sets the marks, with what the player's preferences add to them. */
void pw_board_page_set_marks (gpointer self, PwMarks marks);

/* Whether holes show their names. A sentence names a hole only then. */
gboolean pw_board_page_shows_names (gpointer self);

/* For a page whose sentences are about a real board, whatever the preference. */
void pw_board_page_always_show_names (gpointer self);

/* Under the status, and under the prompt. Each returns @widget. */
gpointer pw_board_page_add_heading (gpointer self, GtkWidget *widget);
gpointer pw_board_page_add_note (gpointer self, GtkWidget *widget);

/* A line of buttons, which breaks between the two halves if it must. @second may be NULL. */
void pw_board_page_add_controls (gpointer self, GtkWidget *first, GtkWidget *second);

/* For a tab, whose title leaves the header when the window is sideways. */
void pw_board_page_show_title_sideways (gpointer self);
