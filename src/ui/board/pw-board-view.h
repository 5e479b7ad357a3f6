/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-game.h"
#include "ui/board/pw-scene.h"

#include <gtk/gtk.h>

/* The board: shows a game and, by its mode, takes input for it.
 *
 * Signals:
 *   picked (hole)  a tap in PW_BOARD_MODE_PICK, perhaps on no hole; a stroke began, in
 *                  PW_BOARD_MODE_PAINT
 *   swept (hole)   the stroke entered a further hole, or Shift and an arrow key did
 *   concluded ()   see pw_board_view_conclude()
 * Property: one-tap  a tap on a peg that has only one jump makes it */
#define PW_TYPE_BOARD_VIEW (pw_board_view_get_type ())
G_DECLARE_FINAL_TYPE (PwBoardView, pw_board_view, PW, BOARD_VIEW, GtkDrawingArea)

typedef enum
{
  PW_BOARD_MODE_PLAY,
  PW_BOARD_MODE_PICK,  /* any hole can be chosen, and the owner decides what that means */
  PW_BOARD_MODE_PAINT, /* the same for each hole that a drag crosses */
  PW_BOARD_MODE_WATCH, /* can be explored by keyboard, but not changed */
  PW_BOARD_MODE_GHOST, /* a silent picture */
} PwBoardMode;

void pw_board_view_set_game (PwBoardView *self, PwGame *game, PwBoardMode mode);

/* For the same game, whose animations go on. */
void pw_board_view_set_mode (PwBoardView *self, PwBoardMode mode);

void pw_board_view_set_marks (PwBoardView *self, const PwMarks *marks);

/* Has a screen reader say @text. */
void pw_board_view_announce (PwBoardView *self, const char *text);

/* Names the grid and its cells in the present language. */
void pw_board_view_retranslate (PwBoardView *self);

/* Marks the end of a game, with confetti for a win. "concluded" follows once, when that has been
 * seen or cannot be, which may be before this returns. It does not if the game changes first. */
void pw_board_view_conclude (PwBoardView *self, gboolean is_win);
