/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A private sound server with a null sink, which is recorded. */
typedef struct
{
  GSubprocess *server;
  GSubprocess *recorder;
} Studio;

#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 limit = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND; !(condition);             \
       g_usleep (10000))                                                                           \
  g_assert_cmpint (g_get_monotonic_time (), <, limit)

/* First of all. From then on the program talks to one socket in a folder of its own, never to the
 * user's server. */
void studio_isolate (void);
void studio_clean_up (void);
const char *studio_get_socket (void);

/* The name of something that a studio needs and this machine or build lacks, or NULL. */
const char *studio_find_missing (void);

Studio studio_open (void);
void studio_close (Studio *self);

gboolean studio_has_stream (void);

/* The recording so far, in samples. */
guint studio_get_length (void);
GArray *studio_read (guint first);

/* Waits for a sound that begins after @first, and for its end. NULL if none begins in a second. */
GArray *studio_take (guint first);
