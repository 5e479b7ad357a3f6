/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-run-removal.h"

#include "model/pw-signals.h"
#include "ui/pw-presenter.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 10
#define REMOVED_KEY "removed-runs"

static void
put_back (PwRunStore *store, GObject *toast)
{
  pw_run_store_change (store, PW_CHANGE_ADD, g_object_get_data (toast, REMOVED_KEY));
}

void
pw_run_removal_begin (PwPage *page, GPtrArray *runs, const char *text)
{
  PwRunStore *store = pw_profile_get_run_store (pw_page_get_profile (page));
  PwPresenter *presenter = pw_presenter_for (page);
  AdwToast *toast = pw_toast_new (text, UNDO_SECONDS);

  adw_toast_set_button_label (toast, _ ("Undo"));
  g_object_set_data_full (G_OBJECT (toast), REMOVED_KEY, g_ptr_array_ref (runs),
                          (GDestroyNotify) g_ptr_array_unref);
  pw_signal_watch (toast, "button-clicked", put_back, store);

  pw_run_store_change (store, PW_CHANGE_REMOVE, runs);
  pw_navigation_pop (pw_app_model_get_navigation (pw_page_get_model (page)));
  pw_presenter_show_toast (presenter, toast);
}
