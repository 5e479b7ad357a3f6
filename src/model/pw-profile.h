/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-editor.h"
#include "model/pw-play.h"
#include "model/pw-streak.h"
#include "model/share/pw-run-store.h"

/* All that belongs to the player, and outlives any window: games, results, streak and settings. */
#define PW_TYPE_PROFILE (pw_profile_get_type ())
G_DECLARE_FINAL_TYPE (PwProfile, pw_profile, PW, PROFILE, GObject)

typedef enum
{
  PW_TABLE_CLASSIC,
  PW_TABLE_DAILY,
  PW_TABLE_GUEST, /* races and shared puzzles, which must not push either other game aside */
  PW_N_TABLES
} PwTableKind;

PwProfile *pw_profile_new (const char *folder, GSettings *settings, PwClock clock);

GSettings *pw_profile_get_settings (PwProfile *self);
PwStorage *pw_profile_get_storage (PwProfile *self);
PwResults *pw_profile_get_results (PwProfile *self);
PwRunStore *pw_profile_get_run_store (PwProfile *self);
PwStreak *pw_profile_get_streak (PwProfile *self);
PwToday *pw_profile_get_today (PwProfile *self);
PwPlay *pw_profile_get_table (PwProfile *self, PwTableKind kind);

/* These are loaded when first asked for. */
PwPuzzleStore *pw_profile_get_puzzle_store (PwProfile *self);
PwEditor *pw_profile_get_editor (PwProfile *self);

/* The streak as it stands today. */
int pw_profile_count_streak (PwProfile *self);

/* Each game's lesson is offered until the player opens it or makes a jump in that game. */
gboolean pw_profile_offers_lesson (PwProfile *self, PwRules rules);
void pw_profile_withdraw_lesson (PwProfile *self, PwRules rules);
