/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-game.h"
#include "ui/board/pw-scene.h"

/* How things move, as pure functions of time: each puts one moment into a scene. */

/* Where a jump begins: in its hole, or wherever the hand let go of the peg. */
typedef struct
{
  PwPoint at;
  double lift;
} PwTakeOff;

/* Times are in milliseconds from the start of the jump. */
double pw_choreography_step_duration (const PwStep *step);
double pw_choreography_landing_time (void);
double pw_choreography_wave_time (int wave);

/* Replaces the scene's pegs. */
void pw_choreography_step (PwScene *scene, const PwStep *step, PwTakeOff take_off, double time);

/* The count of a big pop outlasts its step, so that it can be read. 0 for a step without one. */
double pw_choreography_pop_count_duration (const PwStep *step);
void pw_choreography_pop_count (PwScene *scene, const PwStep *step, double time);

/* With @progress from 0 to 1. */
void pw_choreography_shake (PwSprite *sprite, double progress);
void pw_choreography_deal (PwScene *scene, PwHoles arrivals, double progress);
void pw_choreography_celebrate (PwScene *scene, double progress);
