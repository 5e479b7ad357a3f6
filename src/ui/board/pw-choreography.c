/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-choreography.h"

#include <adwaita.h>
#include <math.h>

#define FLIGHT_MS 260.0
#define CAPTURE_BEGINS_MS 130.0
#define CAPTURE_MS 200.0
#define WAVE_MS 170.0
#define SWELL_MS 90.0
#define BURST_MS 380.0
#define ARC_HEIGHT 2.0
#define BIG_POP 5
#define COUNT_GROWS_MS 220.0
#define COUNT_STAYS_MS 800.0
#define COUNT_SHRINKS_MS 140.0
#define CROWN_GROWS 0.2 /* of the celebration */

static double
progress_of (double time, double begin, double duration)
{
  return CLAMP ((time - begin) / duration, 0, 1);
}

double
pw_choreography_landing_time (void)
{
  return FLIGHT_MS;
}

double
pw_choreography_wave_time (int wave)
{
  return FLIGHT_MS + SWELL_MS + wave * WAVE_MS;
}

double
pw_choreography_step_duration (const PwStep *step)
{
  if (step->pops.n_waves == 0)
    return CAPTURE_BEGINS_MS + CAPTURE_MS;
  return pw_choreography_wave_time (step->pops.n_waves - 1) + BURST_MS;
}

static void
pop (PwSprite *sprite, double time, double moment)
{
  double burst = progress_of (time, moment, BURST_MS);

  sprite->scale = 1 + 0.2 * progress_of (time, moment - SWELL_MS, SWELL_MS) + burst;
  sprite->opacity = MAX (0, 1 - 6 * burst);
  sprite->burst = burst < 1 ? burst : 0;
}

void
pw_choreography_step (PwScene *scene, const PwStep *step, PwTakeOff take_off, double time)
{
  PwSprite *jumper = &scene->sprites[step->jump.to];
  PwSprite *captured = &scene->sprites[step->jump.over];
  PwPoint landing = pw_point_of_hole (scene->board, step->jump.to);
  double flight = progress_of (time, 0, FLIGHT_MS);
  double capture = progress_of (time, CAPTURE_BEGINS_MS, CAPTURE_MS);
  double length = pw_point_distance (take_off.at, landing) / 2;

  PW_FOREACH_HOLE (hole, scene->board->holes)
    scene->sprites[hole].peg = pw_position_get (&step->before, hole);
  jumper->peg = scene->sprites[step->jump.from].peg;
  scene->sprites[step->jump.from].peg = PW_PEG_NONE;

  jumper->at =
      pw_point_between (take_off.at, landing, adw_easing_ease (ADW_EASE_IN_OUT_SINE, flight));
  jumper->lift = (1 - flight) * (take_off.lift + 4 * ARC_HEIGHT * length * flight);

  captured->scale = 1 - 0.75 * capture * capture;
  captured->opacity = 1 - capture * capture;

  for (int wave = 0; wave < step->pops.n_waves; wave++)
    PW_FOREACH_HOLE (hole, step->pops.waves[wave])
      pop (&scene->sprites[hole], time, pw_choreography_wave_time (wave));
}

double
pw_choreography_pop_count_duration (const PwStep *step)
{
  if (pw_holes_count (step->pops.all) < BIG_POP)
    return 0;
  return pw_choreography_wave_time (step->pops.n_waves - 1) + COUNT_STAYS_MS;
}

/* It counts up wave by wave, in the middle of all that pops. */
void
pw_choreography_pop_count (PwScene *scene, const PwStep *step, double time)
{
  double begin = pw_choreography_wave_time (0);
  double end = pw_choreography_pop_count_duration (step);
  double growth = adw_easing_ease (ADW_EASE_OUT_BACK, progress_of (time, begin, COUNT_GROWS_MS));
  PwPopCount count = {
    .at = pw_point_amid (scene->board, step->pops.all),
    .scale = growth * (1 - progress_of (time, end - COUNT_SHRINKS_MS, COUNT_SHRINKS_MS)),
  };

  for (int wave = 0; wave < step->pops.n_waves && time >= pw_choreography_wave_time (wave); wave++)
    count.n_pegs += pw_holes_count (step->pops.waves[wave]);
  count.at.y -= 0.2 * progress_of (time, begin, end - begin);
  if (count.scale > 0.05)
    scene->pop_count = count;
}

void
pw_choreography_celebrate (PwScene *scene, double progress)
{
  double growth = adw_easing_ease (ADW_EASE_OUT_BACK, progress_of (progress, 0, CROWN_GROWS));

  scene->confetti = progress;
  scene->crown = growth > 0.05 ? growth : 0;
}

void
pw_choreography_shake (PwSprite *sprite, double progress)
{
  sprite->at.x += 0.1 * sin (progress * 6 * G_PI) * (1 - progress);
}

/* A ripple from the top of the board down. */
void
pw_choreography_deal (PwScene *scene, PwHoles arrivals, double progress)
{
  PW_FOREACH_HOLE (hole, arrivals)
    {
      double growth = progress_of (progress, 0.5 * hole / scene->board->n_holes, 0.5);

      scene->sprites[hole].scale *= adw_easing_ease (ADW_EASE_OUT_BACK, growth);
    }
}
