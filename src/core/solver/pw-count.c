/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-count.h"

char *
pw_count_print (PwCount self)
{
  guint32 limbs[] = { self.high >> 32, (guint32) self.high, self.low >> 32, (guint32) self.low };
  GString *digits;
  guint32 any;

  if (pw_count_is_too_large (self))
    return NULL;

  digits = g_string_new (NULL);
  do
    {
      guint64 rest = 0;

      any = 0;
      for (gsize i = 0; i < G_N_ELEMENTS (limbs); i++)
        {
          rest = rest << 32 | limbs[i];
          limbs[i] = (guint32) (rest / 10);
          rest %= 10;
          any |= limbs[i];
        }
      g_string_prepend_c (digits, (char) ('0' + rest));
    }
  while (any != 0);
  return g_string_free (digits, FALSE);
}
