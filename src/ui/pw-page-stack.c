/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-page-stack.h"

#include "model/share/pw-rivalry.h"
#include "ui/archive/pw-archive-page.h"
#include "ui/archive/pw-statistics-page.h"
#include "ui/companion/pw-drill-page.h"
#include "ui/companion/pw-real-board-page.h"
#include "ui/companion/pw-real-boards-page.h"
#include "ui/companion/pw-solution-page.h"
#include "ui/compat/pw-containers.h"
#include "ui/friends/pw-friends-page.h"
#include "ui/friends/pw-rivalry-page.h"
#include "ui/journey/pw-chapter-page.h"
#include "ui/journey/pw-journey-page.h"
#include "ui/journey/pw-level-page.h"
#include "ui/make/pw-editor-page.h"
#include "ui/make/pw-my-puzzles-page.h"
#include "ui/make/pw-new-puzzle-page.h"
#include "ui/play/pw-play-page.h"
#include "ui/play/pw-review-page.h"
#include "ui/puzzles/pw-boards-page.h"
#include "ui/puzzles/pw-challenge-set-page.h"
#include "ui/puzzles/pw-challenges-page.h"
#include "ui/puzzles/pw-games-page.h"
#include "ui/puzzles/pw-start-page.h"
#include "ui/pw-compat.h"
#include "ui/pw-header.h"
#include "ui/pw-heading.h"
#include "ui/pw-tabs.h"
#include "ui/share/pw-leaderboard-page.h"
#include "ui/share/pw-races-page.h"
#include "ui/share/pw-readings-page.h"
#include "ui/share/pw-run-page.h"

typedef struct
{
  PwPage *page;
  GtkWidget *frame; /* the navigation view's child */
  gboolean is_kept;
} Entry;

struct _PwPageStack
{
  AdwBin parent_instance;

  PwAppModel *model;
  GtkWindow *window;
  GtkWidget *view;
  PwTabs *tabs;
  GtkWidget *tabs_frame;
  GHashTable *entries; /* by activity */
};

G_DEFINE_FINAL_TYPE (PwPageStack, pw_page_stack, ADW_TYPE_BIN)

static GType (*const listing_pages[PW_N_LISTINGS]) (void) = {
  [PW_LISTING_JOURNEY] = pw_journey_page_get_type,
  [PW_LISTING_BOARDS] = pw_boards_page_get_type,
  [PW_LISTING_CHALLENGES] = pw_challenges_page_get_type,
  [PW_LISTING_GAMES] = pw_games_page_get_type,
  [PW_LISTING_MY_PUZZLES] = pw_my_puzzles_page_get_type,
  [PW_LISTING_NEW_PUZZLE] = pw_new_puzzle_page_get_type,
  [PW_LISTING_REAL_BOARDS] = pw_real_boards_page_get_type,
  [PW_LISTING_FRIENDS] = pw_friends_page_get_type,
  [PW_LISTING_ARCHIVE] = pw_archive_page_get_type,
  [PW_LISTING_STATISTICS] = pw_statistics_page_get_type,
};

static const struct
{
  GType (*get_activity_type) (void);
  GType (*get_page_type) (void);
  gboolean is_kept; /* once it is left, since the same activity comes back */
} kinds[] = {
  { pw_listing_get_type, NULL, TRUE },
  { pw_play_get_type, pw_play_page_get_type, TRUE },
  { pw_editor_get_type, pw_editor_page_get_type, TRUE },
  { pw_run_store_get_type, pw_races_page_get_type, TRUE },
  { pw_real_board_get_type, pw_real_board_page_get_type, TRUE },
  { pw_drill_get_type, pw_drill_page_get_type },
  { pw_leaderboard_get_type, pw_leaderboard_page_get_type },
  { pw_rivalry_get_type, pw_rivalry_page_get_type },
  { pw_named_run_get_type, pw_run_page_get_type },
  { pw_reading_choice_get_type, pw_readings_page_get_type },
  { pw_review_get_type, pw_review_page_get_type },
  { pw_chapter_listing_get_type, pw_chapter_page_get_type },
  { pw_scout_get_type, pw_start_page_get_type },
};

static gsize
find_kind (GObject *activity)
{
  gsize kind = 0;

  while (G_OBJECT_TYPE (activity) != kinds[kind].get_activity_type ())
    kind++;
  return kind;
}

static GType
choose_page_type (GObject *activity)
{
  if (PW_IS_LISTING (activity))
    return listing_pages[pw_listing_get_kind (PW_LISTING (activity))]();
  if (PW_IS_PLAY (activity) && pw_play_get_level (PW_PLAY (activity)) != NULL)
    return PW_TYPE_LEVEL_PAGE;
  if (PW_IS_REVIEW (activity) && pw_review_is_followed (PW_REVIEW (activity)))
    return PW_TYPE_SOLUTION_PAGE;
  if (PW_IS_CHAPTER_LISTING (activity)
      && pw_chapter_listing_get_chapter (PW_CHAPTER_LISTING (activity))->pack
             == &pw_pack_challenges)
    return PW_TYPE_CHALLENGE_SET_PAGE;
  return kinds[find_kind (activity)].get_page_type ();
}

/* The games in progress grow into hundreds of rows, which are not worth their memory. */
static gboolean
is_kept (GObject *activity)
{
  return kinds[find_kind (activity)].is_kept && choose_page_type (activity) != PW_TYPE_GAMES_PAGE;
}

static Entry *
add_entry (PwPageStack *self, GObject *activity)
{
  AdwHeaderBar *header = pw_header_new (self->window, TRUE);
  Entry *entry = g_new (Entry, 1);

  entry->is_kept = is_kept (activity);
  entry->page = pw_page_new (choose_page_type (activity), self->model, activity);
  g_object_bind_property (self->window, "layout", entry->page, "layout", G_BINDING_SYNC_CREATE);
  adw_header_bar_set_title_widget (header, pw_heading_new (entry->page));
  entry->frame = pw_compat_navigation_view_add (
      self->view, pw_compat_toolbar_view_new (GTK_WIDGET (header), GTK_WIDGET (entry->page), NULL),
      entry->page);
  g_hash_table_insert (self->entries, activity, entry);
  return entry;
}

static void
remove_left_pages (PwPageStack *self, GPtrArray *frames)
{
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    if (!entry->is_kept && !g_ptr_array_find (frames, entry->frame, NULL))
      {
        pw_compat_navigation_view_remove (self->view, entry->frame);
        g_hash_table_iter_remove (&iter);
      }
}

static void
pw_page_stack_finalize (GObject *object)
{
  g_hash_table_unref (PW_PAGE_STACK (object)->entries);

  G_OBJECT_CLASS (pw_page_stack_parent_class)->finalize (object);
}

static void
pw_page_stack_class_init (PwPageStackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_page_stack_finalize;
}

static void
pw_page_stack_init (PwPageStack *self)
{
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->view = pw_compat_navigation_view_new ();
  adw_bin_set_child (ADW_BIN (self), self->view);
}

PwPageStack *
pw_page_stack_new (PwAppModel *model, GtkWindow *window)
{
  PwPageStack *self = g_object_new (PW_TYPE_PAGE_STACK, NULL);

  self->model = model;
  self->window = window;
  self->tabs = pw_tabs_new (model, window);
  self->tabs_frame = pw_compat_navigation_view_add (self->view, GTK_WIDGET (self->tabs), window);
  return self;
}

PwPage *
pw_page_stack_update (PwPageStack *self)
{
  GPtrArray *activities = pw_navigation_get_activities (pw_app_model_get_navigation (self->model));
  g_autoptr (GPtrArray) frames = g_ptr_array_new ();
  GtkWidget *outdated = NULL;
  PwPage *page;

  pw_compat_drop_focus (self->view);
  page = pw_tabs_update (self->tabs);
  g_ptr_array_add (frames, self->tabs_frame);
  for (guint i = 0; i < activities->len; i++)
    {
      Entry *entry = g_hash_table_lookup (self->entries, activities->pdata[i]);

      /* The guest's place shows levels on one page, and all else on another. */
      if (entry != NULL && G_OBJECT_TYPE (entry->page) != choose_page_type (activities->pdata[i]))
        {
          outdated = entry->frame;
          entry = NULL;
        }
      if (entry == NULL)
        entry = add_entry (self, activities->pdata[i]);
      g_ptr_array_add (frames, entry->frame);
      page = entry->page;
    }
  pw_compat_navigation_view_show (self->view, frames);
  if (outdated != NULL)
    pw_compat_navigation_view_remove (self->view, outdated);
  remove_left_pages (self, frames);
  return page;
}
