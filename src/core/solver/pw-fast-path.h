/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "config.h"

/* Builds a function twice, with all that is inlined into it: for AVX2, and for any processor. The
 * loader picks one. */
#ifdef PW_HAVE_FAST_PATHS
#define PW_FAST_PATH __attribute__ ((target_clones ("avx2", "default")))
#else
#define PW_FAST_PATH
#endif
