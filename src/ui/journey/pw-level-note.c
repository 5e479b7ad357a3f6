/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-level-note.h"

#include "ui/journey/pw-journey-wording.h"
#include "ui/play/pw-plan-wording.h"
#include "ui/play/pw-reason-wording.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

/* The tip lasts until an outlined package is cleared, and then the plan speaks for itself. */
static char *
word_task (PwPlay *play, const PwGuidance *guidance, gboolean names_holes)
{
  const PwLevel *level = pw_play_get_level (play);
  gboolean gives_tip = level->tip != NULL && guidance->n_cleared == 0;

  if (guidance->is_astray)
    return g_strdup (_ ("That is not the planned way. Undo to return to it, or find your own."));
  if (guidance->n_packages > 0 && guidance->n_cleared == guidance->n_packages)
    return g_strdup (_ ("Well cleared. Now finish the level."));
  if (guidance->is_outlined && !gives_tip)
    return pw_plan_wording_task (&guidance->step, pw_game_get_board (pw_play_get_game (play)),
                                 names_holes);
  if (guidance->n_packages > 0 && guidance->step.kind == PW_PACKAGE_NONE && !gives_tip)
    return g_strdup (_ ("A single jump comes before the next package."));
  if (guidance->n_packages > 0 && !gives_tip)
    return g_strdup (_ ("Find the package that is named, and clear it."));
  return g_strdup (
      pw_journey_wording_text (level->tip != NULL ? level->tip : level->chapter->summary));
}

static char *
word_demand (PwPlay *play)
{
  const PwLevel *level = pw_play_get_level (play);
  gboolean is_missed =
      pw_level_is_demand_missed (level, pw_game_get_state (pw_play_get_game (play)));

  if (level->demand == PW_DEMAND_UNASSISTED)
    return g_strdup (is_missed ? _ ("This game had help. Restart to pass.")
                               : _ ("To pass, win without hints."));
  if (level->demand == PW_DEMAND_PAR && is_missed)
    return g_strdup (_ ("Over par. Undo or restart to pass."));
  if (level->demand == PW_DEMAND_PAR)
    return g_strdup_printf (
        ngettext ("To pass, win in %d move.", "To pass, win in %d moves.", level->par), level->par);
  return NULL;
}

/* Packages are not about saving moves, and Peg Hop has its par over the board. */
static gboolean
tells_par (PwPlay *play, const PwGuidance *guidance)
{
  const PwLevel *level = pw_play_get_level (play);

  return pw_level_get_told_par (level) > 0 && level->demand != PW_DEMAND_PAR
         && guidance->n_packages == 0
         && !pw_position_is_hop (pw_game_get_position (pw_play_get_game (play)));
}

static PwLevelNote
note_loss (PwCoach *coach, gboolean names_holes)
{
  const PwReason *loss = pw_coach_get_loss (coach);
  PwPuzzle question = pw_coach_get_question (coach);
  PwLevelNote self = {
    .title = g_strdup (pw_coach_has_lost_par (coach) ? _ ("Par is out of reach now")
                                                     : _ ("No way to win from here")),
    .text = pw_reason_wording_sentence (loss, &question, names_holes),
    .is_lost = TRUE,
    .suggests_undo = TRUE,
  };

  if (self.text == NULL)
    self.text = g_strdup (_ ("No harm done: undo, and try another jump."));
  return self;
}

static PwLevelNote
note_task (PwPlay *play, const PwGuidance *guidance, gboolean names_holes)
{
  PwLevelNote self = {
    .title = pw_journey_wording_level (pw_play_get_level (play)),
    .text = word_task (play, guidance, names_holes),
    .demand = word_demand (play),
    .suggests_undo = guidance->is_astray,
  };

  if (guidance->n_packages > 1 && guidance->step.kind != PW_PACKAGE_NONE)
    self.package = pw_plan_wording_name (&guidance->step);
  if (tells_par (play, guidance))
    self.par = g_strdup_printf (_ ("par %d"), pw_play_get_level (play)->par);
  if (guidance->n_packages > 1 && guidance->n_cleared < guidance->n_packages)
    self.progress =
        g_strdup_printf (_ ("Package %d of %d"), guidance->n_cleared + 1, guidance->n_packages);
  return self;
}

PwLevelNote
pw_level_note_new (PwPlay *play, const PwGuidance *guidance, gboolean names_holes)
{
  PwCoach *coach = pw_play_get_coach (play);

  return pw_coach_get_loss (coach) != NULL && !pw_game_is_over (pw_play_get_game (play))
             ? note_loss (coach, names_holes)
             : note_task (play, guidance, names_holes);
}

void
pw_level_note_clear (PwLevelNote *self)
{
  g_free (self->title);
  g_free (self->text);
  g_free (self->par);
  g_free (self->progress);
  g_free (self->demand);
}

char *
pw_level_note_speak (PwPlay *play, const PwGuidance *guidance)
{
  const PwBoard *board = pw_game_get_board (pw_play_get_game (play));
  g_auto (PwLevelNote) note = pw_level_note_new (play, guidance, TRUE);
  g_autofree char *task =
      guidance->is_outlined ? pw_plan_wording_task (&guidance->step, board, TRUE) : NULL;
  const char *parts[] = { note.title,
                          note.progress,
                          note.package,
                          note.text,
                          g_strcmp0 (task, note.text) != 0 ? task : NULL,
                          note.demand,
                          note.par };
  PwPhrases lines = pw_phrases_new ("\n");

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      pw_phrases_add (&lines, "%s", parts[i]);
  return pw_phrases_finish (&lines);
}

char *
pw_level_note_speak_marks (PwPlay *play, const PwGuidance *guidance)
{
  const PwGameState *state = pw_game_get_state (pw_play_get_game (play));
  const PwBoard *board = state->run.start.board;
  g_autofree char *ringed = pw_wording_holes (board, guidance->ringed);
  PwPhrases lines = pw_phrases_new ("\n");

  if (guidance->ringed != 0 && state->n_played == 0)
    /* Translators: %s is a list of holes, such as “b3, c3, d3”. */
    pw_phrases_add (&lines, _ ("Ringed: %s."), ringed);
  if (guidance->has_arrow)
    pw_phrases_add (&lines, _ ("The arrow goes from %s to %s."),
                    pw_wording_hole (board, guidance->arrow.from),
                    pw_wording_hole (board, guidance->arrow.to));
  return pw_phrases_finish (&lines);
}

void
pw_level_note_mark (PwPlay *play, const PwGuidance *guidance, PwMarks *marks)
{
  PwGame *game = pw_play_get_game (play);
  PwCoach *coach = pw_play_get_coach (play);
  PwGuide guide = pw_play_get_level (play)->guide;

  if (guide == PW_GUIDE_COLOURS || guide == PW_GUIDE_RESOURCE)
    marks->overlay = guide == PW_GUIDE_COLOURS ? PW_OVERLAY_COLOURS : PW_OVERLAY_RESOURCE;

  /* A hint or a loss has the board to itself. */
  if (pw_game_is_over (game) || pw_coach_wants_hint (coach) || pw_coach_get_loss (coach) != NULL)
    return;

  marks->ringed = guidance->ringed;
  marks->hint = pw_arrow_of (guidance->has_arrow ? &guidance->arrow : NULL);
  if (guidance->is_outlined)
    pw_plan_wording_mark (&guidance->step, pw_game_get_position (game), marks);
}
