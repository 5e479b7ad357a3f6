/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

/* The classic board whose id or name, in English or Turkish, begins at @text, or NULL. Sets @end to
 * the place after the name. */
const PwBoard *pw_board_names_match (const char *text, const char **end);
