/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"

#include <gtk/gtk.h>

/* Shows a PwEditor. */
#define PW_TYPE_EDITOR_VIEW (pw_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (PwEditorView, pw_editor_view, PW, EDITOR_VIEW, GtkBox)

GtkWidget *pw_editor_view_new (PwAppModel *model, gpointer editor);
const char *pw_editor_view_get_title (gpointer editor);
