/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib-object.h>

/* The window's shape, by which every page arranges itself. */
#define PW_TYPE_LAYOUT (pw_layout_get_type ())

typedef enum
{
  PW_LAYOUT_TALL,   /* the controls stand under the board */
  PW_LAYOUT_NARROW, /* the same, on a phone */
  PW_LAYOUT_WIDE,   /* they stand beside it */
  PW_LAYOUT_LOW,    /* the same, on a phone held sideways */
} PwLayout;

GType pw_layout_get_type (void);

static inline gboolean
pw_layout_is_sideways (PwLayout self)
{
  return self == PW_LAYOUT_WIDE || self == PW_LAYOUT_LOW;
}

static inline gboolean
pw_layout_is_phone (PwLayout self)
{
  return self == PW_LAYOUT_NARROW || self == PW_LAYOUT_LOW;
}

/* For the property "layout". */
GParamSpec *pw_layout_new_property (void);
