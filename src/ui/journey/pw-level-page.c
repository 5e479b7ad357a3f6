/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-level-page.h"

#include "model/pw-signals.h"
#include "ui/journey/pw-journey-wording.h"
#include "ui/journey/pw-level-card.h"
#include "ui/play/pw-play-wording.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwLevelPage
{
  PwGamePage parent_instance;

  PwPlay *play;
  const PwLevel *level; /* whose plan this is */
  PwPlan plan;
  PwGuidance guidance;

  PwLevelCard *card;
  GtkWidget *undo_button;

  /* What a screen reader was last told, so that it hears nothing twice. */
  char *spoken_note;
  char *spoken_marks;
  guint speech_source;
};

G_DEFINE_FINAL_TYPE (PwLevelPage, pw_level_page, PW_TYPE_GAME_PAGE)

static void
take_news (PwPhrases *news, char **spoken, char *text)
{
  if (*text != '\0' && g_strcmp0 (text, *spoken) != 0)
    pw_phrases_add (news, "%s", text);
  g_free (*spoken);
  *spoken = text;
}

/* Not at once: a page that has just opened gets the focus first, and a jump is told first. */
static void
speak (gpointer data)
{
  PwLevelPage *self = data;
  g_autofree char *text = NULL;
  PwPhrases news;

  self->speech_source = 0;
  if (!gtk_widget_get_mapped (data) || pw_play_get_level (self->play) != self->level
      || pw_game_is_over (pw_play_get_game (self->play))
      || pw_coach_wants_hint (pw_play_get_coach (self->play)))
    return;

  news = pw_phrases_new ("\n");
  take_news (&news, &self->spoken_note, pw_level_note_speak (self->play, &self->guidance));
  take_news (&news, &self->spoken_marks, pw_level_note_speak_marks (self->play, &self->guidance));
  text = pw_phrases_finish (&news);
  if (*text != '\0')
    pw_board_view_announce (pw_board_page_get_board (self), text);
}

static void
forget_speech (PwLevelPage *self)
{
  g_clear_pointer (&self->spoken_note, g_free);
  g_clear_pointer (&self->spoken_marks, g_free);
}

static void
show_card (PwLevelPage *self)
{
  gboolean names_holes = pw_board_page_shows_names (self);
  PwCoach *coach = pw_play_get_coach (self->play);
  g_auto (PwLevelNote) note = pw_level_note_new (self->play, &self->guidance, names_holes);
  gboolean has_ended = pw_game_page_get_ending (self) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->card), !has_ended);
  pw_widget_set_css_class (self->undo_button, "suggested-action", note.suggests_undo && !has_ended);
  if (pw_game_page_has_answer (self))
    {
      g_autofree char *answer = pw_game_page_word_prompt (self, names_holes);

      pw_level_card_show_answer (self->card, answer, note.demand,
                                 pw_coach_get_rewind (coach) >= 0 ? pw_play_wording_rewind (coach)
                                                                  : NULL);
    }
  else
    pw_level_card_show (self->card, &note, &self->guidance);
}

static void
pw_level_page_refresh (PwPage *page)
{
  PwLevelPage *self = PW_LEVEL_PAGE (page);
  const PwLevel *level = pw_play_get_level (self->play);
  PwRun played = pw_game_state_played (pw_game_get_state (pw_play_get_game (self->play)));
  PwMarks marks = pw_game_page_find_marks (self);

  /* Another kind of game has come, and its page is about to take the place of this one. */
  if (level == NULL)
    return;

  PW_PAGE_CLASS (pw_level_page_parent_class)->refresh (page);
  if (level != self->level)
    self->plan = pw_guidance_plan (level);
  self->level = level;
  self->guidance = pw_guidance_find (level, &self->plan, &played);

  g_object_set (self, "title", pw_journey_wording_text (level->chapter->title), NULL);
  pw_page_take_text (
      self, "subtitle",
      /* Translators: which level of its chapter this is. */
      g_strdup_printf (_ ("%d of %d"), pw_level_get_number (level), level->chapter->n_levels));
  pw_page_take_text (self, "status",
                     pw_play_wording_status (self->play, pw_board_page_shows_names (self)));
  pw_level_note_mark (self->play, &self->guidance, &marks);
  pw_game_page_set_marks (self, marks);
  show_card (self);
  if (self->speech_source == 0)
    self->speech_source = g_idle_add_once (speak, self);
}

/* So that Enter goes on to the next level. */
static void
focus_ending (PwLevelPage *self, GtkWidget *ending)
{
  g_signal_handlers_disconnect_by_func (ending, focus_ending, self);
  if (gtk_widget_get_focus_child (GTK_WIDGET (pw_board_page_get_board (self))) != NULL)
    gtk_widget_child_focus (ending, GTK_DIR_TAB_FORWARD);
}

/* A card that slides in cannot take the focus before its first frame. */
static void
on_concluded (PwLevelPage *self)
{
  GtkWidget *ending = pw_game_page_get_ending (self);

  if (ending != NULL && gtk_widget_get_mapped (ending))
    focus_ending (self, ending);
  else if (ending != NULL)
    pw_signal_watch (ending, "map", focus_ending, self);
}

static void
pw_level_page_build (PwPage *page)
{
  PwLevelPage *self = PW_LEVEL_PAGE (page);

  PW_PAGE_CLASS (pw_level_page_parent_class)->build (page);
  self->play = pw_page_get_activity (self);
  self->card = pw_board_page_add_note (self, pw_level_card_new ());
  self->undo_button = pw_button_new (N_ ("Undo"), "win.undo");
  pw_game_page_add_controls (self, self->undo_button, N_ ("Restart"));

  pw_signal_watch (pw_board_page_get_board (self), "concluded", on_concluded, self);
  pw_signal_watch (self->play, "opened", forget_speech, self);
  g_signal_connect (self, "unmap", G_CALLBACK (forget_speech), NULL);
}

static void
pw_level_page_dispose (GObject *object)
{
  g_clear_handle_id (&PW_LEVEL_PAGE (object)->speech_source, g_source_remove);
  forget_speech (PW_LEVEL_PAGE (object));

  G_OBJECT_CLASS (pw_level_page_parent_class)->dispose (object);
}

static void
pw_level_page_class_init (PwLevelPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pw_level_page_dispose;
  PW_PAGE_CLASS (klass)->build = pw_level_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_level_page_refresh;
}

static void
pw_level_page_init (PwLevelPage *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "level");
}
