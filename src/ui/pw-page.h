/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-app-model.h"
#include "ui/pw-layout.h"

#include <adwaita.h>

/* The view of one place in the navigation. It is made once and kept, and a frame shows its title.
 *
 * Signal: refreshed ()
 * Properties:
 *   model, activity  what it shows; set at construction
 *   layout
 *   title, subtitle
 *   title-action     what pressing the title does, or NULL
 *   toasts           its AdwToastOverlay */
#define PW_TYPE_PAGE (pw_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PwPage, pw_page, PW, PAGE, AdwBin)

/* The widest that a list gets. */
#define PW_LIST_WIDTH 680

struct _PwPageClass
{
  AdwBinClass parent_class;

  /* Makes the widgets, once the model and the activity are there. */
  void (*build) (PwPage *self);

  /* Brings all that is not bound up to date, in the present language. */
  void (*refresh) (PwPage *self);
};

PwPage *pw_page_new (GType type, PwAppModel *model, gpointer activity);

PwAppModel *pw_page_get_model (gpointer self);
PwProfile *pw_page_get_profile (gpointer self);
gpointer pw_page_get_activity (gpointer self);
PwLayout pw_page_get_layout (gpointer self);
AdwToastOverlay *pw_page_get_toasts (gpointer self);

/* Sets a property that is a text, and frees @text. */
void pw_page_take_text (gpointer self, const char *property, char *text);

/* A page that is out of view does nothing, and is refreshed when it comes back. */
void pw_page_refresh (gpointer self);
void pw_page_refresh_on (gpointer self, gpointer object, const char *signal);

/* Shows @body, with the toasts over it. */
void pw_page_set_body (gpointer self, GtkWidget *body);

/* The same for a new column that scrolls, which it returns. */
GtkBox *pw_page_add_column (gpointer self);

/* Buttons under the body, where no toast covers them. */
void pw_page_add_footer (gpointer self, GtkWidget *buttons);

/* Where the focus goes at first. Later it goes back to where it was. */
void pw_page_set_first_focus (gpointer self, GtkWidget *widget);

/* Where a widget that holds the focus is hidden, the page takes the focus back. */
void pw_page_set_child_visible (gpointer self, GtkWidget *child, gboolean is_visible);
