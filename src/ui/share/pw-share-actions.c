/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-share-actions.h"

#include "core/read/pw-writer.h"
#include "model/pw-importer.h"
#include "model/pw-signals.h"
#include "ui/friends/pw-nickname.h"
#include "ui/share/pw-share-wording.h"
#include "ui/share/pw-text-intake.h"

#include <glib/gi18n.h>

static const PwGameState *
get_state (PwAppModel *model)
{
  return pw_game_get_state (pw_play_get_game (pw_app_model_get_play (model)));
}

/* NULL unless one is in view. */
static PwReview *
get_review (PwAppModel *model)
{
  GObject *current = pw_navigation_get_current (pw_app_model_get_navigation (model));

  return PW_IS_REVIEW (current) ? PW_REVIEW (current) : NULL;
}

static gboolean
shows_own_game (PwAppModel *model)
{
  if (get_review (model) != NULL)
    return pw_review_get_kind (get_review (model)) == PW_REVIEW_OWN_GAME;
  return PW_IS_PLAY (pw_navigation_get_current (pw_app_model_get_navigation (model)));
}

static gboolean
shows_jumps (PwAppModel *model)
{
  return shows_own_game (model) || get_review (model) != NULL;
}

static const char *
word_copied (PwPlay *play)
{
  if (pw_play_get_days_best (play) != NULL)
    return _ ("Best run of the day copied. Paste it wherever you talk.");
  return pw_game_get_state (pw_play_get_game (play))->n_played > 0
             ? _ ("Run copied. Paste it wherever you talk.")
             : _ ("Puzzle copied. Paste it wherever you talk.");
}

static void
copy_run (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  PwProfile *profile = pw_app_model_get_profile (model);
  PwPlay *play = pw_app_model_get_play (model);
  PwResult result = pw_play_get_result_to_share (play);
  g_autofree char *message = pw_share_wording_message (play);
  g_autofree char *nickname = pw_profile_get_nickname (profile);
  g_autoptr (PwNamedRun) sent =
      pw_named_run_new (&(PwSharedRun){ result.puzzle, result.run, result.assisted }, nickname);

  if (pw_named_run_has_jumps (sent))
    pw_run_store_change_one (pw_profile_get_run_store (profile), PW_CHANGE_NOTE_SENT, sent);
  if (pw_named_run_has_jumps (sent) && *nickname == '\0')
    /* Translators: leads to setting a nickname for the messages that are shared. Keep it short. */
    pw_presenter_copy_and_offer (presenter, message, word_copied (play), _ ("Add Name"),
                                 "win.sign-run");
  else
    pw_presenter_copy (presenter, message, word_copied (play));
}

static void
sign_run (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  static const PwDialogSpec spec = { pw_nickname_dialog_new, .follows_language = TRUE };

  pw_presenter_show_dialog (presenter, &spec, model);
}

static const PwGameState *
get_state_in_view (PwAppModel *model)
{
  PwReview *review = get_review (model);

  return review != NULL ? pw_game_get_state (pw_review_get_game (review)) : get_state (model);
}

/* A review has its whole game copied, wherever it stands. */
static void
copy_jumps (PwAppModel *model,
            PwPresenter *presenter,
            char *(*write) (const PwPuzzle *puzzle, const PwRun *run))
{
  const PwGameState *state = get_state_in_view (model);
  PwRun run = get_review (model) != NULL ? state->run : pw_game_state_played (state);
  g_autofree char *text = write (&state->puzzle, &run);

  pw_presenter_copy (presenter, text, _ ("Jumps copied"));
}

static void
copy_letters (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  copy_jumps (model, presenter, pw_write_letters);
}

static void
copy_numbers (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  copy_jumps (model, presenter, pw_write_numbers);
}

static void
copy_diagram (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  const PwGameState *state = get_state_in_view (model);
  PwPuzzle puzzle = { pw_game_state_position (state), pw_puzzle_strip (&state->puzzle).goal };
  g_autofree char *text = pw_write_named_diagram (&puzzle);

  pw_presenter_copy (presenter, text, _ ("Diagram copied"));
}

static void
show_readings (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_navigation_push (pw_app_model_get_navigation (model), pw_app_model_get_reading_choice (model));
}

static gboolean
has_other_readings (PwAppModel *model)
{
  return pw_importer_get_reading_in_view (model) != NULL
         && pw_reading_choice_get_readings (pw_app_model_get_reading_choice (model))->all->len > 1;
}

static void
paste_runs (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_text_intake_paste (model, presenter);
}

static void
open_text (PwAppModel *model, PwPresenter *presenter, GVariant *text)
{
  pw_text_intake_open (model, presenter, g_variant_get_string (text, NULL));
}

static void
open_leaderboards (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_importer_open_runs (model);
}

static void
open_friends (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_importer_open_friends (model);
}

static void
race_best (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_app_model_race_best (model);
}

static gboolean
can_race_best (PwAppModel *model)
{
  PwResults *results = pw_profile_get_results (pw_app_model_get_profile (model));

  return shows_own_game (model)
         && pw_results_get_best (results, &get_state (model)->puzzle) != NULL;
}

static void
resume_race (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  pw_navigation_show (pw_app_model_get_navigation (model), PW_PLACE_GUEST);
}

static void
on_overflowed (PwPresenter *presenter, int count)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("Pegwise keeps up to %d runs, so %d old run was removed.",
                "Pegwise keeps up to %d runs, so %d old runs were removed.", count),
      PW_MAX_KEPT_RUNS, count);

  /* Not as a notice, which the paste's faults would replace. */
  pw_presenter_warn (presenter, text);
}

void
pw_share_actions_attach (PwAppModel *model, PwPresenter *presenter)
{
  static const PwAction actions[] = {
    { "copy-diagram", copy_diagram, shows_jumps },
    { "copy-notation", copy_letters, shows_jumps },
    { "copy-numbers", copy_numbers, shows_jumps },
    { "copy-run", copy_run, shows_own_game },
    { "friends", open_friends },
    { "leaderboards", open_leaderboards },
    { "open-text", open_text, NULL, "s" },
    { "paste-runs", paste_runs },
    { "race-best", race_best, can_race_best },
    { "readings", show_readings, has_other_readings },
    { "resume-race", resume_race, pw_app_model_has_left_guest },
    { "sign-run", sign_run, shows_own_game },
    { NULL },
  };

  pw_actions_add (actions, model, presenter);
  pw_text_intake_accept_drops (model, presenter);
  pw_signal_watch (pw_profile_get_run_store (pw_app_model_get_profile (model)), "overflowed",
                   on_overflowed, presenter);
}
