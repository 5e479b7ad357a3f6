/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-lesson-view.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwLessonView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *status;
  PwBoardView *board;
  GtkLabel *text;
  GtkWidget *retry_button;
  GtkWidget *next_button;

  PwLesson *lesson;
  PwGame *game;
  gboolean has_retried;
};

G_DEFINE_FINAL_TYPE (PwLessonView, pw_lesson_view, GTK_TYPE_BOX)

static void
refresh (PwLessonView *self)
{
  const PwLessonBoard *board = pw_lesson_get_board (self->lesson);
  int number = pw_lesson_get_index (self->lesson) + 1;
  gboolean is_solved = pw_lesson_is_solved (self->lesson);
  gboolean is_stuck = !is_solved && pw_game_is_over (self->game);
  const char *text = is_solved ? _ (board->praise) : _ (board->task);
  PwMarks marks = { 0 };

  if (number == 1 || self->has_retried)
    marks.hint = pw_arrow_of (pw_lesson_get_guide (self->lesson));
  if (is_stuck)
    text = _ ("Not quite. Try again, and an arrow will show the way.");

  pw_board_view_set_marks (self->board, &marks);
  gtk_label_set_text (self->title, _ (board->title));
  pw_label_take_text (self->status,
                      g_strdup_printf (_ ("Step %d of %d"), number, PW_LESSON_LENGTH));
  if (!g_str_equal (gtk_label_get_text (self->text), text))
    {
      gtk_label_set_text (self->text, text);
      pw_board_view_announce (self->board, text);
    }

  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        number == PW_LESSON_LENGTH ? _ ("Start Playing") : _ ("Next"));
  gtk_widget_set_sensitive (self->retry_button, pw_game_get_state (self->game)->n_played > 0);
  pw_widget_set_css_class (self->retry_button, "suggested-action", is_stuck);
  pw_widget_set_css_class (self->next_button, "suggested-action", is_solved);
}

static void
on_jumped (PwLessonView *self)
{
  if (pw_lesson_is_solved (self->lesson))
    pw_board_view_conclude (self->board, TRUE);
}

static void
on_retry (PwLessonView *self)
{
  self->has_retried = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  pw_game_restart (self->game);
}

static void
on_next (PwLessonView *self)
{
  self->has_retried = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!pw_lesson_advance (self->lesson))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static gboolean
pw_lesson_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PW_LESSON_VIEW (widget)->board));
}

static void
pw_lesson_view_finalize (GObject *object)
{
  g_object_unref (PW_LESSON_VIEW (object)->lesson);

  G_OBJECT_CLASS (pw_lesson_view_parent_class)->finalize (object);
}

static void
pw_lesson_view_class_init (PwLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_lesson_view_finalize;
  widget_class->grab_focus = pw_lesson_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/play/pw-lesson-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PwLessonView, title);
  gtk_widget_class_bind_template_child (widget_class, PwLessonView, status);
  gtk_widget_class_bind_template_child (widget_class, PwLessonView, board);
  gtk_widget_class_bind_template_child (widget_class, PwLessonView, text);
  gtk_widget_class_bind_template_child (widget_class, PwLessonView, retry_button);
  gtk_widget_class_bind_template_child (widget_class, PwLessonView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
pw_lesson_view_init (PwLessonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pw_lesson_view_new (PwAppModel *model, gpointer lesson)
{
  PwLessonView *self = g_object_new (PW_TYPE_LESSON_VIEW, NULL);

  self->lesson = g_object_ref (lesson);
  self->game = pw_lesson_get_game (lesson);
  pw_board_view_set_game (self->board, self->game, PW_BOARD_MODE_PLAY);
  pw_profile_withdraw_lesson (pw_app_model_get_profile (model),
                              pw_game_get_board (self->game)->rules);

  pw_signal_watch (self->game, "jumped", on_jumped, self);
  pw_signal_watch (self->game, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

const char *
pw_lesson_view_get_title (gpointer lesson)
{
  return _ ("Lesson");
}
