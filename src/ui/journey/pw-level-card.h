/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/journey/pw-level-note.h"

#include <gtk/gtk.h>

/* Shows a PwLevelNote, with a bar that has a piece for each package. */
#define PW_TYPE_LEVEL_CARD (pw_level_card_get_type ())
G_DECLARE_FINAL_TYPE (PwLevelCard, pw_level_card, PW, LEVEL_CARD, GtkBox)

GtkWidget *pw_level_card_new (void);
void pw_level_card_show (PwLevelCard *self, const PwLevelNote *note, const PwGuidance *guidance);

/* Puts an answer, such as a hint, in the place of the note. @rewind is the label of that offer, or
 * NULL.
 */
void pw_level_card_show_answer (PwLevelCard *self,
                                const char *text,
                                const char *demand,
                                const char *rewind);
