/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-run-store.h"
#include "ui/pw-presenter.h"

/* Takes @runs out of @store, with a toast that says @text and offers them back. */
void
pw_run_removal_begin (PwPresenter *presenter, PwRunStore *store, GPtrArray *runs, const char *text);
