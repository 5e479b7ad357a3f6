/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-layout.h"

G_DEFINE_ENUM_TYPE (PwLayout,
                    pw_layout,
                    G_DEFINE_ENUM_VALUE (PW_LAYOUT_TALL, "tall"),
                    G_DEFINE_ENUM_VALUE (PW_LAYOUT_NARROW, "narrow"),
                    G_DEFINE_ENUM_VALUE (PW_LAYOUT_WIDE, "wide"),
                    G_DEFINE_ENUM_VALUE (PW_LAYOUT_LOW, "low"))

GParamSpec *
pw_layout_new_property (void)
{
  return g_param_spec_enum ("layout", NULL, NULL, PW_TYPE_LAYOUT, PW_LAYOUT_TALL,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
}
