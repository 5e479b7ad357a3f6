/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/companion/pw-study-tile.h"

#include "model/companion/pw-companion.h"
#include "ui/companion/pw-drill-wording.h"
#include "ui/companion/pw-solution-wording.h"
#include "ui/pw-presenter.h"

#include <glib/gi18n.h>

static PwStudies *
get_studies (PwPage *page)
{
  return pw_profile_get_studies (pw_page_get_profile (page));
}

void
pw_study_tile_describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwStudy *study = pw_studies_find (get_studies (page), id);
  PwPhrases detail;
  int n_pegs;

  if (study == NULL)
    return;

  n_pegs = pw_position_count (&study->puzzle.start);
  detail = pw_phrases_new (" · ");
  pw_phrases_add (&detail, ngettext ("%d peg", "%d pegs", n_pegs), n_pegs);
  pw_solution_wording_add_length (&detail, &study->puzzle, &study->line);

  tile->title = pw_wording_puzzle (&study->puzzle);
  tile->detail = pw_phrases_finish (&detail);
  tile->progress = pw_drill_wording_progress (study);
  tile->fraction = pw_study_get_fraction (study);
  tile->position = study->puzzle.start;
  tile->goal = pw_game_state_new_for_line (&study->puzzle, &study->line).goal.holes;
  tile->is_passed = study->is_learnt;
}

void
pw_study_tile_learn (PwPage *page, gpointer id)
{
  const PwStudy *study = pw_studies_find (get_studies (page), id);

  pw_companion_learn (pw_page_get_model (page), &study->puzzle, &study->line);
}

void
pw_study_tile_follow (PwPage *page, gpointer id)
{
  const PwStudy *study = pw_studies_find (get_studies (page), id);

  pw_companion_follow (pw_page_get_model (page), &study->puzzle, &study->line);
}

void
pw_study_tile_remove (PwPage *page, gpointer id)
{
  const PwStudy *study = pw_studies_find (get_studies (page), id);
  g_autofree char *name = pw_wording_puzzle (&study->puzzle);
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *text = g_strdup_printf (_ ("“%s” removed"), name);

  pw_presenter_offer_undo (pw_presenter_for (page), text, G_CALLBACK (pw_studies_put),
                           get_studies (page), pw_study_copy (study),
                           (GDestroyNotify) pw_study_free);
  pw_studies_remove (get_studies (page), id);
}
