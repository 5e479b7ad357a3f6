/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-result-card.h"

#include "config.h"
#include "ui/pw-awards.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwResultCard
{
  GtkBox parent_instance;

  GtkLabel *headline;
  PwAwards *awards;
  GtkLabel *detail;
  GtkLabel *race;
  GtkWidget *today_button;
  GtkWidget *share_button;
  GtkWidget *reply_button;

  int stars;
  gboolean is_crowned;
};

G_DEFINE_FINAL_TYPE (PwResultCard, pw_result_card, GTK_TYPE_BOX)

static char *
word_headline (const PwOutcome *outcome)
{
  int left = outcome->result.score.left;

  switch (outcome->ending)
    {
    case PW_ENDING_PERFECT:
      return g_strdup (_ ("Perfect Finish!"));
    case PW_ENDING_WIN:
      return g_strdup (left == 0 ? _ ("Cleared!") : _ ("You Win!"));
    case PW_ENDING_BEST_POSSIBLE:
      return g_strdup_printf (
          ngettext ("%d Peg: the Best Possible!", "%d Pegs: the Best Possible!", left), left);
    default:
      return g_strdup_printf (ngettext ("%d Peg Left", "%d Pegs Left", left), left);
    }
}

static char *
word_detail (const PwOutcome *outcome, int par)
{
  const PwResult *best = outcome->best;
  const PwScore *score = &outcome->result.score;
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, ngettext ("%d move", "%d moves", score->moves), score->moves);
  if (outcome->is_off_target)
    pw_phrases_add (&phrases, "%s", _ ("target missed"));
  else if (par > 0 && outcome->ending != PW_ENDING_PEGS_LEFT)
    pw_phrases_add (&phrases, _ ("par %d"), par);
  if (outcome->result.assisted)
    pw_phrases_add (&phrases, "%s", _ ("assisted"));

  if (outcome->is_new_best)
    pw_phrases_add (&phrases, "%s", _ ("new personal best"));
  else if (best != NULL && pw_puzzle_rank (&best->puzzle, &best->score, score) == 0)
    pw_phrases_add (&phrases, "%s", _ ("your personal best"));
  else if (best != NULL)
    {
      g_autofree char *text = pw_wording_score (&best->score);

      /* Translators: %s is a score, such as “3 pegs left, 24 moves”. */
      pw_phrases_add (&phrases,
                      best->assisted ? _ ("your best, assisted: %s") : _ ("your best: %s"), text);
    }
  return pw_phrases_finish (&phrases);
}

static char *
word_race (const PwResult *result, const PwRival *rival)
{
  const PwScore *own = &result->score;
  PwScore other = pw_puzzle_score (&result->puzzle, &rival->run);
  gboolean has_won = pw_puzzle_rank (&result->puzzle, own, &other) < 0;

  if (own->left != other.left)
    return g_strdup_printf (has_won ? _ ("You won the race with fewer pegs left: %d against %d.")
                                    : _ ("The ghost won with fewer pegs left: %d against %d."),
                            MIN (own->left, other.left), MAX (own->left, other.left));
  if (own->moves != other.moves)
    return g_strdup_printf (has_won ? _ ("You won the race with fewer moves: %d against %d.")
                                    : _ ("The ghost won with fewer moves: %d against %d."),
                            MIN (own->moves, other.moves), MAX (own->moves, other.moves));
  return g_strdup (_ ("The race is a draw: as many pegs, as many moves."));
}

static void
pw_result_card_class_init (PwResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/play/pw-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PwResultCard, headline);
  gtk_widget_class_bind_template_child (widget_class, PwResultCard, awards);
  gtk_widget_class_bind_template_child (widget_class, PwResultCard, detail);
  gtk_widget_class_bind_template_child (widget_class, PwResultCard, race);
  gtk_widget_class_bind_template_child (widget_class, PwResultCard, today_button);
  gtk_widget_class_bind_template_child (widget_class, PwResultCard, share_button);
  gtk_widget_class_bind_template_child (widget_class, PwResultCard, reply_button);
}

static void
pw_result_card_init (PwResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pw_result_card_show (PwResultCard *self, PwPlay *play, gboolean offers_today)
{
  PwOutcome outcome = pw_outcome_of (play);
  const PwResult *result = &outcome.result;
  PwGhost *ghost = pw_play_get_ghost (play);

  self->stars =
      pw_position_is_hop (&result->run.start) ? pw_rules_stars (result->score.left) : PW_NO_STARS;
  self->is_crowned = outcome.is_crowned;
  pw_awards_set (self->awards, self->stars, self->is_crowned);

  pw_label_take_text (self->headline, word_headline (&outcome));
  pw_label_take_text (self->detail,
                      word_detail (&outcome, pw_coach_get_survey (pw_play_get_coach (play))->par));
  pw_label_take_text (self->race, ghost != NULL ? word_race (result, pw_ghost_get_rival (ghost))
                                                : g_strdup (""));

  gtk_widget_set_visible (GTK_WIDGET (self->race), ghost != NULL);
  gtk_widget_set_visible (self->reply_button, ghost != NULL);
  gtk_widget_set_visible (self->share_button, ghost == NULL);
  gtk_widget_set_visible (self->today_button, offers_today);
}

char *
pw_result_card_describe (PwResultCard *self)
{
  g_autofree char *awards = pw_awards_describe (self->stars, self->is_crowned);
  const char *parts[] = { gtk_label_get_text (self->headline), awards,
                          gtk_label_get_text (self->detail), gtk_label_get_text (self->race) };
  PwPhrases phrases = pw_phrases_new (" · ");

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (*parts[i] != '\0')
      pw_phrases_add (&phrases, "%s", parts[i]);
  return pw_phrases_finish (&phrases);
}
