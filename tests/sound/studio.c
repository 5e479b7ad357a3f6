/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "studio.h"

#include "ui/sound/pw-speaker.h"
#include "waveform.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>

static char *folder;
static char *socket_path;
static char *recording_path;

void
studio_isolate (void)
{
  static const char *const private_folders[] = {
    "HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH",
  };
  g_autofree char *server = NULL;
  g_autofree char *no_bus = NULL;

  folder = g_dir_make_tmp ("pegwise-sound-XXXXXX", NULL);
  socket_path = g_build_filename (folder, "socket", NULL);
  recording_path = g_build_filename (folder, "recording", NULL);
  server = g_strconcat ("unix:", socket_path, NULL);
  no_bus = g_strconcat ("unix:path=", folder, "/no-bus", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (private_folders); i++)
    g_setenv (private_folders[i], folder, TRUE);
  g_setenv ("PULSE_SERVER", server, TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", no_bus, TRUE);
  g_unsetenv ("PULSE_SINK");
  g_unsetenv ("DISPLAY");
}

void
studio_clean_up (void)
{
  const char *remove_folder[] = { "rm", "-r", folder, NULL };

  g_spawn_sync (NULL, (char **) remove_folder, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                NULL, NULL);
}

const char *
studio_get_socket (void)
{
  return socket_path;
}

const char *
studio_find_missing (void)
{
  static const char *const programs[] = { "pulseaudio", "pactl", "parec" };

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      g_autofree char *path = g_find_program_in_path (programs[i]);

      if (path == NULL)
        return programs[i];
    }
  return pw_speaker_is_supported () ? NULL : "libpulse";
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

Studio
studio_open (void)
{
  g_autofree char *server = g_strdup_printf (
      "pulseaudio|-n|--daemonize=no|--use-pid-file=no|--exit-idle-time=-1|--realtime=no"
      "|--high-priority=no|--disable-shm|--load=module-null-sink rate=48000 channels=1 format=float32le"
      "|--load=module-native-protocol-unix auth-anonymous=1 socket=%s",
      socket_path);
  Studio self = { spawn (server, "/dev/null") };

  WAIT_UNTIL (server_lists ("pactl list short sinks"));
  g_remove (recording_path);
  self.recorder = spawn ("parec|--device=null.monitor|--format=float32ne|--rate=48000"
                         "|--channels=1|--latency-msec=10",
                         recording_path);
  WAIT_UNTIL (studio_get_length () > 0);
  return self;
}

void
studio_close (Studio *self)
{
  stop (self->recorder);
  stop (self->server);
  g_remove (socket_path);
}

gboolean
studio_has_stream (void)
{
  return server_lists ("pactl list short sink-inputs");
}

guint
studio_get_length (void)
{
  GStatBuf status;

  g_assert_cmpint (g_stat (recording_path, &status), ==, 0);
  return status.st_size / sizeof (float);
}

GArray *
studio_read (guint first)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (float));
  g_autofree float *all = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (recording_path, (char **) &all, &size, NULL));
  return g_array_append_vals (samples, all + first, size / sizeof (float) - first);
}

GArray *
studio_take (guint first)
{
  for (guint length = PW_SOUND_RATE / 4;; length += PW_SOUND_RATE / 4)
    {
      g_autoptr (GArray) take = NULL;

      WAIT_UNTIL (studio_get_length () >= first + length);
      take = studio_read (first);
      if (waveform_onset (take) == take->len && length >= PW_SOUND_RATE)
        return NULL;
      if (waveform_onset (take) < take->len
          && waveform_peak (take, take->len - 100 * MILLISECOND, take->len) == 0)
        return g_steal_pointer (&take);
    }
}
