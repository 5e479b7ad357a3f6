/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-custom-puzzle.h"
#include "model/make/pw-mirror.h"

#include <glib-object.h>

#define PW_TYPE_TOOL (pw_tool_get_type ())

typedef enum
{
  PW_TOOL_HOLES,
  PW_TOOL_PEGS,
  PW_TOOL_GOAL,
  PW_TOOL_UNPLAY, /* it makes no strokes */
} PwTool;

GType pw_tool_get_type (void);

/* A stroke turns its first cell over, and makes every cell that it crosses like that one. */
typedef struct
{
  PwTool tool;
  PwPeg peg;
  PwMirror mirror; /* as it began, though the shape may change */
  gboolean erases;
} PwToolStroke;

/* @colour is for a Peg Hop board. */
PwToolStroke pw_tool_stroke_new (const PwCustomPuzzle *draft,
                                 PwCell first,
                                 PwTool tool,
                                 PwPeg colour,
                                 PwMirror mirror);

/* Paints @cell and its images, in a @draft that holds its board. It fails as pw_draft_set_holes()
 * does. */
gboolean
pw_tool_stroke_paint (const PwToolStroke *self, PwCustomPuzzle *draft, PwCell cell, GError **error);
