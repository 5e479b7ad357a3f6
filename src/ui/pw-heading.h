/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* A page's title and subtitle. They wrap, since no word may be cut off, and the title is a button
 * if it has an action. */
GtkWidget *pw_heading_new (PwPage *page);
