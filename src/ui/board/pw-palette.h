/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"

#include <gdk/gdk.h>

typedef enum
{
  PW_STYLE_LIGHT = 0,
  PW_STYLE_DARK = 1 << 0,
  PW_STYLE_HIGH_CONTRAST = 1 << 1,
  PW_STYLE_DARK_HIGH_CONTRAST = PW_STYLE_DARK | PW_STYLE_HIGH_CONTRAST,
  PW_N_STYLES
} PwStyle;

/* One theme in one style. docs/themes.md says what each colour is for. */
typedef struct
{
  const char *theme;
  PwStyle style;
  gboolean is_high_contrast;
  gboolean is_flat;
  gboolean takes_accent;

  GdkRGBA accent; /* the system's */
  GdkRGBA plate_light;
  GdkRGBA plate_dark;
  GdkRGBA plate_side;
  GdkRGBA grain;
  GdkRGBA sheen;
  GdkRGBA groove;
  GdkRGBA lip;
  GdkRGBA hole;
  GdkRGBA line;
  GdkRGBA gap;

  GdkRGBA pegs[PW_N_COLOURS + 1]; /* by PwPeg */
  GdkRGBA peg_shade;
  GdkRGBA symbol;
  GdkRGBA yellow_symbol;
  GdkRGBA collar;
  GdkRGBA selection;
  GdkRGBA drained;

  GdkRGBA ink;
  GdkRGBA halo;
  GdkRGBA bed;
  GdkRGBA good;
  GdkRGBA off_target;
  GdkRGBA bad;
  GdkRGBA hint;
  GdkRGBA guide;
  GdkRGBA blame;
  GdkRGBA fatal;
  GdkRGBA fatal_edge;
  GdkRGBA lost;
  GdkRGBA pattern;
  GdkRGBA pattern_bed;
  GdkRGBA gold;
  GdkRGBA gold_edge;
  GdkRGBA badges[3];
} PwPalette;

/* Takes from @common what @theme leaves out. */
gboolean
pw_palette_read (PwPalette *self, GKeyFile *theme, GKeyFile *common, PwStyle style, GError **error);

/* The current theme's palette for the system's present style. */
PwPalette pw_palette_new_for_style (void);

gboolean pw_palette_equal (const PwPalette *self, const PwPalette *other);

/* The same with the pegs of a lost game. */
PwPalette pw_palette_drain (const PwPalette *self);

/* Whether @colour could be taken for a landing's. */
gboolean pw_colour_is_greenish (GdkRGBA colour);

GdkRGBA pw_colour_mix (GdkRGBA from, GdkRGBA to, float fraction);

/* Towards white for a positive @amount, towards black for a negative one. */
GdkRGBA pw_colour_shade (GdkRGBA colour, float amount);
GdkRGBA pw_colour_fade (GdkRGBA colour, double opacity);
