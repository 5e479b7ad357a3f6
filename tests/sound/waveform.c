/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "waveform.h"

#include <math.h>

GArray *
waveform_drain (PwMixer *mixer)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (float));

  while (!pw_mixer_is_quiet (mixer))
    {
      float chunk[MILLISECOND];

      pw_mixer_read (mixer, chunk, MILLISECOND);
      g_array_append_vals (samples, chunk, MILLISECOND);
    }
  return samples;
}

GArray *
waveform_render (PwSound sound, int step)
{
  g_autoptr (PwMixer) mixer = pw_mixer_new ();

  pw_mixer_add (mixer, sound, step);
  return waveform_drain (mixer);
}

double
waveform_at (GArray *samples, guint index)
{
  return index < samples->len ? g_array_index (samples, float, index) : 0;
}

double
waveform_peak (GArray *samples, guint first, guint end)
{
  double highest = 0;

  for (guint i = first; i < end; i++)
    highest = MAX (highest, fabs (waveform_at (samples, i)));
  return highest;
}

/* The fourth difference passes little but the highest frequencies, which is where a click is. */
double
waveform_sharpest_corner (GArray *samples)
{
  double sharpest = 0;

  for (guint i = 0; i < samples->len + 4; i++)
    {
      double corner = waveform_at (samples, i) - 4 * waveform_at (samples, i - 1)
                      + 6 * waveform_at (samples, i - 2) - 4 * waveform_at (samples, i - 3)
                      + waveform_at (samples, i - 4);

      sharpest = MAX (sharpest, fabs (corner));
    }
  return sharpest;
}

/* By counting the waves in a fifth of a second, once the overtones have died. */
double
waveform_pitch (GArray *samples)
{
  int waves = 0;

  for (guint i = 100 * MILLISECOND; i < 300 * MILLISECOND; i++)
    waves += waveform_at (samples, i) < 0 && waveform_at (samples, i + 1) >= 0;
  return 5.0 * waves;
}

guint
waveform_onset (GArray *samples)
{
  guint onset = 0;

  while (onset < samples->len && fabs (waveform_at (samples, onset)) < 1e-3)
    onset++;
  return onset;
}

double
waveform_loudness (GArray *samples)
{
  const guint window = 50 * MILLISECOND;
  double energy = 0;
  double most = 0;

  for (guint i = 0; i < samples->len; i++)
    {
      energy += pow (waveform_at (samples, i), 2) - pow (waveform_at (samples, i - window), 2);
      most = MAX (most, energy);
    }
  return 10 * log10 (most / window);
}
