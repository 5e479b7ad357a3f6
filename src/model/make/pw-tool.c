/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-tool.h"

#include "model/make/pw-draft.h"

G_DEFINE_ENUM_TYPE (PwTool,
                    pw_tool,
                    G_DEFINE_ENUM_VALUE (PW_TOOL_HOLES, "holes"),
                    G_DEFINE_ENUM_VALUE (PW_TOOL_PEGS, "pegs"),
                    G_DEFINE_ENUM_VALUE (PW_TOOL_GOAL, "goal"),
                    G_DEFINE_ENUM_VALUE (PW_TOOL_UNPLAY, "unplay"))

PwToolStroke
pw_tool_stroke_new (const PwCustomPuzzle *draft,
                    PwCell first,
                    PwTool tool,
                    PwPeg colour,
                    PwMirror mirror)
{
  const PwPuzzle *puzzle = &draft->puzzle;
  PwHole hole = pw_draft_hole_at (draft, first);
  PwToolStroke self = { tool, pw_position_is_hop (&puzzle->start) ? colour : PW_PEG_PLAIN, mirror };

  if (hole == PW_NO_HOLE)
    self.erases = FALSE;
  else if (tool == PW_TOOL_PEGS)
    self.erases = pw_position_get (&puzzle->start, hole) == self.peg;
  else
    self.erases = tool == PW_TOOL_HOLES || pw_holes_has (puzzle->goal.holes, hole);
  return self;
}

gboolean
pw_tool_stroke_paint (const PwToolStroke *self, PwCustomPuzzle *draft, PwCell cell, GError **error)
{
  PwCell images[PW_MAX_IMAGES];
  int n_images = pw_mirror_reflect (&self->mirror, cell, images);
  PwHoles goal = draft->puzzle.goal.holes;
  PwHoles holes = 0;

  if (self->tool == PW_TOOL_HOLES)
    return pw_draft_set_holes (draft, images, n_images, !self->erases, error);

  for (int i = 0; i < n_images; i++)
    holes |= pw_holes_of (pw_draft_hole_at (draft, images[i]));
  if (self->tool == PW_TOOL_PEGS)
    pw_draft_set_pegs (draft, holes, self->erases ? PW_PEG_NONE : self->peg);
  else if (self->tool == PW_TOOL_GOAL)
    pw_draft_set_goal (draft, self->erases ? goal & ~holes : goal | holes);
  return TRUE;
}
