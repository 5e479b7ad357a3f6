/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-awards.h"

/* A scrolling list of objects that makes widgets only for the rows near the view. */

typedef struct
{
  GtkWidget *box;
  GtkWidget *lead;
  GtkLabel *title;
  GtkLabel *detail;
  PwAwards *awards;
} PwListRow;

typedef struct
{
  GtkWidget *(*new_lead) (void);

  /* Called again whenever the model changes. */
  void (*fill) (gpointer owner, const PwListRow *row, gpointer item);
  void (*activate) (gpointer owner, gpointer item);
} PwRowListFuncs;

/* Puts the list into @scroller and returns it. @funcs must be static. */
GtkWidget *pw_row_list_new (GtkScrolledWindow *scroller,
                            GListModel *items,
                            const PwRowListFuncs *funcs,
                            gpointer owner);

/* Focuses a row. GTK 4.8 would focus the list itself, where Enter does nothing. */
gboolean pw_row_list_grab_focus (GtkWidget *list);
