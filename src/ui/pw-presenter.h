/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* A window's dialogs and toasts. It knows nothing of what they show. */
#define PW_TYPE_PRESENTER (pw_presenter_get_type ())
G_DECLARE_FINAL_TYPE (PwPresenter, pw_presenter, PW, PRESENTER, GObject)

typedef struct
{
  GtkWidget *(*build) (gpointer data); /* returns a dialog of compat/pw-dialogs.h */
  gboolean follows_language;           /* or else it is built again after a switch */
} PwDialogSpec;

/* @window owns the presenter. */
PwPresenter *pw_presenter_new (GtkWindow *window);

/* That of the window or the dialog which holds @widget. */
PwPresenter *pw_presenter_for (gpointer widget);

/* NULL once it has gone. */
GtkWindow *pw_presenter_get_window (PwPresenter *self);

/* There is one dialog at a time. @spec must be static, and @data must outlive the window. */
void pw_presenter_show_dialog (PwPresenter *self, const PwDialogSpec *spec, gpointer data);

/* Returns FALSE if there was none. */
gboolean pw_presenter_close_dialog (PwPresenter *self);

/* Each page has a place for toasts where they cover no words. */
void pw_presenter_set_toast_overlay (PwPresenter *self, AdwToastOverlay *overlay);

/* A toast whose text wraps instead of being cut off. */
AdwToast *pw_toast_new (const char *text, guint seconds);

/* These toasts stay for their time, and follow the player from page to page. The second has an Undo
 * button, which calls @undo with @target and @data; it takes over @data. */
void pw_presenter_warn (PwPresenter *self, const char *text);
void pw_presenter_offer_undo (PwPresenter *self,
                              const char *text,
                              GCallback undo,
                              gpointer target,
                              gpointer data,
                              GDestroyNotify free_data);

/* A notice is a toast that makes way for the next one, and goes when the player moves on. */
void pw_presenter_show_notice (PwPresenter *self, AdwToast *toast);
void pw_presenter_tell (PwPresenter *self, const char *text);
void pw_presenter_withdraw_notice (PwPresenter *self);

/* Puts @text on the clipboard, and says so in a brief notice. */
void pw_presenter_copy (PwPresenter *self, const char *text, const char *confirmation);

/* The same, with a button that activates @action. */
void pw_presenter_copy_and_offer (PwPresenter *self,
                                  const char *text,
                                  const char *confirmation,
                                  const char *button,
                                  const char *action);
