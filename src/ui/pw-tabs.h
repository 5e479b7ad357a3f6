/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The bottom of the navigation: Classic, Daily and Puzzles, under one header. Each of those pages
 * is made when it is first shown. */
#define PW_TYPE_TABS (pw_tabs_get_type ())
G_DECLARE_FINAL_TYPE (PwTabs, pw_tabs, PW, TABS, AdwBin)

/* @window has the property "layout". */
PwTabs *pw_tabs_new (PwAppModel *model, GtkWindow *window);

/* Turns to the navigation's tab, and returns its page. */
PwPage *pw_tabs_update (PwTabs *self);
