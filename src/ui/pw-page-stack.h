/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The window's content: the tabs, and over them a page for each activity of the navigation. */
#define PW_TYPE_PAGE_STACK (pw_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (PwPageStack, pw_page_stack, PW, PAGE_STACK, AdwBin)

/* @window has the property "layout". */
PwPageStack *pw_page_stack_new (PwAppModel *model, GtkWindow *window);

/* Follows the navigation, and returns the page in view. */
PwPage *pw_page_stack_update (PwPageStack *self);
