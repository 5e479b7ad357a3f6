/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-lesson.h"
#include "ui/play/pw-board-page.h"

/* Plays a PwLesson. */
#define PW_TYPE_LESSON_PAGE (pw_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (PwLessonPage, pw_lesson_page, PW, LESSON_PAGE, PwBoardPage)
