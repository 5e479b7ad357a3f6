/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/pw-speaker.h"

#include <gio/gio.h>
#include <gio/gunixsocketaddress.h>
#include <glib/gstdio.h>
#include <math.h>
#include <signal.h>
#include <sys/prctl.h>

/* Everything here talks to one socket in a folder of our own, never to the user's server. */

#define PATIENCE (30 * G_TIME_SPAN_SECOND)

#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 limit = g_get_monotonic_time () + PATIENCE; !(condition); g_usleep (10000))          \
  g_assert_cmpint (g_get_monotonic_time (), <, limit)

typedef struct
{
  GSubprocess *server;
  GSubprocess *recorder;
} Studio;

static char *socket_path;
static char *recording_path;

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

static void
die_with_parent (gpointer unused)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static GSubprocess *
spawn (const char *command, const char *output_path)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = g_strsplit (command, "|", -1);
  GSubprocess *process;

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  g_subprocess_launcher_set_stdout_file_path (launcher, output_path);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

static void
stop (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_object_unref (process);
}

static gboolean
server_lists (const char *command)
{
  g_autofree char *answer = NULL;
  g_autofree char *complaint = NULL;

  g_assert_true (g_spawn_command_line_sync (command, &answer, &complaint, NULL, NULL));
  return *answer != '\0';
}

/* The loudest sample recorded so far, and how many there are. */
static double
recorded_peak (gsize *n_samples)
{
  g_autofree float *samples = NULL;
  double peak = 0;
  gsize size;

  g_assert_true (g_file_get_contents (recording_path, (char **) &samples, &size, NULL));
  for (gsize i = 0; i < size / sizeof (float); i++)
    peak = MAX (peak, fabsf (samples[i]));
  if (n_samples != NULL)
    *n_samples = size / sizeof (float);
  return peak;
}

static gboolean
is_recording (void)
{
  gsize n_samples;

  recorded_peak (&n_samples);
  return n_samples > 0;
}

static gboolean
open_studio (Studio *studio)
{
  static const char *const programs[] = { "pulseaudio", "pactl", "parec" };
  g_autofree char *server = g_strdup_printf (
      "pulseaudio|-n|--daemonize=no|--use-pid-file=no|--exit-idle-time=-1|--realtime=no"
      "|--high-priority=no|--disable-shm|--load=module-null-sink rate=48000 channels=1"
      "|--load=module-native-protocol-unix auth-anonymous=1 socket=%s",
      socket_path);

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      g_autofree char *path = g_find_program_in_path (programs[i]);

      if (path == NULL)
        {
          g_test_skip_printf ("%s is not installed", programs[i]);
          return FALSE;
        }
    }
  if (skip_without_sound ())
    return FALSE;

  studio->server = spawn (server, "/dev/null");
  WAIT_UNTIL (server_lists ("pactl list short sinks"));
  g_remove (recording_path);
  studio->recorder = spawn ("parec|--device=null.monitor|--format=float32ne|--rate=48000"
                            "|--channels=1|--latency-msec=20",
                            recording_path);
  WAIT_UNTIL (is_recording ());
  return TRUE;
}

static void
close_studio (Studio *studio)
{
  stop (studio->recorder);
  stop (studio->server);
  g_remove (socket_path);
}

/* A busy machine may rightly drop a sound, so this asks again. */
static gboolean
is_heard (PwSpeaker *speaker)
{
  if (count_workers () == 0)
    pw_speaker_play (speaker, PW_SOUND_POP, 0);
  return recorded_peak (NULL) > 0.1;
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
  g_assert_false (server_lists ("pactl list short sink-inputs"));
  g_assert_cmpfloat (recorded_peak (NULL), <, 0.4);
  close_studio (&studio);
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
  g_assert_cmpfloat (recorded_peak (NULL), ==, 0);

  WAIT_UNTIL (is_heard (speaker));
  close_studio (&studio);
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
      close_studio (&studio);
      WAIT_UNTIL (count_workers () == 0);
    }
}

/* Had any call waited for the server, the worker would have given up on it before we look. */
static void
test_hung_server (void)
{
  g_autoptr (GSocket) listener =
      g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, NULL);
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (socket_path);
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
  g_remove (socket_path);
}

int
main (int argc, char **argv)
{
  static const char *const private_folders[] = {
    "HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH",
  };
  g_autofree char *folder = g_dir_make_tmp ("pegwise-sound-XXXXXX", NULL);
  g_autofree char *server = g_strconcat ("unix:", folder, "/socket", NULL);
  g_autofree char *no_bus = g_strconcat ("unix:path=", folder, "/no-bus", NULL);
  const char *remove_folder[] = { "rm", "-r", folder, NULL };
  int status;

  socket_path = g_build_filename (folder, "socket", NULL);
  recording_path = g_build_filename (folder, "recording", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (private_folders); i++)
    g_setenv (private_folders[i], folder, TRUE);
  g_setenv ("PULSE_SERVER", server, TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", no_bus, TRUE);
  g_unsetenv ("PULSE_SINK");
  g_unsetenv ("DISPLAY");

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/speaker/plays-then-rests", test_plays_then_rests);
  g_test_add_func ("/speaker/late-sounds-are-dropped", test_late_sounds_are_dropped);
  g_test_add_func ("/speaker/server-comes-and-goes", test_server_comes_and_goes);
  g_test_add_func ("/speaker/hung-server", test_hung_server);
  status = g_test_run ();

  g_spawn_sync (NULL, (char **) remove_folder, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                NULL, NULL);
  return status;
}
