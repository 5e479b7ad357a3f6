/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define PW_COUNT_TOO_LARGE ((guint64) 1 << 63)

/* A number of solutions, which can need more than 64 bits. Past 127 it is too large, and stays so.
 */
typedef struct
{
  guint64 low;
  guint64 high;
} PwCount;

static inline void
pw_count_add (PwCount *self, PwCount other)
{
  guint64 too_large = (self->high | other.high) & PW_COUNT_TOO_LARGE;

  self->low += other.low;
  self->high = (self->high + other.high + (self->low < other.low)) | too_large;
}

static inline gboolean
pw_count_is_too_large (PwCount self)
{
  return (self.high & PW_COUNT_TOO_LARGE) != 0;
}

/* In decimal, or NULL if it is too large. */
char *pw_count_print (PwCount self);
