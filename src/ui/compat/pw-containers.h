/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* The newest libadwaita's containers, and plainer stand-ins where it lacks them. */

/* Sets the window's "layout" property from its size. */
void pw_compat_add_breakpoints (AdwApplicationWindow *window);

/* @bottom may be NULL. The header bar shows no back button of its own. */
GtkWidget *pw_compat_toolbar_view_new (GtkWidget *header, GtkWidget *content, GtkWidget *bottom);

/* Pages to go into and back from. Going back by a swipe activates "win.back". */
GtkWidget *pw_compat_navigation_view_new (void);

/* Adds a page that holds @child and takes its title from @titled, and returns it. */
GtkWidget *pw_compat_navigation_view_add (GtkWidget *view, GtkWidget *child, gpointer titled);

/* Shows the last of @pages, with the others under it. */
void pw_compat_navigation_view_show (GtkWidget *view, GPtrArray *pages);

/* For a page that is no longer among those. */
void pw_compat_navigation_view_remove (GtkWidget *view, GtkWidget *page);

/* Two widgets that fill one line or, if they do not fit it, a line each. */
GtkWidget *pw_compat_wrap_box_new (GtkWidget *first, GtkWidget *second);
