/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"
#include "model/pw-lesson.h"

#include <gtk/gtk.h>

/* Plays a PwLesson. */
#define PW_TYPE_LESSON_VIEW (pw_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (PwLessonView, pw_lesson_view, PW, LESSON_VIEW, GtkBox)

GtkWidget *pw_lesson_view_new (PwAppModel *model, gpointer lesson);
const char *pw_lesson_view_get_title (gpointer lesson);
