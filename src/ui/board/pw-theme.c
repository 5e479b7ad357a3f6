/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-theme.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/pw-compat.h"

#include <glib/gi18n.h>

typedef struct
{
  char *id;
  char *name;
  PwPalette *palettes[PW_N_STYLES]; /* each read when it is first drawn */
} Theme;

#define PW_TYPE_THEME_LIST (pw_theme_list_get_type ())
G_DECLARE_FINAL_TYPE (PwThemeList, pw_theme_list, PW, THEME_LIST, GObject)

struct _PwThemeList
{
  GObject parent_instance;

  Theme *themes;
  gsize n_themes;
  guint current;
};

G_DEFINE_FINAL_TYPE (PwThemeList, pw_theme_list, G_TYPE_OBJECT)

static guint changed_signal;

/* The files are compiled in, so a fault in one is the programmer's. */
static GKeyFile *
read_file (const char *name, const char *suffix)
{
  g_autofree char *path = g_strconcat (PW_RESOURCE_PATH "/themes/", name, suffix, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  GKeyFile *file = g_key_file_new ();

  if (bytes == NULL || !g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, &error))
    g_error ("%s: %s", path, error->message);
  return file;
}

static void
pw_theme_list_class_init (PwThemeListClass *klass)
{
  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_theme_list_init (PwThemeList *self)
{
  g_autoptr (GKeyFile) index = read_file ("index", ".desktop");
  g_autofree char **ids = g_key_file_get_groups (index, &self->n_themes);

  self->themes = g_new0 (Theme, self->n_themes);
  for (gsize i = 0; i < self->n_themes; i++)
    {
      self->themes[i].id = ids[i];
      self->themes[i].name =
          g_key_file_get_string (index, ids[i], G_KEY_FILE_DESKTOP_KEY_NAME, NULL);
    }
}

static PwThemeList *
get_list (void)
{
  static PwThemeList *list;

  if (list == NULL)
    list = g_object_new (PW_TYPE_THEME_LIST, NULL);
  return list;
}

guint
pw_theme_count (void)
{
  return get_list ()->n_themes;
}

const char *
pw_theme_get_id (guint index)
{
  g_return_val_if_fail (index < pw_theme_count (), NULL);

  return get_list ()->themes[index].id;
}

const char *
pw_theme_get_name (guint index)
{
  g_return_val_if_fail (index < pw_theme_count (), NULL);

  return gettext (get_list ()->themes[index].name);
}

guint
pw_theme_find (const char *id)
{
  for (guint i = 0; i < pw_theme_count (); i++)
    if (g_strcmp0 (id, pw_theme_get_id (i)) == 0)
      return i;
  return 0;
}

static void
apply_setting (GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "theme");

  pw_theme_set_current (pw_theme_find (id));
}

void
pw_theme_follow (GSettings *settings)
{
  g_signal_connect (settings, "changed::theme", G_CALLBACK (apply_setting), NULL);
  apply_setting (settings);
}

void
pw_theme_set_current (guint index)
{
  g_return_if_fail (index < pw_theme_count ());

  if (get_list ()->current == index)
    return;

  get_list ()->current = index;
  g_signal_emit (get_list (), changed_signal, 0);
}

guint
pw_theme_get_current (void)
{
  return get_list ()->current;
}

void
pw_theme_watch (GtkWidget *widget)
{
  pw_signal_watch (get_list (), "changed", gtk_widget_queue_draw, widget);
  pw_signal_watch (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}

static PwPalette *
read_palette (const char *id, PwStyle style)
{
  g_autoptr (GKeyFile) common = read_file ("common", ".ini");
  g_autoptr (GKeyFile) own = read_file (id, ".ini");
  g_autoptr (GError) error = NULL;
  PwPalette *palette = g_new0 (PwPalette, 1);

  if (!pw_palette_read (palette, own, common, style, &error))
    g_error ("The theme %s: %s", id, error->message);
  palette->theme = id;
  return palette;
}

PwPalette
pw_theme_get_palette (guint index, PwStyle style, const GdkRGBA *accent)
{
  Theme *theme = &get_list ()->themes[index < pw_theme_count () ? index : 0];
  PwPalette palette;

  if (theme->palettes[style] == NULL)
    theme->palettes[style] = read_palette (theme->id, style);

  palette = *theme->palettes[style];
  if (accent != NULL)
    palette.accent = *accent;
  if (accent != NULL && palette.takes_accent && !pw_colour_is_greenish (*accent))
    palette.pegs[PW_PEG_PLAIN] = *accent;
  return palette;
}

PwPalette
pw_theme_get_present_palette (guint index)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GdkRGBA accent = pw_compat_get_accent_colour ();
  PwStyle style = adw_style_manager_get_dark (manager) ? PW_STYLE_DARK : PW_STYLE_LIGHT;

  if (adw_style_manager_get_high_contrast (manager))
    style |= PW_STYLE_HIGH_CONTRAST;
  return pw_theme_get_palette (index, style, &accent);
}

PwPalette
pw_palette_new_for_style (void)
{
  return pw_theme_get_present_palette (pw_theme_get_current ());
}
