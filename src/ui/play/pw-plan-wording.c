/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-plan-wording.h"

#include "ui/pw-wording.h"

#include <glib/gi18n.h>

void
pw_plan_wording_mark (const PwPlanStep *step, const PwPosition *position, PwMarks *marks)
{
  if (step->kind == PW_PACKAGE_NONE)
    return;

  marks->block = step->block;
  marks->helper = pw_holes_of (step->helper);
  marks->gaps = step->gaps;
  marks->dimmed = position->pegs & step->bystanders;
}

const char *
pw_plan_wording_name (const PwPlanStep *step)
{
  static const char *const names[] = {
    [PW_PACKAGE_NONE] = N_ ("A single jump"),
    /* Translators: a package of three pegs in a row. */
    [PW_PACKAGE_THREE] = N_ ("A three"),
    /* Translators: a package of two rows of three pegs. */
    [PW_PACKAGE_SIX] = N_ ("A six"),
    /* Translators: a package of six pegs in the shape of the letter. */
    [PW_PACKAGE_L] = N_ ("An L"),
  };

  return _ (names[step->kind]);
}

char *
pw_plan_wording_task (const PwPlanStep *step, const PwBoard *board, gboolean names_holes)
{
  g_autofree char *block = NULL;

  g_return_val_if_fail (step->kind != PW_PACKAGE_NONE, NULL);

  if (!names_holes)
    return g_strdup (_ ("Clear the outlined pegs. The ringed peg helps, and ends where it began."));

  block = pw_wording_holes (board, step->block);
  /* Translators: a list of holes, such as “b3, c3, d3”, and then one hole. */
  return g_strdup_printf (_ ("Clear the pegs in %s. The peg in %s helps, and ends where it began."),
                          block, pw_wording_hole (board, step->helper));
}

char *
pw_plan_wording_rest (const PwPlanStep *step, const PwBoard *board, gboolean names_holes)
{
  g_autofree char *block = pw_wording_holes (board, step->block);

  if (!names_holes)
    return g_strdup (_ ("Go on until the outline is empty, and a peg is back in the large ring."));

  /* Translators: a list of holes, such as “b3, c3, d3”, and then one hole. */
  return g_strdup_printf (_ ("Go on until %s are empty, and a peg is back in %s."), block,
                          pw_wording_hole (board, step->helper));
}
