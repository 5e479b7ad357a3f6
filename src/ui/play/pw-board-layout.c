/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-board-layout.h"

#define LEAST_HEIGHT 220
#define LEAST_NOTES 60
#define WIDEST_STACKED_PANEL 480
#define NARROWEST_PANEL 330
#define WIDEST_PANEL 400

/* Sideways the controls end this far below the middle, which leaves room for an ending above. */
#define CONTROLS_DROP 180

enum
{
  HEADING,
  BOARD,
  NOTES,
  CONTROLS,
  N_PARTS
};

struct _PwBoardLayout
{
  GtkLayoutManager parent_instance;

  gboolean is_sideways;
};

G_DEFINE_FINAL_TYPE (PwBoardLayout, pw_board_layout, GTK_TYPE_LAYOUT_MANAGER)

static void
get_parts (GtkWidget *widget, GtkWidget *parts[N_PARTS])
{
  parts[0] = gtk_widget_get_first_child (widget);
  for (int i = 1; i < N_PARTS; i++)
    parts[i] = gtk_widget_get_next_sibling (parts[i - 1]);
}

static int
get_least_width (GtkWidget *parts[N_PARTS])
{
  int least = 0;

  for (int i = 0; i < N_PARTS; i++)
    {
      int width = 0;

      if (i != BOARD)
        gtk_widget_measure (parts[i], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      least = MAX (least, width);
    }
  return least;
}

static int
get_height (GtkWidget *part, int width)
{
  int natural;

  /* A scrolled window does not pass the width on. */
  if (GTK_IS_SCROLLED_WINDOW (part))
    part = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (part));
  gtk_widget_measure (part, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return natural;
}

static GtkSizeRequestMode
pw_board_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* The notes scroll, and the heading makes way for them, so little height is needed. */
static void
pw_board_layout_measure (GtkLayoutManager *manager,
                         GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  GtkWidget *parts[N_PARTS];

  get_parts (widget, parts);
  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? get_least_width (parts) : LEAST_HEIGHT;
}

static void
pw_board_layout_allocate (GtkLayoutManager *manager,
                          GtkWidget *widget,
                          int width,
                          int height,
                          int baseline)
{
  /* A window that shrinks at a stroke is laid out once more before it changes its layout. */
  gboolean is_sideways = PW_BOARD_LAYOUT (manager)->is_sideways && width > height;
  GtkAllocation places[N_PARTS];
  GtkWidget *parts[N_PARTS];
  int panel = is_sideways ? CLAMP (width - height, NARROWEST_PANEL, WIDEST_PANEL)
                          : MIN (width, WIDEST_STACKED_PANEL);
  int bottom;
  int room;

  get_parts (widget, parts);
  panel = MAX (panel, get_least_width (parts));
  places[BOARD] = (GtkAllocation){ 0, 0, width, height };
  if (is_sideways)
    {
      int gap = MAX (width - panel - height, 0) / 5;

      places[BOARD].width = CLAMP (width - panel, 0, height);
      places[BOARD].x = 2 * gap;
      places[CONTROLS].x = places[BOARD].width + 3 * gap;
    }
  else
    places[CONTROLS].x = (width - panel) / 2;

  for (int i = 0; i < N_PARTS; i++)
    if (i != BOARD)
      places[i] = (GtkAllocation){ places[CONTROLS].x, 0, panel, get_height (parts[i], panel) };

  bottom = is_sideways ? MIN (height, height / 2 + CONTROLS_DROP) : height;
  places[CONTROLS].y = bottom - places[CONTROLS].height;
  room = places[CONTROLS].y - (is_sideways ? 0 : get_height (parts[BOARD], width));
  if (places[HEADING].height + places[NOTES].height > room)
    places[HEADING].height = 0;
  places[NOTES].height = MIN (places[NOTES].height, MAX (room, LEAST_NOTES));
  places[NOTES].y = places[CONTROLS].y - places[NOTES].height;

  if (is_sideways)
    places[HEADING].y = places[NOTES].y - places[HEADING].height;
  else
    {
      places[BOARD].y = places[HEADING].height;
      places[BOARD].height = MAX (places[NOTES].y - places[BOARD].y, 0);
    }

  for (int i = 0; i < N_PARTS; i++)
    {
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        places[i].x = width - places[i].x - places[i].width;
      gtk_widget_set_child_visible (parts[i], places[i].height > 0);
      if (places[i].height > 0)
        gtk_widget_size_allocate (parts[i], &places[i], -1);
    }
}

static void
pw_board_layout_class_init (PwBoardLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = pw_board_layout_get_request_mode;
  manager_class->measure = pw_board_layout_measure;
  manager_class->allocate = pw_board_layout_allocate;
}

static void
pw_board_layout_init (PwBoardLayout *self)
{
}

void
pw_board_layout_set_sideways (PwBoardLayout *self, gboolean is_sideways)
{
  self->is_sideways = is_sideways;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}
