/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-timer.h"

static void
cancel (guint id)
{
  g_source_remove (id);
}

const PwTimer pw_system_timer = { g_get_real_time, g_timeout_add_once, cancel };
