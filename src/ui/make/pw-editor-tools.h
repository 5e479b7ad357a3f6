/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-editor.h"

#include <adwaita.h>

/* The editor's tools with what goes with each, or the colours for a Peg Hop board. They work by the
 * actions "model.PROPERTY" of the editor, and "editor.start-from-goal". */
#define PW_TYPE_EDITOR_TOOLS (pw_editor_tools_get_type ())
G_DECLARE_FINAL_TYPE (PwEditorTools, pw_editor_tools, PW, EDITOR_TOOLS, GtkBox)

void pw_editor_tools_show (PwEditorTools *self, PwEditor *editor);
