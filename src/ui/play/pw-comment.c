/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-comment.h"

#include "ui/pw-widgets.h"

PwComment
pw_comment_new (const char *title, const char *text)
{
  return (PwComment){ g_strdup (title), g_strdup (text) };
}

char *
pw_comment_to_speech (PwComment comment)
{
  g_autofree char *title = comment.title;
  g_autofree char *text = comment.text;

  return title != NULL ? g_strjoin ("\n", title, text, NULL) : g_steal_pointer (&text);
}

GtkWidget *
pw_comment_card_new (GtkWidget *footer)
{
  GtkWidget *text = pw_text_new ("comment");

  gtk_label_set_yalign (GTK_LABEL (text), 0);
  return pw_column_new ("card review-card", pw_text_new ("heading"), text, footer, NULL);
}

void
pw_comment_card_take (GtkWidget *card, PwComment comment)
{
  GtkWidget *title = gtk_widget_get_first_child (card);
  GtkWidget *text = gtk_widget_get_next_sibling (title);

  pw_label_take_text (title, comment.title);
  pw_label_take_text (text, comment.text);

  /* Even with nothing to say, so that the board keeps its size. */
  gtk_widget_set_visible (text, TRUE);
}
