/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

/* The packs of data/packs, which are compiled in and last for ever. docs/journey.md has their
 * format. Their texts are in English, and are translated in the context "level". */

/* What a level draws on the board, to teach its idea. */
typedef enum
{
  PW_GUIDE_NONE,
  PW_GUIDE_ARROWS,    /* the next jump of the route, for as long as that lasts and is followed */
  PW_GUIDE_PACKAGES,  /* the route's next package, outlined, with its helper */
  PW_GUIDE_STEPS,     /* only how many of the route's packages are done, and the next one's name */
  PW_GUIDE_FINISHERS, /* the pegs that can reach the target */
  PW_GUIDE_COLOURS,
  PW_GUIDE_RESOURCE,
} PwGuide;

/* What passing takes besides reaching the goal. */
typedef enum
{
  PW_DEMAND_NONE,
  PW_DEMAND_UNASSISTED,
  PW_DEMAND_PAR,
} PwDemand;

typedef struct PwPack PwPack;
typedef struct PwChapter PwChapter;

struct PwLevel
{
  const PwChapter *chapter;
  const char *id;    /* stored, so it never changes */
  const char *title; /* or NULL */
  const char *tip;   /* or NULL */
  const char *puzzle;
  const char *solution; /* in par, if that is known; of a challenge, else the shortest known */
  int par;              /* 0 unless it is proven */
  int at_least;         /* without a par: no solution has fewer moves */
  int difficulty;       /* see pw_grade() */
  PwGuide guide;
  const char *route;  /* the jumps that the guide follows, if they are not the solution */
  const char *rings;  /* the holes that the tip speaks of, with commas between; or NULL */
  gboolean shows_way; /* an arrow goes with the outline */
  PwDemand demand;
};

struct PwChapter
{
  const PwPack *pack;
  const char *id;
  const char *title;
  const char *summary;
  int n_opening; /* its first levels, which say at once when they are lost */
  int n_levels;
  const PwLevel *levels;
};

struct PwPack
{
  const char *id;
  int n_chapters;
  const PwChapter *chapters;
  int n_levels;
  const PwLevel *levels; /* of all its chapters, in order */
};

extern const PwPack pw_pack_journey;
extern const PwPack pw_pack_challenges;

/* These give NULL for an id that the pack does not have. */
const PwChapter *pw_pack_find_chapter (const PwPack *self, const char *id);
const PwLevel *pw_pack_find_level (const PwPack *self, const char *id);

/* From 1, in its pack and in its chapter. */
int pw_chapter_get_number (const PwChapter *self);
int pw_level_get_number (const PwLevel *self);

gboolean pw_level_is_opening (const PwLevel *self);

/* A level's board lasts for ever, like the level. */
PwPuzzle pw_level_get_puzzle (const PwLevel *self);
PwRun pw_level_get_solution (const PwLevel *self);
PwRun pw_level_get_route (const PwLevel *self);
PwHoles pw_level_get_rings (const PwLevel *self);
