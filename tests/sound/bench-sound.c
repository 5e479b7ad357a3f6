/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each sound, as a null sink hears it. The delay includes the recorder's own. */

#include "studio.h"
#include "ui/sound/pw-speaker.h"
#include "waveform.h"

#define N_TAKES 9

static void
measure (PwSpeaker *speaker, const char *name, PwSound sound, int step)
{
  double longest = 0;
  double sharpest = 0;
  double peak = 0;
  double loudness = -100;

  for (int i = 0; i < N_TAKES; i++)
    {
      guint first = studio_get_length ();
      g_autoptr (GArray) take = NULL;

      pw_speaker_play (speaker, sound, step);
      take = studio_take (first);
      g_assert_nonnull (take);
      longest = MAX (longest, 1000.0 * waveform_onset (take) / PW_SOUND_RATE);
      sharpest = MAX (sharpest, waveform_sharpest_corner (take));
      peak = MAX (peak, waveform_peak (take, 0, take->len));
      loudness = MAX (loudness, waveform_loudness (take));
    }
  g_print ("%-8s %5.0f ms %6.2f %6.1f dB %8.4f\n", name, longest, peak, loudness, sharpest);
}

int
main (void)
{
  static const char *const names[] = { "lift", "land", "refuse", "undo", "pop", "win", "end" };
  g_autoptr (PwSpeaker) speaker = pw_speaker_new ();
  Studio studio;

  G_STATIC_ASSERT (G_N_ELEMENTS (names) == PW_N_SOUNDS);
  if (studio_find_missing () != NULL)
    g_error ("%s is missing", studio_find_missing ());

  studio_isolate ();
  studio = studio_open ();
  pw_speaker_stay_awake (speaker, G_TIME_SPAN_HOUR);
  WAIT_UNTIL (studio_has_stream ());

  g_print ("The most in %d takes: delay, peak, loudness and sharpest corner\n", N_TAKES);
  for (PwSound sound = 0; sound < PW_N_SOUNDS; sound++)
    measure (speaker, names[sound], sound, 0);
  measure (speaker, "top pop", PW_SOUND_POP, PW_SOUND_MAX_STEP);
  studio_close (&studio);
  studio_clean_up ();
  return 0;
}
