/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-play.h"

char *pw_endless_wording_level (int level);

/* These are for a game of Endless. The first two give NULL if its round is not known. */
char *pw_endless_wording_subtitle (PwPlay *play);
char *pw_endless_wording_ending (PwPlay *play);
const char *pw_endless_wording_skip (PwPlay *play);
