/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-layout.h"

#include <adwaita.h>

/* The header bar of every page: the language button, the main menu and, with @goes_back, the way
 * back. @window has the property "layout". */
AdwHeaderBar *pw_header_new (GtkWindow *window, gboolean goes_back);
