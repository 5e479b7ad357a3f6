/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Parts a copied conversation into messages, by the headings that chat programs give them. */
typedef struct PwSenders PwSenders;

/* It points into the text. What precedes the first heading is a message without a sender. */
typedef struct
{
  const char *sender; /* as it is written, or NULL */
  gsize sender_size;
  const char *body; /* just after the heading */
  const char *end;
} PwMessage;

/* @text is valid UTF-8 with "\n" line ends, and is borrowed. */
PwSenders *pw_senders_new (const char *text);
void pw_senders_free (PwSenders *self);

/* The message at @place, which must not precede that of the last call. All the calls together take
 * time linear in the text. */
PwMessage pw_senders_find_message (PwSenders *self, const char *place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwSenders, pw_senders_free)
