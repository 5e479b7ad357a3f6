/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-named-run.h"
#include "ui/pw-awards.h"

/* A scrolling list of entries that makes widgets only for the rows near the view. */

typedef struct
{
  GtkWidget *box;
  GtkWidget *lead;
  GtkLabel *title;
  GtkLabel *detail;
  PwAwards *awards;
} PwEntryRow;

typedef struct
{
  GtkWidget *(*new_lead) (void);

  /* Called again whenever the model changes. */
  void (*fill) (gpointer owner, const PwEntryRow *row, PwNamedRun *entry);
  void (*activate) (gpointer owner, PwNamedRun *entry);
} PwEntryListFuncs;

/* Puts the list into @scroller and returns it. @funcs must be static. */
GtkWidget *pw_entry_list_new (GtkScrolledWindow *scroller,
                              GListModel *entries,
                              const PwEntryListFuncs *funcs,
                              gpointer owner);

/* Focuses a row. GTK 4.8 would focus the list itself, where Enter does nothing. */
gboolean pw_entry_list_grab_focus (GtkWidget *list);
