/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-storage.h"

#include <gio/gio.h>

/* In a Flatpak, one write to GSettings on a full disk empties the whole settings file. The guard
 * holds changes back until a copy of them is safely stored, and brings lost keys back from it. */
#define PW_TYPE_SETTINGS_GUARD (pw_settings_guard_get_type ())
G_DECLARE_FINAL_TYPE (PwSettingsGuard, pw_settings_guard, PW, SETTINGS_GUARD, GObject)

PwSettingsGuard *pw_settings_guard_new (GSettings *settings, PwStorage *storage);
