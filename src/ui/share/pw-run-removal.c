/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-run-removal.h"

#include "ui/pw-presenter.h"

static void
put_back (PwRunStore *store, GPtrArray *runs)
{
  pw_run_store_change (store, PW_CHANGE_ADD, runs);
}

void
pw_run_removal_begin (PwPage *page, GPtrArray *runs, const char *text)
{
  PwRunStore *store = pw_profile_get_run_store (pw_page_get_profile (page));
  PwPresenter *presenter = pw_presenter_for (page);

  g_ptr_array_ref (runs);
  pw_run_store_change (store, PW_CHANGE_REMOVE, runs);
  pw_navigation_pop (pw_app_model_get_navigation (pw_page_get_model (page)));
  pw_presenter_offer_undo (presenter, text, G_CALLBACK (put_back), store, runs,
                           (GDestroyNotify) g_ptr_array_unref);
}
