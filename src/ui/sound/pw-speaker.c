/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/pw-speaker.h"

#include "ui/sound/pw-mixer.h"
#include "ui/sound/pw-sound-stream.h"

/* Only the worker talks to the server, and it never holds the lock while it does. Nobody joins it:
 * it owns a reference to the speaker and ends by itself. */

#define CHUNKS_PER_SECOND 200
#define CHUNK_SIZE (PW_SOUND_RATE / CHUNKS_PER_SECOND)

/* A later sound would no longer seem to belong to what caused it. */
#define MAX_DELAY (250 * G_TIME_SPAN_MILLISECOND)

/* The first few milliseconds after a pause may be lost, and with them the strike of a note. */
#define LEAD_IN_SIZE (PW_SOUND_RATE / 50)

/* The silence that carries the last sound through the server's buffers. */
#define TAIL_CHUNKS (CHUNKS_PER_SECOND / 5)

typedef struct
{
  gint64 deadline; /* 0: not wanted */
  int step;
} Request;

struct PwSpeaker
{
  GMutex lock;
  GCond is_needed;
  gint64 awake_until;
  Request requests[PW_N_SOUNDS]; /* only the latest of each sound, so that nothing can queue up */
  gboolean has_worker;
  gboolean is_abandoned;
};

PwSpeaker *
pw_speaker_new (void)
{
  PwSpeaker *self = g_atomic_rc_box_new0 (PwSpeaker);

  g_mutex_init (&self->lock);
  g_cond_init (&self->is_needed);
  return self;
}

static void
finalize (gpointer data)
{
  PwSpeaker *self = data;

  g_cond_clear (&self->is_needed);
  g_mutex_clear (&self->lock);
}

void
pw_speaker_free (PwSpeaker *self)
{
  g_atomic_int_set (&self->is_abandoned, TRUE);
  pw_speaker_stay_awake (self, 0);
  g_atomic_rc_box_release_full (self, finalize);
}

static void
mix_requests (PwSpeaker *self, PwMixer *mixer)
{
  for (PwSound sound = 0; sound < PW_N_SOUNDS; sound++)
    {
      Request request;

      g_mutex_lock (&self->lock);
      request = self->requests[sound];
      self->requests[sound].deadline = 0;
      g_mutex_unlock (&self->lock);

      if (request.deadline > g_get_monotonic_time ())
        pw_mixer_add (mixer, sound, request.step);
    }
}

/* Returns FALSE if the server is gone. */
static gboolean
play_until_quiet (PwSpeaker *self, PwSoundStream *stream)
{
  static const float lead_in[LEAD_IN_SIZE];
  g_autoptr (PwMixer) mixer = pw_mixer_new ();

  if (!pw_sound_stream_write (stream, lead_in, G_N_ELEMENTS (lead_in)))
    return FALSE;

  for (int quiet = 0; quiet < TAIL_CHUNKS && !g_atomic_int_get (&self->is_abandoned);)
    {
      float chunk[CHUNK_SIZE];
      gint64 deadline;

      mix_requests (self, mixer);
      quiet = pw_mixer_is_quiet (mixer) ? quiet + 1 : 0;
      pw_mixer_read (mixer, chunk, CHUNK_SIZE);

      deadline = g_get_monotonic_time () + MAX_DELAY;
      if (!pw_sound_stream_write (stream, chunk, CHUNK_SIZE))
        return FALSE;

      /* What a stalled server has held up is stale too. */
      if (g_get_monotonic_time () > deadline)
        {
          pw_mixer_free (mixer);
          mixer = pw_mixer_new ();
        }
    }
  return TRUE;
}

/* With the lock held, like the next. */
static gboolean
has_request (PwSpeaker *self)
{
  for (PwSound sound = 0; sound < PW_N_SOUNDS; sound++)
    if (self->requests[sound].deadline > g_get_monotonic_time ())
      return !g_atomic_int_get (&self->is_abandoned);
  return FALSE;
}

static gboolean
is_awake (PwSpeaker *self)
{
  return self->awake_until > g_get_monotonic_time ();
}

/* An open stream keeps the output awake, though nothing is written. FALSE when it may close. */
static gboolean
wait_for_request (PwSpeaker *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (!has_request (self) && is_awake (self))
    g_cond_wait_until (&self->is_needed, &self->lock, self->awake_until);
  return has_request (self);
}

/* Returns FALSE if the server is gone. */
static gboolean
serve (PwSpeaker *self, PwSoundStream *stream)
{
  while (play_until_quiet (self, stream))
    if (!wait_for_request (self))
      return TRUE;
  return FALSE;
}

/* Gives up the post, unless it was needed again while the stream was closing. */
static gboolean
try_to_retire (PwSpeaker *self, gboolean has_server)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->has_worker = has_server && (has_request (self) || is_awake (self));
  return !self->has_worker;
}

static gpointer
work (gpointer data)
{
  PwSpeaker *self = data;
  gboolean has_server;

  do
    {
      PwSoundStream *stream = pw_sound_stream_open ();

      has_server = stream != NULL && serve (self, stream);
      if (stream != NULL)
        pw_sound_stream_close (stream);
    }
  while (!try_to_retire (self, has_server));

  g_atomic_rc_box_release_full (self, finalize);
  return NULL;
}

/* With the lock held. */
static void
start_worker (PwSpeaker *self)
{
  g_autoptr (GThread) worker = NULL;

  if (self->has_worker || !pw_speaker_is_supported ())
    return;

  worker = g_thread_try_new ("pw-speaker", work, g_atomic_rc_box_acquire (self), NULL);
  self->has_worker = worker != NULL;
  if (worker == NULL)
    g_atomic_rc_box_release (self);
}

void
pw_speaker_play (PwSpeaker *self, PwSound sound, int step)
{
  g_return_if_fail (sound < PW_N_SOUNDS);

  g_mutex_lock (&self->lock);
  self->requests[sound] = (Request){ g_get_monotonic_time () + MAX_DELAY, step };
  start_worker (self);
  g_cond_signal (&self->is_needed);
  g_mutex_unlock (&self->lock);
}

/* Called for each move of the pointer, so a missing server is sought only on waking. */
void
pw_speaker_stay_awake (PwSpeaker *self, GTimeSpan duration)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gint64 until = g_get_monotonic_time () + duration;

  if (duration > 0 && !is_awake (self))
    start_worker (self);
  if (until < self->awake_until)
    g_cond_signal (&self->is_needed);
  self->awake_until = until;
}

gboolean
pw_speaker_is_supported (void)
{
  return pw_sound_stream_is_supported ();
}
