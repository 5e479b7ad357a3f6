/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-palette.h"

#include <gtk/gtk.h>

/* In degrees: from lime to teal. */
#define FIRST_GREEN_HUE 65
#define LAST_GREEN_HUE 200

#define DRAINING 0.72F

GdkRGBA
pw_colour_mix (GdkRGBA from, GdkRGBA to, float fraction)
{
  return (GdkRGBA){ from.red + (to.red - from.red) * fraction,
                    from.green + (to.green - from.green) * fraction,
                    from.blue + (to.blue - from.blue) * fraction, from.alpha };
}

GdkRGBA
pw_colour_shade (GdkRGBA colour, float amount)
{
  float level = amount > 0 ? 1 : 0;

  return pw_colour_mix (colour, (GdkRGBA){ level, level, level, 1 }, ABS (amount));
}

GdkRGBA
pw_colour_fade (GdkRGBA colour, double opacity)
{
  colour.alpha *= (float) opacity;
  return colour;
}

gboolean
pw_colour_is_greenish (GdkRGBA colour)
{
  float hue;

  gtk_rgb_to_hsv (colour.red, colour.green, colour.blue, &hue, NULL, NULL);
  return hue * 360 >= FIRST_GREEN_HUE && hue * 360 <= LAST_GREEN_HUE;
}

/* From the most particular group that applies to @style. */
static char *
look_up (GKeyFile *theme, GKeyFile *common, PwStyle style, const char *key)
{
  static const char *const groups[] = { "default", "dark", "high-contrast", "dark-high-contrast" };
  GKeyFile *files[] = { theme, common };
  char *value = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    for (int group = PW_N_STYLES - 1; group >= 0 && value == NULL; group--)
      if ((group & style) == (guint) group)
        value = g_key_file_get_value (files[i], groups[group], key, NULL);
  return value;
}

static gboolean
is_set (GKeyFile *theme, GKeyFile *common, PwStyle style, const char *key)
{
  g_autofree char *value = look_up (theme, common, style, key);

  return g_strcmp0 (value, "true") == 0;
}

gboolean
pw_palette_read (PwPalette *self, GKeyFile *theme, GKeyFile *common, PwStyle style, GError **error)
{
  const struct
  {
    const char *key;
    GdkRGBA *colour;
  } fields[] = {
    { "plate-light", &self->plate_light },
    { "plate-dark", &self->plate_dark },
    { "plate-side", &self->plate_side },
    { "grain", &self->grain },
    { "sheen", &self->sheen },
    { "groove", &self->groove },
    { "lip", &self->lip },
    { "hole", &self->hole },
    { "line", &self->line },
    { "gap", &self->gap },
    { "peg", &self->pegs[0] },
    { "red", &self->pegs[1] },
    { "blue", &self->pegs[2] },
    { "yellow", &self->pegs[3] },
    { "purple", &self->pegs[4] },
    { "peg-shade", &self->peg_shade },
    { "symbol", &self->symbol },
    { "yellow-symbol", &self->yellow_symbol },
    { "collar", &self->collar },
    { "selection", &self->selection },
    { "drained", &self->drained },
    { "ink", &self->ink },
    { "halo", &self->halo },
    { "bed", &self->bed },
    { "good", &self->good },
    { "off-target", &self->off_target },
    { "bad", &self->bad },
    { "hint", &self->hint },
    { "guide", &self->guide },
    { "blame", &self->blame },
    { "fatal", &self->fatal },
    { "fatal-edge", &self->fatal_edge },
    { "lost", &self->lost },
    { "pattern", &self->pattern },
    { "pattern-bed", &self->pattern_bed },
    { "gold", &self->gold },
    { "gold-edge", &self->gold_edge },
    { "badge-a", &self->badges[0] },
    { "badge-b", &self->badges[1] },
    { "badge-c", &self->badges[2] },
  };

  *self = (PwPalette){
    .style = style,
    .is_high_contrast = (style & PW_STYLE_HIGH_CONTRAST) != 0,
    .is_flat = is_set (theme, common, style, "is-flat"),
    .takes_accent = is_set (theme, common, style, "takes-accent"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_autofree char *value = look_up (theme, common, style, fields[i].key);

      if (value == NULL
          || !(g_str_equal (value, "transparent") || gdk_rgba_parse (fields[i].colour, value)))
        {
          g_set_error (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                       "%s is missing or is not a colour", fields[i].key);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
pw_palette_equal (const PwPalette *self, const PwPalette *other)
{
  return self->theme == other->theme && self->style == other->style
         && gdk_rgba_equal (&self->accent, &other->accent);
}

PwPalette
pw_palette_drain (const PwPalette *self)
{
  PwPalette drained = *self;

  for (gsize i = 0; i < G_N_ELEMENTS (drained.pegs); i++)
    drained.pegs[i] = pw_colour_mix (self->pegs[i], self->drained, DRAINING);
  return drained;
}
