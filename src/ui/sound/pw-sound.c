/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/pw-sound.h"

#include <math.h>

/* Modal synthesis. A struck object rings at a few frequencies, its modes, and each dies away at its
 * own rate, the high ones first. A marimba bar is carved so that its modes stand near 1 : 4 : 10;
 * those of a block of wood are out of tune and gone in an instant. Every note is of the C major
 * pentatonic scale, so sounds that overlap never clash. */

#define N_MODES 4
#define MAX_NOTES 6
#define MIDDLE_C_HZ 261.63
#define HIGHEST_HZ 9000.0

/* A mode ends after so many decay times, 52 dB down, and fades out over the last of them. */
#define DECAYS_HEARD 6

typedef struct
{
  double ratio; /* to the note's frequency */
  double gain;
  double decay; /* the seconds in which it falls to 1/e */
} Mode;

typedef struct
{
  double attack; /* in seconds; the softer the mallet, the longer */
  Mode modes[N_MODES];
} Instrument;

typedef struct
{
  const Instrument *instrument;
  double start; /* in seconds */
  int degree;   /* in notes of the scale above middle C */
  double gain;
} Note;

static const Instrument wood = {
  0.0012,
  { { 1, 1, 0.020 }, { 1.59, 0.35, 0.012 }, { 2.74, 0.30, 0.007 }, { 4.61, 0.12, 0.004 } },
};
static const Instrument felt = {
  0.006,
  { { 1, 1, 0.032 }, { 2, 0.30, 0.020 }, { 3.1, 0.10, 0.012 } },
};
static const Instrument marimba = {
  0.0025,
  { { 1, 1, 0.115 }, { 2, 0.07, 0.060 }, { 3.99, 0.20, 0.028 }, { 9.9, 0.04, 0.008 } },
};

/* The second mode beats slowly against the first, which makes the note shimmer. */
static const Instrument chime = {
  0.004,
  { { 1, 0.8, 0.210 }, { 1.004, 0.2, 0.210 }, { 2, 0.14, 0.130 }, { 4, 0.05, 0.050 } },
};

enum
{
  A3 = -1,
  C4,
  D4,
  E4,
  G4,
  A4,
  C5,
  D5,
  E5,
  G5,
  A5,
  C6,
  D6,
  E6,
};

static const Note tunes[PW_N_SOUNDS][MAX_NOTES] = {
  [PW_SOUND_LIFT] = { { &wood, 0, G5, 0.165 } },
  /* The peg strikes, the board answers, and the peg settles. */
  [PW_SOUND_LAND] = { { &wood, 0, C5, 0.17 }, { &felt, 0, C4, 0.10 }, { &wood, 0.034, G5, 0.03 } },
  [PW_SOUND_REFUSE] = { { &felt, 0, C4, 0.17 }, { &felt, 0.095, A3, 0.16 } },
  [PW_SOUND_UNDO] = { { &wood, 0, E5, 0.15 }, { &wood, 0.060, A4, 0.18 } },
  [PW_SOUND_POP] = { { &marimba, 0, C5, 0.155 }, { &wood, 0, C6, 0.025 } },
  [PW_SOUND_WIN] = { { &marimba, 0, C5, 0.115 },
                     { &marimba, 0.095, E5, 0.115 },
                     { &marimba, 0.190, G5, 0.115 },
                     { &chime, 0.300, C6, 0.115 },
                     { &chime, 0.300, C5, 0.06 },
                     { &chime, 0.330, E6, 0.04 } },
  [PW_SOUND_END] = { { &marimba, 0, G4, 0.13 },
                     { &marimba, 0.150, E4, 0.13 },
                     { &chime, 0.320, C4, 0.14 } },
};

static double
frequency_of (int degree)
{
  static const int semitones[] = { 0, 2, 4, 7, 9 };
  const int n_degrees = G_N_ELEMENTS (semitones);
  int octave = (int) floor ((double) degree / n_degrees);

  return MIDDLE_C_HZ * exp2 (octave + semitones[degree - octave * n_degrees] / 12.0);
}

/* From 0 to 1 without a corner, which would be heard as a click. */
static double
ease (double progress)
{
  return progress >= 1 ? 1 : progress * progress * (3 - 2 * progress);
}

static void
add_mode (GArray *samples, const Note *note, const Mode *mode, double frequency)
{
  double attack = note->instrument->attack * PW_SOUND_RATE;
  double decay = mode->decay * PW_SOUND_RATE;
  guint first = (guint) (note->start * PW_SOUND_RATE);
  guint length = (guint) (DECAYS_HEARD * decay);

  /* A point that turns a little and shrinks a little at each sample traces a dying sine. */
  double angle = 2 * G_PI * frequency / PW_SOUND_RATE;
  double turn_x = exp (-1 / decay) * cos (angle);
  double turn_y = exp (-1 / decay) * sin (angle);
  double x = note->gain * mode->gain;
  double y = 0;

  g_array_set_size (samples, MAX (samples->len, first + length));
  for (guint i = 0; i < length; i++)
    {
      double next_x = x * turn_x - y * turn_y;

      g_array_index (samples, float, first + i) +=
          (float) (y * ease (i / attack) * ease ((length - 1 - i) / decay));
      y = x * turn_y + y * turn_x;
      x = next_x;
    }
}

static void
add_note (GArray *samples, const Note *note, int step)
{
  double fundamental = frequency_of (note->degree + step);

  for (int i = 0; i < N_MODES; i++)
    {
      const Mode *mode = &note->instrument->modes[i];

      if (mode->gain > 0 && fundamental * mode->ratio < HIGHEST_HZ)
        add_mode (samples, note, mode, fundamental * mode->ratio);
    }
}

void
pw_sound_render (PwSound sound, int step, GArray *samples)
{
  g_return_if_fail (sound < PW_N_SOUNDS);

  for (int i = 0; i < MAX_NOTES && tunes[sound][i].instrument != NULL; i++)
    add_note (samples, &tunes[sound][i], CLAMP (step, 0, PW_SOUND_MAX_STEP));
}
