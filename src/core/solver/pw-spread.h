/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-search-layer.h"

/* Makes one layer from the next, on all cores where that pays. */
typedef struct PwSpreader PwSpreader;

PwSpreader *pw_spreader_new (const PwSpace *space);
void pw_spreader_free (PwSpreader *self);

/* Both take packed layers and give a table. If @from has values, each new key gets the sum of the
 * ways of those that it came from. */

/* What is one jump on, less some positions that are lost. */
PwSearchLayer pw_spreader_forwards (PwSpreader *self, const PwSearchLayer *from);

/* What is one jump back, less most positions that are not in @wanted. */
PwSearchLayer
pw_spreader_backwards (PwSpreader *self, const PwSearchLayer *from, const PwSearchLayer *wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwSpreader, pw_spreader_free)
