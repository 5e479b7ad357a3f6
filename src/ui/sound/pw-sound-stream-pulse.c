/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/pw-sound-stream.h"

#include "ui/sound/pw-sound.h"

#include <pulse/simple.h>

/* Left to itself, the server would buffer two seconds. */
#define LATENCY_US 30000

gboolean
pw_sound_stream_is_supported (void)
{
  return TRUE;
}

PwSoundStream *
pw_sound_stream_open (void)
{
  const pa_sample_spec format = { PA_SAMPLE_FLOAT32NE, PW_SOUND_RATE, 1 };
  const pa_buffer_attr buffering = {
    .maxlength = G_MAXUINT32,
    .tlength = (guint32) pa_usec_to_bytes (LATENCY_US, &format),
    .prebuf = G_MAXUINT32,
    .minreq = G_MAXUINT32,
    .fragsize = G_MAXUINT32,
  };

  return (PwSoundStream *) pa_simple_new (NULL, "Pegwise", PA_STREAM_PLAYBACK, NULL, "Pegwise",
                                          &format, NULL, &buffering, NULL);
}

gboolean
pw_sound_stream_write (PwSoundStream *self, const float *samples, gsize n_samples)
{
  return pa_simple_write ((pa_simple *) self, samples, n_samples * sizeof *samples, NULL) == 0;
}

void
pw_sound_stream_close (PwSoundStream *self)
{
  pa_simple_free ((pa_simple *) self);
}
