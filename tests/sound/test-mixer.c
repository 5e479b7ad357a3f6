/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "waveform.h"

#include <math.h>

static void
test_short_soft_and_smooth (void)
{
  for (PwSound sound = 0; sound < PW_N_SOUNDS; sound++)
    {
      g_autoptr (GArray) samples = waveform_render (sound, 0);
      double sum = 0;

      for (guint i = 0; i < samples->len; i++)
        sum += waveform_at (samples, i);

      g_assert_cmpuint (samples->len / MILLISECOND, <, sound >= PW_SOUND_WIN ? 1700 : 700);
      g_assert_cmpfloat (waveform_peak (samples, 0, 10 * MILLISECOND), >, 0.05);
      g_assert_cmpfloat (waveform_peak (samples, 0, samples->len), <, 0.4);
      g_assert_cmpfloat (waveform_peak (samples, 0, 2), <, 1e-4);
      g_assert_cmpfloat (waveform_peak (samples, samples->len - MILLISECOND, samples->len), <,
                         1e-4);
      g_assert_cmpfloat (waveform_sharpest_corner (samples), <, 0.01);
      g_assert_cmpfloat (fabs (sum / samples->len), <, 1e-3);
    }
}

static void
test_loudness_is_even (void)
{
  for (PwSound sound = 0; sound < PW_N_SOUNDS; sound++)
    for (int step = 0; step <= (sound == PW_SOUND_POP ? PW_SOUND_MAX_STEP : 0); step++)
      {
        g_autoptr (GArray) samples = waveform_render (sound, step);

        g_assert_cmpfloat_with_epsilon (waveform_loudness (samples), -23, 3);
      }
}

static void
test_pops_climb_the_scale (void)
{
  static const struct
  {
    int step;
    double hertz;
  } cases[] = {
    { G_MININT, 523 }, { 0, 523 }, { 1, 587 },  { 2, 659 },
    { 3, 784 },        { 4, 880 }, { 5, 1047 }, { G_MAXINT, 1760 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) samples = waveform_render (PW_SOUND_POP, cases[i].step);

      g_assert_cmpfloat_with_epsilon (waveform_pitch (samples), cases[i].hertz, 6);
    }
}

static void
test_sounds_mix (void)
{
  g_autoptr (GArray) pop = waveform_render (PW_SOUND_POP, 0);
  g_autoptr (GArray) lift = waveform_render (PW_SOUND_LIFT, 0);
  g_autoptr (PwMixer) mixer = pw_mixer_new ();
  g_autoptr (GArray) both = NULL;
  float chunk[MILLISECOND];

  pw_mixer_add (mixer, PW_SOUND_POP, 0);
  pw_mixer_read (mixer, chunk, MILLISECOND);
  pw_mixer_add (mixer, PW_SOUND_LIFT, 0);
  both = waveform_drain (mixer);

  g_assert_cmpuint (both->len, ==, pop->len - MILLISECOND);
  for (guint i = 0; i < both->len; i++)
    g_assert_cmpfloat_with_epsilon (
        waveform_at (both, i), waveform_at (pop, i + MILLISECOND) + waveform_at (lift, i), 1e-6);

  pw_mixer_read (mixer, chunk, MILLISECOND);
  for (int i = 0; i < MILLISECOND; i++)
    g_assert_cmpfloat (chunk[i], ==, 0);
}

static void
test_a_pile_never_clips (void)
{
  g_autoptr (PwMixer) mixer = pw_mixer_new ();
  g_autoptr (GArray) samples = NULL;

  for (int i = 0; i < 5 * PW_N_SOUNDS; i++)
    pw_mixer_add (mixer, i % PW_N_SOUNDS, 0);
  samples = waveform_drain (mixer);
  g_assert_cmpfloat (waveform_peak (samples, 0, samples->len), >, 0.7);
  g_assert_cmpfloat (waveform_peak (samples, 0, samples->len), <=, PW_MIXER_CEILING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mixer/short-soft-and-smooth", test_short_soft_and_smooth);
  g_test_add_func ("/mixer/loudness-is-even", test_loudness_is_even);
  g_test_add_func ("/mixer/pops-climb-the-scale", test_pops_climb_the_scale);
  g_test_add_func ("/mixer/sounds-mix", test_sounds_mix);
  g_test_add_func ("/mixer/a-pile-never-clips", test_a_pile_never_clips);
  return g_test_run ();
}
