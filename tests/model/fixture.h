/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "memory-disk.h"
#include "model/pw-app-model.h"
#include "support.h"

/* The day whose noon, in UTC, the clock shows when a test begins. */
#define TEST_DAY 100

/* Two games from the centre of the English board: Ernest Bergholt's of 1912, and the shortest. */
#define TEST_BERGHOLT                                                                              \
  "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5 "              \
  "c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4"
#define TEST_DEAD_END "d6-d4 d3-d5 d1-d3 b4-d4 e4-c4 g4-e4"

/* A player in a temporary home, with the settings in a key file as they are in a Flatpak. */
typedef struct
{
  char *home;
  char *folder;        /* of the player's data */
  char *settings_file; /* the key file, or NULL for settings that do not outlive the launch */
  TestDisk *disk;      /* stands in for the folder, if it is not NULL */

  /* These are NULL while the fixture is closed. */
  PwFolder *access;
  GSettings *settings;
  PwProfile *profile;
  PwAppModel *model;
} Fixture;

typedef void (*FixtureTest) (Fixture *fixture);

/* Adds a test that is handed an open fixture. */
void fixture_add (const char *path, FixtureTest test);

/* The same on a disk in memory, where nothing is saved until the test says so. */
void fixture_add_in_memory (const char *path, FixtureTest test);

/* Launches a second instance on the same folder. */
Fixture fixture_open_another (Fixture *self);

/* Quit and launch. Pointers into the player do not outlive closing. */
void fixture_close (Fixture *self);
void fixture_open (Fixture *self);
void fixture_reopen (Fixture *self);

/* Closes the fixture, and replaces all its data by a player's in tests/data, with backups. */
void fixture_install (Fixture *self, const char *profile);

/* Reads the runs, which otherwise wait until they are wanted. */
void fixture_load_everything (Fixture *self);

/* Waits until the coaches have no search left and all is written; returns what the player is told.
 */
PwTroubles fixture_settle (Fixture *self);

/* A file of the data folder. Reading gives NULL if there is none; writing NULL removes it. */
GBytes *fixture_read (Fixture *self, const char *name);
void fixture_write (Fixture *self, const char *name, GBytes *bytes);

PwPlay *fixture_play (Fixture *self, PwPlace place);
PwGame *fixture_game (Fixture *self, PwPlace place);

/* Starts a new game in that place, and returns it once the coach knows its goal. */
PwGame *fixture_set_up (Fixture *self, PwPlace place, const char *text);

/* The same for any game, and without waiting. */
void fixture_start (Fixture *self, PwPlace place, const PwSavedGame *saved);

/* NULL if there is none. */
const PwResult *fixture_get_best_of_day (Fixture *self, int day);
gboolean fixture_has_crown_of_day (Fixture *self, int day);
void fixture_add_result (Fixture *self, const PwRun *run, int daily, gboolean assisted);

/* Set the clock, and let an open player notice. */
void fixture_set_time (Fixture *self, gint64 unix_time);
void fixture_set_day (Fixture *self, int day);

/* Plays the jumps of @run that lie beyond those the game has played. */
void test_play (PwGame *game, const PwRun *run);

/* Plays the first legal jump, or does so until the game is over. */
void test_play_one (PwGame *game);
void test_play_out (PwGame *game);

/* Asks for a hint, waits for it and plays it. Returns the advice that it was part of. */
PwAdvice test_follow_hint (PwGame *game, PwCoach *coach);

PwReview *test_review_new (PwReviewKind kind, const PwPuzzle *puzzle, const PwRun *run);

/* Keeps *@count up with the emissions of @signal. */
void test_count_signal (gpointer instance, const char *signal, int *count);

/* A stored file with these lines, whose fields have "|" between them. */
GBytes *test_make_file (const char *name, int version, const char *lines);

/* All that the player has. */
char *fixture_describe (Fixture *self);

/* As much of that as the release which wrote @player could keep. For 1.0 it is what
 * tests/released/describe-1.0.c prints. */
char *fixture_describe_like (Fixture *self, const char *player);

/* Until no shape is held any more. A search that was abandoned may take a moment to let go. */
void test_wait_for_boards_to_go (void);

void test_remove_tree (const char *path);

/* Runs the main loop until @condition holds. A test that waits in vain is ended by its timeout. */
#define test_wait_until(condition)                                                                 \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)
