/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "studio.h"
#include "ui/sound/pw-speaker.h"
#include "waveform.h"

#include <gio/gunixsocketaddress.h>
#include <glib/gstdio.h>
#include <math.h>
#include <signal.h>

static int
count_workers (void)
{
  g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);
  int n_workers = 0;

  for (const char *task = g_dir_read_name (tasks); task != NULL; task = g_dir_read_name (tasks))
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", task, "comm", NULL);
      g_autofree char *name = NULL;

      if (g_file_get_contents (path, &name, NULL, NULL))
        n_workers += g_str_equal (name, "pw-speaker\n") || g_str_equal (name, "threaded-ml\n");
    }
  return n_workers;
}

static gboolean
skip_without_sound (void)
{
  if (!pw_speaker_is_supported ())
    g_test_skip ("libpulse is not installed, or sound is switched off in the build");
  return !pw_speaker_is_supported ();
}

static gboolean
open_studio (Studio *studio)
{
  if (studio_find_missing () != NULL)
    {
      g_test_skip_printf ("%s is missing", studio_find_missing ());
      return FALSE;
    }
  *studio = studio_open ();
  return TRUE;
}

static double
recorded_peak (void)
{
  g_autoptr (GArray) samples = studio_read (0);

  return waveform_peak (samples, 0, samples->len);
}

/* A busy machine may rightly drop a sound, so this asks again. */
static gboolean
is_heard (PwSpeaker *speaker)
{
  if (count_workers () == 0)
    pw_speaker_play (speaker, PW_SOUND_POP, 0);
  return recorded_peak () > 0.1;
}

static void
test_plays_then_rests (void)
{
  g_autoptr (PwSpeaker) speaker = pw_speaker_new ();
  Studio studio;

  if (!open_studio (&studio))
    return;

  g_assert_cmpint (count_workers (), ==, 0);
  WAIT_UNTIL (is_heard (speaker));
  WAIT_UNTIL (count_workers () == 0);
  g_assert_false (studio_has_stream ());
  g_assert_cmpfloat (recorded_peak (), <, 0.4);
  studio_close (&studio);
}

/* Sample for sample, so all that test-mixer.c finds holds for what is heard. A busy machine may
 * leave a gap in a take. */
static gboolean
is_recorded_whole (PwSpeaker *speaker, PwSound sound, int step)
{
  g_autoptr (GArray) meant = waveform_render (sound, step);
  g_autoptr (GArray) take = NULL;
  guint first = studio_get_length ();
  guint delay;

  pw_speaker_play (speaker, sound, step);
  take = studio_take (first);
  if (take == NULL)
    return FALSE;

  delay = waveform_onset (take) - waveform_onset (meant);
  for (guint i = 0; i < take->len; i++)
    if (fabs (waveform_at (take, i) - waveform_at (meant, i - delay)) > 1e-5)
      return FALSE;
  return TRUE;
}

static void
test_each_sound_arrives_whole (void)
{
  g_autoptr (PwSpeaker) speaker = pw_speaker_new ();
  Studio studio;

  if (!open_studio (&studio))
    return;

  pw_speaker_stay_awake (speaker, G_TIME_SPAN_HOUR);
  for (PwSound sound = 0; sound < PW_N_SOUNDS; sound++)
    WAIT_UNTIL (is_recorded_whole (speaker, sound, 0));
  WAIT_UNTIL (is_recorded_whole (speaker, PW_SOUND_POP, 3));
  pw_speaker_stay_awake (speaker, 0);
  WAIT_UNTIL (count_workers () == 0);
  studio_close (&studio);
}

static void
test_stays_awake_in_silence (void)
{
  PwSpeaker *speaker;
  Studio studio;

  if (!open_studio (&studio))
    return;

  speaker = pw_speaker_new ();
  pw_speaker_stay_awake (speaker, G_TIME_SPAN_HOUR);
  WAIT_UNTIL (studio_has_stream ());
  g_usleep (3 * G_USEC_PER_SEC / 2);
  g_assert_true (studio_has_stream ());
  g_assert_cmpfloat (recorded_peak (), ==, 0);

  pw_speaker_stay_awake (speaker, G_TIME_SPAN_SECOND / 10);
  WAIT_UNTIL (count_workers () == 0);

  pw_speaker_stay_awake (speaker, G_TIME_SPAN_HOUR);
  WAIT_UNTIL (studio_has_stream ());
  pw_speaker_free (speaker);
  WAIT_UNTIL (count_workers () == 0);
  studio_close (&studio);
}

static void
test_late_sounds_are_dropped (void)
{
  g_autoptr (PwSpeaker) speaker = pw_speaker_new ();
  Studio studio;

  if (!open_studio (&studio))
    return;

  g_subprocess_send_signal (studio.server, SIGSTOP);
  g_usleep (G_USEC_PER_SEC / 10);
  for (int i = 0; i < 1000; i++)
    pw_speaker_play (speaker, i % PW_N_SOUNDS, i);
  WAIT_UNTIL (count_workers () > 0);
  g_usleep (G_USEC_PER_SEC / 2);
  g_subprocess_send_signal (studio.server, SIGCONT);
  WAIT_UNTIL (count_workers () == 0);
  g_assert_cmpfloat (recorded_peak (), ==, 0);

  WAIT_UNTIL (is_heard (speaker));
  studio_close (&studio);
  WAIT_UNTIL (count_workers () == 0);
}

static void
test_server_comes_and_goes (void)
{
  g_autoptr (PwSpeaker) speaker = pw_speaker_new ();
  Studio studio;

  for (int round = 0; round < 2; round++)
    {
      pw_speaker_play (speaker, PW_SOUND_LIFT, 0);
      if (!open_studio (&studio))
        break;
      WAIT_UNTIL (is_heard (speaker));
      pw_speaker_play (speaker, PW_SOUND_WIN, 0);
      studio_close (&studio);
      WAIT_UNTIL (count_workers () == 0);
    }
}

/* Had any call waited for the server, the worker would have given up on it before we look. */
static void
test_hung_server (void)
{
  g_autoptr (GSocket) listener =
      g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, NULL);
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (studio_get_socket ());
  g_autoptr (GSocket) connection = NULL;
  PwSpeaker *speaker;

  if (skip_without_sound ())
    return;

  g_assert_true (g_socket_bind (listener, address, FALSE, NULL));
  g_assert_true (g_socket_listen (listener, NULL));
  speaker = pw_speaker_new ();
  g_assert_false (g_socket_condition_timed_wait (listener, G_IO_IN, 100000, NULL, NULL));

  pw_speaker_play (speaker, PW_SOUND_LIFT, 0);
  connection = g_socket_accept (listener, NULL, NULL);
  for (int i = 0; i < 1000; i++)
    pw_speaker_play (speaker, PW_SOUND_LAND, 0);
  pw_speaker_free (speaker);
  g_assert_cmpint (g_socket_condition_check (connection, G_IO_HUP), ==, 0);
  g_assert_cmpint (g_socket_condition_check (listener, G_IO_IN), ==, 0);
  g_assert_cmpint (count_workers (), >, 0);

  g_socket_close (connection, NULL);
  WAIT_UNTIL (count_workers () == 0);
  g_remove (studio_get_socket ());
}

int
main (int argc, char **argv)
{
  int status;

  studio_isolate ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/speaker/plays-then-rests", test_plays_then_rests);
  g_test_add_func ("/speaker/each-sound-arrives-whole", test_each_sound_arrives_whole);
  g_test_add_func ("/speaker/stays-awake-in-silence", test_stays_awake_in_silence);
  g_test_add_func ("/speaker/late-sounds-are-dropped", test_late_sounds_are_dropped);
  g_test_add_func ("/speaker/server-comes-and-goes", test_server_comes_and_goes);
  g_test_add_func ("/speaker/hung-server", test_hung_server);
  status = g_test_run ();
  studio_clean_up ();
  return status;
}
