/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/pw-board-page.h"

/* What every page of a PwPlay has: the coach's marks and words, the controls and the ending. A
 * subclass chains up first, in "build" and in "refresh". */
#define PW_TYPE_GAME_PAGE (pw_game_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PwGamePage, pw_game_page, PW, GAME_PAGE, PwBoardPage)

struct _PwGamePageClass
{
  PwBoardPageClass parent_class;
};

/* Adds the ending under the notes so far, and the buttons. @restart is marked for translation. */
void pw_game_page_add_controls (gpointer self, GtkWidget *undo_button, const char *restart);

/* Those of the coach and of the player's analysis. Setting them also gives an overlay's legend. */
PwMarks pw_game_page_find_marks (gpointer self);
void pw_game_page_set_marks (gpointer self, PwMarks marks);

/* What to do next, or NULL once the game is over. */
char *pw_game_page_word_prompt (gpointer self, gboolean names_holes);

/* Whether the prompt answers something that the player did, such as asking for a hint. */
gboolean pw_game_page_has_answer (gpointer self);

/* NULL until the game is over, and the board has had its say. */
GtkWidget *pw_game_page_get_ending (gpointer self);
