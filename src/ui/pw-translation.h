/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Keeps texts in the present language, so that a switch rebuilds no widget. */

/* Sets @property of @object to the translation of @message, now and after every switch. The
 * property may be PW_ACCESSIBLE_LABEL. @message must be static. */
#define PW_ACCESSIBLE_LABEL NULL
void pw_translation_bind (gpointer object, const char *property, const char *message);

/* Calls @handler with @self after every switch, for as long as @self lives. */
void pw_translation_watch (GCallback handler, gpointer self);

/* To be called once gettext has the new language. */
void pw_translation_update (void);
