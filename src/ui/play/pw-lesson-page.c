/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-lesson-page.h"

#include "model/pw-signals.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwLessonPage
{
  PwBoardPage parent_instance;

  PwLesson *lesson;
  PwGame *game;
  GtkWidget *retry_button;
  GtkWidget *next_button;
  gboolean has_retried;
};

G_DEFINE_FINAL_TYPE (PwLessonPage, pw_lesson_page, PW_TYPE_BOARD_PAGE)

static gboolean
is_stuck (PwLessonPage *self)
{
  return !pw_lesson_is_solved (self->lesson) && pw_game_is_over (self->game);
}

static const char *
word_prompt (PwLessonPage *self)
{
  const PwLessonBoard *board = pw_lesson_get_board (self->lesson);

  if (is_stuck (self))
    return _ ("Not quite. Try again, and an arrow will show the way.");
  return pw_lesson_is_solved (self->lesson) ? _ (board->praise) : _ (board->task);
}

static void
pw_lesson_page_refresh (PwPage *page)
{
  PwLessonPage *self = PW_LESSON_PAGE (page);
  int number = pw_lesson_get_index (self->lesson) + 1;
  g_autofree char *earlier = NULL;

  g_object_get (self, "prompt", &earlier, NULL);
  if (g_strcmp0 (earlier, word_prompt (self)) != 0)
    pw_board_view_announce (pw_board_page_get_board (self), word_prompt (self));

  g_object_set (self, "title", _ (pw_lesson_get_board (self->lesson)->title), "prompt",
                word_prompt (self), NULL);
  pw_page_take_text (self, "subtitle",
                     g_strdup_printf (_ ("Step %d of %d"), number, PW_LESSON_LENGTH));
  pw_board_page_set_marks (self,
                           (PwMarks){ .hint = pw_arrow_of (number == 1 || self->has_retried
                                                               ? pw_lesson_get_guide (self->lesson)
                                                               : NULL) });

  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        number == PW_LESSON_LENGTH ? _ ("Start Playing") : _ ("Next"));
  gtk_widget_set_sensitive (self->retry_button, pw_game_get_state (self->game)->n_played > 0);
  pw_widget_set_css_class (self->retry_button, "suggested-action", is_stuck (self));
  pw_widget_set_css_class (self->next_button, "suggested-action",
                           pw_lesson_is_solved (self->lesson));
}

static void
on_jumped (PwLessonPage *self)
{
  if (pw_lesson_is_solved (self->lesson))
    pw_board_view_conclude (pw_board_page_get_board (self), TRUE);
}

static void
on_retry (PwLessonPage *self)
{
  self->has_retried = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  pw_game_restart (self->game);
}

static void
on_next (PwLessonPage *self)
{
  PwAppModel *model = pw_page_get_model (self);

  self->has_retried = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!pw_lesson_advance (self->lesson))
    pw_navigation_show (pw_app_model_get_navigation (model),
                        pw_play_get_place (pw_app_model_get_play (model)));
}

static void
pw_lesson_page_build (PwPage *page)
{
  PwLessonPage *self = PW_LESSON_PAGE (page);

  self->lesson = pw_page_get_activity (self);
  self->game = pw_lesson_get_game (self->lesson);
  self->retry_button = pw_button_new (N_ ("Try Again"), NULL);
  self->next_button = pw_button_new (NULL, NULL);
  pw_board_page_add_controls (self, self->retry_button, self->next_button);
  pw_board_view_set_game (pw_board_page_get_board (self), self->game, PW_BOARD_MODE_PLAY);
  pw_profile_withdraw_lesson (pw_page_get_profile (self), pw_game_get_board (self->game)->rules);

  pw_signal_watch (self->retry_button, "clicked", on_retry, self);
  pw_signal_watch (self->next_button, "clicked", on_next, self);
  pw_signal_watch (self->game, "jumped", on_jumped, self);
  pw_page_refresh_on (self, self->game, "changed");
}

static void
pw_lesson_page_class_init (PwLessonPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_lesson_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_lesson_page_refresh;
}

static void
pw_lesson_page_init (PwLessonPage *self)
{
}
