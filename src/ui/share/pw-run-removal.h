/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* Leaves @page and removes @runs, with a toast that says @text and offers them back. */
void pw_run_removal_begin (PwPage *page, GPtrArray *runs, const char *text);
