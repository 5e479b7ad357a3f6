/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/pw-sound-stream.h"

#include "ui/sound/pw-sound.h"

#include <gmodule.h>
#include <pulse/simple.h>

/* Left to itself, the server would buffer two seconds. */
#define LATENCY_MS 30

/* Loaded when it is first needed: it brings 18 more libraries, which would delay the window. */
#define LIBRARY "libpulse-simple.so.0"

static struct
{
  __typeof__ (pa_simple_new) *open;
  __typeof__ (pa_simple_write) *write;
  __typeof__ (pa_simple_free) *close;
} pulse;

static gpointer
load_pulse (gpointer unused)
{
  GModule *module = g_module_open (LIBRARY, G_MODULE_BIND_LOCAL);

  if (module != NULL && g_module_symbol (module, "pa_simple_new", (gpointer *) &pulse.open)
      && g_module_symbol (module, "pa_simple_write", (gpointer *) &pulse.write)
      && g_module_symbol (module, "pa_simple_free", (gpointer *) &pulse.close))
    return module;

  g_message ("%s", g_module_error ());
  return NULL;
}

gboolean
pw_sound_stream_is_supported (void)
{
  return TRUE;
}

PwSoundStream *
pw_sound_stream_open (void)
{
  static GOnce loading = G_ONCE_INIT;
  const pa_sample_spec format = { PA_SAMPLE_FLOAT32NE, PW_SOUND_RATE, 1 };
  const pa_buffer_attr buffering = {
    .maxlength = G_MAXUINT32,
    .tlength = sizeof (float) * PW_SOUND_RATE * LATENCY_MS / 1000,
    .prebuf = G_MAXUINT32,
    .minreq = G_MAXUINT32,
    .fragsize = G_MAXUINT32,
  };

  if (g_once (&loading, load_pulse, NULL) == NULL)
    return NULL;
  return (PwSoundStream *) pulse.open (NULL, "Pegwise", PA_STREAM_PLAYBACK, NULL, "Pegwise",
                                       &format, NULL, &buffering, NULL);
}

gboolean
pw_sound_stream_write (PwSoundStream *self, const float *samples, gsize n_samples)
{
  return pulse.write ((pa_simple *) self, samples, n_samples * sizeof *samples, NULL) == 0;
}

void
pw_sound_stream_close (PwSoundStream *self)
{
  pulse.close ((pa_simple *) self);
}
