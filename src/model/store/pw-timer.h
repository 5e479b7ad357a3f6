/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The clock and the timeouts that the storage runs on. Tests hand in their own. */
typedef struct
{
  gint64 (*now) (void); /* microseconds since 1970, in UTC */

  /* Calls @func once, on the main thread, unless the id that it returns is cancelled first. */
  guint (*schedule) (guint milliseconds, GSourceOnceFunc func, gpointer data);
  void (*cancel) (guint id);
} PwTimer;

extern const PwTimer pw_system_timer;
