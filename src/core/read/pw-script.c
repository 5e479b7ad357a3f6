/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-script.h"

PwScript *
pw_script_new (PwSpelling spelling)
{
  PwScript *self = g_new0 (PwScript, 1);

  self->spelling = spelling;
  self->marks = g_array_sized_new (TRUE, TRUE, sizeof (PwMark), 1);
  return self;
}

void
pw_script_free (PwScript *self)
{
  g_array_unref (self->marks);
  g_free (self);
}
