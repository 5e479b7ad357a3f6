/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-named-run.h"
#include "ui/pw-window.h"

/* The window's actions for sharing, pasting and racing. */
void pw_share_actions_attach (PwWindow *window);

/* Puts @text on the clipboard, and says so in a brief toast. */
void pw_share_actions_copy (PwWindow *window, const char *text, const char *confirmation);

/* Takes @entries out of the library, with a toast that says @text and offers them back. */
void pw_share_actions_remove (PwWindow *window, GPtrArray *runs, const char *text);
