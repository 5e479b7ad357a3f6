/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-histogram.h"

#include "ui/pw-widgets.h"

enum
{
  LABEL_COLUMN,
  BAR_COLUMN,
  COUNT_COLUMN,
};

struct _PwHistogram
{
  GtkGrid parent_instance;

  GArray *counts; /* int, one for each row */
  int greatest;
};

G_DEFINE_FINAL_TYPE (PwHistogram, pw_histogram, GTK_TYPE_GRID)

static void
attach (PwHistogram *self, GtkWidget *cell, int column, gboolean is_highlighted)
{
  pw_widget_set_css_class (cell, "highlighted", is_highlighted);
  gtk_grid_attach (GTK_GRID (self), cell, column, (int) self->counts->len, 1, 1);
}

static void
scale_bars (PwHistogram *self)
{
  for (guint row = 0; row < self->counts->len; row++)
    gtk_progress_bar_set_fraction (
        GTK_PROGRESS_BAR (gtk_grid_get_child_at (GTK_GRID (self), BAR_COLUMN, (int) row)),
        g_array_index (self->counts, int, row) / (double) MAX (self->greatest, 1));
}

static void
pw_histogram_finalize (GObject *object)
{
  g_array_unref (PW_HISTOGRAM (object)->counts);

  G_OBJECT_CLASS (pw_histogram_parent_class)->finalize (object);
}

static void
pw_histogram_class_init (PwHistogramClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_histogram_finalize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "histogram");
}

static void
pw_histogram_init (PwHistogram *self)
{
  self->counts = g_array_new (FALSE, FALSE, sizeof (int));
}

GtkWidget *
pw_histogram_new (void)
{
  return g_object_new (PW_TYPE_HISTOGRAM, NULL);
}

void
pw_histogram_clear (PwHistogram *self)
{
  g_return_if_fail (PW_IS_HISTOGRAM (self));

  for (guint row = 0; row < self->counts->len; row++)
    gtk_grid_remove_row (GTK_GRID (self), 0);
  g_array_set_size (self->counts, 0);
  self->greatest = 0;
}

void
pw_histogram_add (PwHistogram *self, const char *label, int count, gboolean is_highlighted)
{
  g_autofree char *number = g_strdup_printf ("%d", count);

  g_return_if_fail (PW_IS_HISTOGRAM (self));

  attach (self,
          g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 1.0, "wrap", TRUE, "justify",
                        GTK_JUSTIFY_RIGHT, NULL),
          LABEL_COLUMN, is_highlighted);

  /* The labels on either side say all that the bar shows. */
  attach (self,
          g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
          BAR_COLUMN, is_highlighted);
  attach (self, g_object_new (GTK_TYPE_LABEL, "label", number, "xalign", 1.0, NULL), COUNT_COLUMN,
          is_highlighted);

  g_array_append_val (self->counts, count);
  self->greatest = MAX (self->greatest, count);
  scale_bars (self);
}
