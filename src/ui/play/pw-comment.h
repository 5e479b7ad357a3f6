/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* What a page says about the position on its board, and the card that shows it. */

/* Either may be NULL. */
typedef struct
{
  char *title;
  char *text;
} PwComment;

PwComment pw_comment_new (const char *title, const char *text);

/* Both texts as one, for a screen reader. Frees @comment. */
char *pw_comment_to_speech (PwComment comment);

/* @footer goes under the texts, and may be NULL. The second frees @comment. */
GtkWidget *pw_comment_card_new (GtkWidget *footer);
void pw_comment_card_take (GtkWidget *card, PwComment comment);
