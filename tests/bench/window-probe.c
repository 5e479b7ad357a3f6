/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Linked into a program, this prints a line for each frame, and for each turn of the main loop
 * that took a while: "frame|turn END WALL CPU", in microseconds. CPU time is the main
 * thread's, which a busy machine stretches far less. A turn leaves out the frames drawn in it. */

#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

#define LEAST_TURN_US 1000

typedef struct
{
  gint64 wall;
  gint64 cpu;
} Moment;

static Moment turn_start;
static Moment frame_start;

static Moment
now (void)
{
  struct timespec cpu;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &cpu);
  return (Moment){ g_get_monotonic_time (), cpu.tv_sec * G_USEC_PER_SEC + cpu.tv_nsec / 1000 };
}

static void
report (const char *what, Moment start, Moment end)
{
  printf ("%s %lld %lld %lld\n", what, (long long) end.wall, (long long) (end.wall - start.wall),
          (long long) (end.cpu - start.cpu));
  (void) fflush (stdout);
}

static int
time_turn (GPollFD *fds, guint n_fds, int timeout)
{
  Moment end = now ();
  int result;

  if (turn_start.wall != 0 && end.wall - turn_start.wall >= LEAST_TURN_US)
    report ("turn", turn_start, end);
  result = g_poll (fds, n_fds, timeout);
  turn_start = now ();
  return result;
}

static gboolean
begin_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  frame_start = now ();
  return TRUE;
}

static gboolean
end_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  Moment end = now ();

  if (frame_start.wall == 0)
    return TRUE;

  report ("frame", frame_start, end);
  turn_start.wall += end.wall - frame_start.wall;
  turn_start.cpu += end.cpu - frame_start.cpu;
  frame_start = (Moment){ 0 };
  return TRUE;
}

__attribute__ ((constructor)) static void
install_probe (void)
{
  GType clock = G_TYPE_FROM_CLASS (g_type_class_ref (GDK_TYPE_FRAME_CLOCK));

  g_signal_add_emission_hook (g_signal_lookup ("paint", clock), 0, begin_frame, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", clock), 0, end_frame, NULL, NULL);
  g_main_context_set_poll_func (NULL, time_turn);
}
