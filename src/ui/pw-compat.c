/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-compat.h"

#include "model/pw-signals.h"

/* Started second, libadwaita 1.2 waits for GTK's thread to read the icon theme. Started first, it
 * reads its styles meanwhile. Newer GTK must name the application to the portals before either. */
void
pw_compat_start_toolkit_early (void)
{
#if !ADW_CHECK_VERSION(1, 4, 0)
  adw_init ();
#endif
}

GdkRGBA
pw_compat_get_accent_colour (void)
{
  GdkRGBA colour = { 0.208F, 0.518F, 0.894F, 1 };

#if ADW_CHECK_VERSION(1, 6, 0)
  adw_accent_color_to_rgba (adw_style_manager_get_accent_color (adw_style_manager_get_default ()),
                            &colour);
#endif
  return colour;
}

double
pw_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#else
  return gtk_widget_get_scale_factor (widget);
#endif
}

#if GTK_CHECK_VERSION(4, 22, 0)
/* libadwaita's animations, and so the board's, heed only the older switch. */
static void
apply_reduced_motion (GtkSettings *settings)
{
  static gboolean has_switched_off;
  GtkReducedMotion motion;
  gboolean are_on;

  g_object_get (settings, "gtk-interface-reduced-motion", &motion, "gtk-enable-animations", &are_on,
                NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE && are_on)
    {
      g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
      has_switched_off = TRUE;
    }
  else if (motion != GTK_REDUCED_MOTION_REDUCE && has_switched_off)
    {
      gtk_settings_reset_property (settings, "gtk-enable-animations");
      has_switched_off = FALSE;
    }
}
#endif

void
pw_compat_follow_reduced_motion (void)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  g_signal_connect (gtk_settings_get_default (), "notify::gtk-interface-reduced-motion",
                    G_CALLBACK (apply_reduced_motion), NULL);
  apply_reduced_motion (gtk_settings_get_default ());
#endif
}

typedef struct
{
  GtkRoot *root; /* weak */
  char *text;
} Announcement;

static void
announcement_free (gpointer data)
{
  Announcement *announcement = data;

  g_clear_weak_pointer (&announcement->root);
  g_free (announcement->text);
  g_free (announcement);
}

static gboolean
speak (gpointer data)
{
  GtkRoot *root = ((Announcement *) data)->root;
  const char *text = ((Announcement *) data)->text;

  if (root == NULL)
    return G_SOURCE_REMOVE;

#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* Older GTK cannot announce, but Orca speaks a change to the focused widget's description. */
  if (gtk_root_get_focus (root) != NULL)
    {
      GtkAccessible *focus = GTK_ACCESSIBLE (gtk_root_get_focus (root));

      gtk_accessible_update_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
      gtk_accessible_reset_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    }
#endif
  return G_SOURCE_REMOVE;
}

/* Not at once: Orca breaks off when the focus moves or gets a new name, as it may yet do. */
void
pw_compat_announce (GtkWidget *widget, const char *text)
{
  Announcement *announcement;

  if (!gtk_widget_get_mapped (widget) || text == NULL || *text == '\0')
    return;

  announcement = g_new0 (Announcement, 1);
  g_set_weak_pointer (&announcement->root, gtk_widget_get_root (widget));
  announcement->text = g_strdup (text);
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, speak, announcement, announcement_free);
}

/* Orca 48 speaks it by itself. Orca's version cannot be asked, but 48 came with GTK 4.18. */
void
pw_compat_announce_cell_name (GtkWidget *widget, const char *name)
{
#if !GTK_CHECK_VERSION(4, 18, 0)
  pw_compat_announce (widget, name);
#endif
}

void
pw_compat_drop_focus (GtkWidget *widget)
{
  if (gtk_widget_get_focus_child (widget) != NULL && gtk_widget_get_root (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
}

void
pw_compat_drop_pointer (GtkWidget *widget)
{
  gtk_widget_set_sensitive (widget, FALSE);
}

/* libadwaita, 1.9 too, crashes if it frees a toast that is still sliding in, which takes half a
 * second. So an early dismissal is held back until then. */

#define SLIDE_MS 700
#define SLIDE_KEY "pw-slide"

typedef struct
{
  AdwToast *toast;
  guint source;
  gboolean is_dismissed;
} Slide;

static void
slide_free (gpointer data)
{
  g_clear_handle_id (&((Slide *) data)->source, g_source_remove);
  g_free (data);
}

static gboolean
end_slide (gpointer data)
{
  Slide *slide = data;

  /* The toast itself believes that it has gone, so adw_toast_dismiss() would do nothing. */
  slide->source = 0;
  if (slide->is_dismissed)
    g_signal_emit_by_name (slide->toast, "dismissed");
  return G_SOURCE_REMOVE;
}

/* At a low priority, so that the last frame comes first on a busy machine too. */
static void
begin_slide (AdwToast *toast, GtkWidget *title)
{
  Slide *slide = g_object_get_data (G_OBJECT (toast), SLIDE_KEY);

  g_clear_handle_id (&slide->source, g_source_remove);
  if (adw_get_enable_animations (title))
    slide->source = g_timeout_add_full (G_PRIORITY_LOW, SLIDE_MS, end_slide, slide, NULL);
}

static void
hold_back_dismissal (AdwToast *toast, Slide *slide)
{
  slide->is_dismissed = slide->source != 0;
  if (slide->is_dismissed)
    g_signal_stop_emission_by_name (toast, "dismissed");
}

void
pw_compat_guard_toast (AdwToast *toast)
{
  Slide *slide = g_new0 (Slide, 1);

  slide->toast = toast;
  g_object_set_data_full (G_OBJECT (toast), SLIDE_KEY, slide, slide_free);
  g_signal_connect (toast, "dismissed", G_CALLBACK (hold_back_dismissal), slide);
  pw_signal_watch (adw_toast_get_custom_title (toast), "map", begin_slide, toast);
}

void
pw_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_autoptr (GtkWidget) label = g_object_ref (adw_toast_get_custom_title (toast));
  const char *text = gtk_label_get_text (GTK_LABEL (label));

#if ADW_CHECK_VERSION(1, 6, 0)
  /* The overlay announces a toast, but can read only a plain title. */
  adw_toast_set_use_markup (toast, FALSE);
  adw_toast_set_title (toast, text);
  adw_toast_overlay_add_toast (overlay, toast);
  adw_toast_set_custom_title (toast, label);
#else
  pw_compat_announce (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (overlay))), text);
  adw_toast_overlay_add_toast (overlay, toast);
#endif
}
