/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-presenter.h"

/* Returns the folder of the help pages in the present language. */
typedef char *(*PwHelpLocator) (void);

/* Adds win.help, which shows the built-in reader.
 */
void pw_help_attach (GtkWindow *window, PwHelpLocator locate);
