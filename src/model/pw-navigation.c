/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-navigation.h"

#include "model/coach/pw-review.h"
#include "model/companion/pw-drill.h"
#include "model/journey/pw-chapter-listing.h"
#include "model/pw-signals.h"

struct _PwNavigation
{
  GObject parent_instance;

  PwProfile *profile;
  PwPlay *classic;
  PwPlay *daily;
  PwPlay *guest;
  PwListing *listings[PW_N_LISTINGS];
  PwPlace page; /* Classic or Daily: the one last in view, on which the app reopens */
  gboolean is_at_puzzles;
  GPtrArray *activities;
};

G_DEFINE_FINAL_TYPE (PwNavigation, pw_navigation, G_TYPE_OBJECT)

const char *const pw_tab_names[PW_N_TABS] = { "classic", "daily", "puzzles" };

static guint changed_signal;
static guint game_changed_signal;
static guint moved_on_signal;

static void
emit_game_changed (PwNavigation *self)
{
  g_signal_emit (self, game_changed_signal, 0);
}

static void
emit_moved_on (PwNavigation *self)
{
  g_signal_emit (self, moved_on_signal, 0);
}

static void
emit_changed (PwNavigation *self)
{
  GSettings *settings = pw_profile_get_settings (self->profile);
  g_autofree char *old_page = g_settings_get_string (settings, "page");
  const char *page = self->page == PW_PLACE_DAILY ? "daily" : "classic";
  gboolean is_at_guest = pw_navigation_get_play (self) == self->guest;

  if (!g_str_equal (page, old_page))
    g_settings_set_string (settings, "page", page);
  if (is_at_guest != g_settings_get_boolean (settings, "at-guest-table"))
    g_settings_set_boolean (settings, "at-guest-table", is_at_guest);
  emit_moved_on (self);
  g_signal_emit (self, changed_signal, 0);
}

static PwPlay *
new_play (PwNavigation *self, PwPlace place, const PwSavedGame *fallback)
{
  PwPlay *play = pw_play_new (self->profile, place, fallback);

  pw_signal_watch (pw_play_get_game (play), "jumped", emit_moved_on, self);
  pw_signal_watch (pw_play_get_game (play), "undone", emit_moved_on, self);
  pw_signal_watch (pw_play_get_game (play), "changed", emit_game_changed, self);
  return play;
}

/* A code opens a board early. A game that ended then did not count, and must not seem to have. */
static void
restart_if_ended_early (PwNavigation *self)
{
  const PwSavedGame *saved = pw_play_get_saved (self->daily);
  int day = saved->game.puzzle.daily;

  if (pw_game_is_over (pw_play_get_game (self->daily)) && saved->ended_on < day
      && day <= pw_today_get_day (pw_profile_get_today (self->profile)))
    pw_play_restart (self->daily);
}

/* A board that was opened on another day makes way for today's if it is untouched or, with
 * @even_if_over, done. A game in progress never does. */
static void
bring_todays_board (PwNavigation *self, gboolean even_if_over)
{
  PwToday *today = pw_profile_get_today (self->profile);
  PwGame *game = pw_play_get_game (self->daily);

  if (pw_play_get_opened_on (self->daily) != pw_today_get_day (today)
      && (!pw_game_state_is_begun (pw_game_get_state (game))
          || (even_if_over && pw_game_is_over (game))))
    pw_navigation_set_day (self, pw_today_get_daily (today));
  else
    restart_if_ended_early (self);
}

static void
on_day_turned (PwNavigation *self)
{
  bring_todays_board (self, FALSE);
}

/* Makes @chapter the topmost activity, in the place of the guest's game and of any other chapter.
 */
static void
stack_chapter (PwNavigation *self, const PwChapter *chapter)
{
  PwChapterListing *listing = NULL;
  guint index;

  if (g_ptr_array_find (self->activities, self->guest, &index))
    g_ptr_array_set_size (self->activities, (int) index);
  for (guint i = 0; i < self->activities->len; i++)
    if (PW_IS_CHAPTER_LISTING (self->activities->pdata[i]))
      listing = g_ptr_array_steal_index (self->activities, i);

  if (listing != NULL && pw_chapter_listing_get_chapter (listing) != chapter)
    g_clear_object (&listing);
  g_ptr_array_add (self->activities, listing != NULL ? listing : pw_chapter_listing_new (chapter));
}

/* Makes the guest's game the topmost activity. */
static void
stack_guest (PwNavigation *self)
{
  const PwLevel *level = pw_play_get_level (self->guest);
  guint index;

  if (level != NULL)
    stack_chapter (self, level->chapter);
  else if (g_ptr_array_find (self->activities, self->guest, &index))
    g_ptr_array_set_size (self->activities, (int) index);
  g_ptr_array_add (self->activities, g_object_ref (self->guest));
}

static void
pw_navigation_finalize (GObject *object)
{
  PwNavigation *self = PW_NAVIGATION (object);

  g_ptr_array_unref (self->activities);
  for (int i = 0; i < PW_N_LISTINGS; i++)
    g_object_unref (self->listings[i]);
  g_clear_object (&self->guest);
  g_object_unref (self->daily);
  g_object_unref (self->classic);
  g_object_unref (self->profile);

  G_OBJECT_CLASS (pw_navigation_parent_class)->finalize (object);
}

static void
pw_navigation_class_init (PwNavigationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_navigation_finalize;

  changed_signal = pw_signal_new (klass, "changed");
  game_changed_signal = pw_signal_new (klass, "game-changed");
  moved_on_signal = pw_signal_new (klass, "moved-on");
}

static void
pw_navigation_init (PwNavigation *self)
{
  self->activities = g_ptr_array_new_with_free_func (g_object_unref);
  for (PwListingKind kind = 0; kind < PW_N_LISTINGS; kind++)
    self->listings[kind] = pw_listing_new (kind);
}

PwNavigation *
pw_navigation_new (PwProfile *profile)
{
  PwNavigation *self = g_object_new (PW_TYPE_NAVIGATION, NULL);
  GSettings *settings = pw_profile_get_settings (profile);
  PwToday *today = pw_profile_get_today (profile);
  g_autofree char *page = g_settings_get_string (settings, "page");
  const PwBoard *board = pw_board_get (0);
  PwPuzzle daily = pw_puzzle_new_daily (pw_today_get_daily (today));
  PwSavedGame first_classic =
      pw_saved_game_new (&(PwPuzzle){ pw_position_full (board, board->default_start) });
  PwSavedGame first_daily = pw_saved_game_new (&daily);

  self->profile = g_object_ref (profile);
  self->classic = new_play (self, PW_PLACE_CLASSIC, &first_classic);
  self->daily = new_play (self, PW_PLACE_DAILY, &first_daily);
  bring_todays_board (self, TRUE);
  pw_signal_watch (today, "turned", on_day_turned, self);

  self->page = g_str_equal (page, "daily") ? PW_PLACE_DAILY : PW_PLACE_CLASSIC;
  if (g_settings_get_boolean (settings, "at-guest-table")
      && pw_navigation_get_play_at (self, PW_PLACE_GUEST, NULL) != NULL)
    stack_guest (self);
  return self;
}

PwTab
pw_navigation_get_tab (PwNavigation *self)
{
  if (self->is_at_puzzles)
    return PW_TAB_PUZZLES;
  return self->page == PW_PLACE_DAILY ? PW_TAB_DAILY : PW_TAB_CLASSIC;
}

void
pw_navigation_show_tab (PwNavigation *self, PwTab tab)
{
  self->is_at_puzzles = tab == PW_TAB_PUZZLES;
  if (!self->is_at_puzzles)
    self->page = tab == PW_TAB_DAILY ? PW_PLACE_DAILY : PW_PLACE_CLASSIC;
  g_ptr_array_set_size (self->activities, 0);
  emit_changed (self);
}

GObject *
pw_navigation_get_root (PwNavigation *self)
{
  if (self->is_at_puzzles)
    return G_OBJECT (self->listings[PW_LISTING_PUZZLES]);
  return G_OBJECT (pw_navigation_get_play_at (self, self->page, NULL));
}

GPtrArray *
pw_navigation_get_activities (PwNavigation *self)
{
  return self->activities;
}

PwPlay *
pw_navigation_get_play_at (PwNavigation *self, PwPlace place, const PwSavedGame *fallback)
{
  if (place != PW_PLACE_GUEST)
    return place == PW_PLACE_DAILY ? self->daily : self->classic;

  if (self->guest == NULL
      && (fallback != NULL
          || pw_saved_games_get_bookmark (pw_profile_get_games (self->profile), place).game
                 != NULL))
    self->guest = new_play (self, place, fallback);
  return self->guest;
}

void
pw_navigation_show (PwNavigation *self, PwPlace place)
{
  PwPlay *play = pw_navigation_get_play_at (self, place, NULL);

  g_return_if_fail (play != NULL);

  if (place != PW_PLACE_GUEST)
    pw_navigation_show_tab (self, place == PW_PLACE_DAILY ? PW_TAB_DAILY : PW_TAB_CLASSIC);
  else
    {
      stack_guest (self);
      emit_changed (self);
    }
}

void
pw_navigation_show_chapter (PwNavigation *self, const PwChapter *chapter)
{
  stack_chapter (self, chapter);
  emit_changed (self);
}

void
pw_navigation_set_day (PwNavigation *self, int day)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (day);
  PwSavedGame fresh = pw_saved_game_new (&puzzle);

  pw_play_resume (self->daily, &fresh);
  restart_if_ended_early (self);
}

static gboolean
is_solution (gpointer activity)
{
  return PW_IS_REVIEW (activity) && pw_review_is_followed (activity);
}

/* A solution opens on top of a review. */
static gboolean
are_of_a_kind (gpointer one, gpointer other)
{
  if (PW_IS_LISTING (one))
    return one == other;
  return G_OBJECT_TYPE (one) == G_OBJECT_TYPE (other) && is_solution (one) == is_solution (other);
}

void
pw_navigation_push (PwNavigation *self, gpointer activity)
{
  g_return_if_fail (PW_IS_NAVIGATION (self));
  g_return_if_fail (G_IS_OBJECT (activity));

  g_object_ref (activity);
  if (PW_IS_REVIEW (pw_navigation_get_current (self)))
    pw_review_set_playing (PW_REVIEW (pw_navigation_get_current (self)), FALSE);

  /* One activity of a kind is enough, and keeps the way back short. */
  for (guint i = 0; i < self->activities->len; i++)
    if (are_of_a_kind (self->activities->pdata[i], activity))
      g_ptr_array_remove_index (self->activities, i);

  if (PW_IS_REVIEW (activity) || PW_IS_DRILL (activity))
    pw_signal_watch (activity, "changed", emit_game_changed, self);

  g_ptr_array_add (self->activities, activity);
  emit_changed (self);
}

void
pw_navigation_push_listing (PwNavigation *self, PwListingKind kind)
{
  g_return_if_fail (kind != PW_LISTING_PUZZLES);

  pw_navigation_push (self, self->listings[kind]);
}

void
pw_navigation_pop (PwNavigation *self)
{
  if (!pw_navigation_can_pop (self))
    return;

  g_ptr_array_remove_index (self->activities, self->activities->len - 1);
  emit_changed (self);
}

gboolean
pw_navigation_can_pop (PwNavigation *self)
{
  return self->activities->len > 0;
}

GObject *
pw_navigation_get_current (PwNavigation *self)
{
  if (pw_navigation_can_pop (self))
    return self->activities->pdata[self->activities->len - 1];
  return pw_navigation_get_root (self);
}

PwPlay *
pw_navigation_get_play (PwNavigation *self)
{
  if (g_ptr_array_find (self->activities, self->guest, NULL))
    return self->guest;
  return pw_navigation_get_play_at (self, self->page, NULL);
}
