/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-app-model.h"

#include <adwaita.h>

/* Puts together the pages, the dialogs and the actions for a model. It holds no game, and only the
 * application needs it.
 *
 * Property: layout */
#define PW_TYPE_WINDOW (pw_window_get_type ())
G_DECLARE_FINAL_TYPE (PwWindow, pw_window, PW, WINDOW, AdwApplicationWindow)

PwWindow *pw_window_new (GtkApplication *application, PwAppModel *model);
