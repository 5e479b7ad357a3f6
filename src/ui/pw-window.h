/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-navigation.h"

#include <adwaita.h>

#define PW_TYPE_WINDOW (pw_window_get_type ())
G_DECLARE_FINAL_TYPE (PwWindow, pw_window, PW, WINDOW, AdwApplicationWindow)

/* How to make a dialog, so that it can be made again in another language. */
typedef struct
{
  const char *title; /* marked for translation */
  int width;
  int height; /* or -1 to fit */
  GtkWidget *(*build) (PwWindow *window);
} PwDialogSpec;

PwWindow *pw_window_new (GtkApplication *application, PwProfile *profile);

PwProfile *pw_window_get_profile (PwWindow *self);
PwNavigation *pw_window_get_navigation (PwWindow *self);
PwRunStore *pw_window_get_run_store (PwWindow *self);

/* What is in view: a table, a review, a lesson or the like. */
GObject *pw_window_get_current (PwWindow *self);

/* The table in view or, under a review or a lesson, the nearest one. */
PwPlay *pw_window_get_table (PwWindow *self);

/* For the "win." action called @name, which must exist. @state may be floating. */
void pw_window_enable_action (PwWindow *self, const char *name, gboolean is_enabled);
void pw_window_set_action_state (PwWindow *self, const char *name, GVariant *state);

/* Makes all widgets afresh, in the present language. The models are untouched. */
void pw_window_retranslate (PwWindow *self);

/* Puts @setup on a table and shows it. A toast offers the game that was there back. */
void pw_window_set_up (PwWindow *self, PwTableKind kind, const PwSavedGame *saved);

/* The last begun game that was taken off a table, or NULL. Setting it up puts it back. */
const PwSavedGame *pw_window_get_replaced (PwWindow *self, PwTableKind kind);

/* Takes that toast away, for it covers the line under the board. The menu still has its offer. */
void pw_window_withdraw_restore (PwWindow *self);

/* Opens a review, a lesson or the like on top of what is in view. */
void pw_window_open_activity (PwWindow *self, gpointer activity);

/* There is one dialog at a time. @spec must be static. */
void pw_window_show_dialog (PwWindow *self, const PwDialogSpec *spec);

/* Returns FALSE if there was none. */
gboolean pw_window_close_dialog (PwWindow *self);

/* Shows a toast, in the dialog if one is open. */
void pw_window_tell (PwWindow *self, const char *text);

/* The same for a toast from pw_toast_new(), which it takes over. */
void pw_window_show_toast (PwWindow *self, AdwToast *toast);

/* Takes away the last such toast, unless it has a button. The next toast does so too. */
void pw_window_withdraw_notice (PwWindow *self);
