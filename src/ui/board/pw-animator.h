/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-game.h"
#include "ui/board/pw-scene.h"

#include <adwaita.h>

/* Follows a game and shows its changes in motion and sound. The game never waits for it: a new
 * jump cuts the last one short.
 *
 * Signal: concluded ()  the end of the game has been shown for long enough */
#define PW_TYPE_ANIMATOR (pw_animator_get_type ())
G_DECLARE_FINAL_TYPE (PwAnimator, pw_animator, PW, ANIMATOR, GObject)

/* Sounds are sent to the "sound.play" action of @widget, which must outlive the animator. */
PwAnimator *pw_animator_new (GtkWidget *widget, PwGame *game, gboolean is_audible);

/* The present frame. */
void pw_animator_fill_scene (PwAnimator *self, PwScene *scene);

/* The selected peg follows the hand until it jumps or is put down. */
void pw_animator_carry (PwAnimator *self, PwPoint at);
void pw_animator_let_go (PwAnimator *self);

/* Marks the end of the game, once the last jump has been shown. */
void pw_animator_conclude (PwAnimator *self, gboolean is_win);
