/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A window's dialogs and toasts. It knows nothing of what they show. */
#define PW_TYPE_PRESENTER (pw_presenter_get_type ())
G_DECLARE_FINAL_TYPE (PwPresenter, pw_presenter, PW, PRESENTER, GObject)

/* How to make a dialog, so that it can be made again in another language. */
typedef struct
{
  const char *title; /* marked for translation */
  int width;
  int height; /* or -1 to fit */
  GtkWidget *(*build) (gpointer data);
} PwDialogSpec;

/* @toasts is the content of @window, which owns the presenter. */
PwPresenter *pw_presenter_new (GtkWindow *window, AdwToastOverlay *toasts);

/* That of the window or the dialog which holds @widget. */
PwPresenter *pw_presenter_for (gpointer widget);

/* NULL once it has gone. */
GtkWindow *pw_presenter_get_window (PwPresenter *self);

/* There is one dialog at a time. @spec must be static, and @data must outlive the window. */
void pw_presenter_show_dialog (PwPresenter *self, const PwDialogSpec *spec, gpointer data);

/* Returns FALSE if there was none. */
gboolean pw_presenter_close_dialog (PwPresenter *self);

/* Makes the last dialog afresh. */
void pw_presenter_reopen_dialog (PwPresenter *self);

/* Shows a toast, in the dialog if one is open. */
void pw_presenter_tell (PwPresenter *self, const char *text);

/* The same for a toast from pw_toast_new(), which it takes over. */
void pw_presenter_show_toast (PwPresenter *self, AdwToast *toast);

/* Takes away the last such toast, unless it has a button. The next toast does so too. */
void pw_presenter_withdraw_notice (PwPresenter *self);

/* Puts @text on the clipboard, and says so in a brief toast. */
void pw_presenter_copy (PwPresenter *self, const char *text, const char *confirmation);

/* A toast whose button activates @action. It covers the line under the board, so it is withdrawn as
 * soon as the player goes on. Withdrawing returns FALSE if there was none. */
void
pw_presenter_offer (PwPresenter *self, const char *text, const char *label, const char *action);
gboolean pw_presenter_withdraw_offer (PwPresenter *self);
