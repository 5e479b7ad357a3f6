/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board widget alone in a window. */

#include "ui/board/pw-board-view-private.h"
#include "ui/board/pw-board-wording.h"
#include "ui/board/pw-choreography.h"
#include "ui/board/pw-theme.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/pw-compat.h"

#define PATIENCE_MS 20000
#define QUIET_MS 1300

typedef struct
{
  GtkWidget *window;
  PwBoardView *view;
  PwGame *game;
  int n_concluded;
  int n_frames;
} Fixture;

static void
count (int *counter)
{
  ++*counter;
}

static gboolean
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

/* Returns whether @counter rose in time. */
static gboolean
wait_for (const int *counter, guint milliseconds)
{
  gboolean is_late = FALSE;
  guint timeout = g_timeout_add (milliseconds, raise_flag, &is_late);
  int before = *counter;

  while (*counter == before && !is_late)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timeout);
  return *counter != before;
}

static void
set_animations (gboolean are_on)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", are_on, NULL);
}

static void
set_up (Fixture *self, gconstpointer unused)
{
  const PwBoard *board = pw_board_lookup ("english");
  PwPosition start = pw_position_full (board, pw_board_centre (board));

  set_animations (TRUE);
  self->game = pw_game_new_at (&start);
  self->view = g_object_new (PW_TYPE_BOARD_VIEW, "content-width", 300, "content-height", 300, NULL);
  self->window = g_object_new (GTK_TYPE_WINDOW, "child", self->view, NULL);
  pw_board_view_set_game (self->view, self->game, PW_BOARD_MODE_PLAY);
  gtk_window_present (GTK_WINDOW (self->window));

  g_signal_connect_swapped (self->view, "concluded", G_CALLBACK (count), &self->n_concluded);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (self->window), "paint", G_CALLBACK (count),
                            &self->n_frames);
  while (self->view->canvas == NULL)
    g_assert_true (wait_for (&self->n_frames, PATIENCE_MS));
}

static void
tear_down (Fixture *self, gconstpointer unused)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (self->window), &self->n_frames);
  gtk_window_destroy (GTK_WINDOW (self->window));
  g_object_unref (self->game);
}

static PwHole
hole (Fixture *self, const char *name)
{
  return pw_board_hole_named (pw_game_get_board (self->game), name);
}

static void
press (Fixture *self, const char *name)
{
  gtk_widget_activate (self->view->cells.widgets[hole (self, name)]);
}

static void
jump (Fixture *self, const char *from, const char *to)
{
  g_assert_true (pw_game_jump (self->game, hole (self, from), hole (self, to)));
}

static void
test_a_win_concludes_once (Fixture *self, gconstpointer unused)
{
  gint64 start = g_get_monotonic_time ();
  PwScene scene;

  jump (self, "d2", "d4");
  pw_board_view_conclude (self->view, TRUE);
  pw_animator_fill_scene (self->view->animator, &scene);
  g_assert_cmpfloat (scene.crown, ==, 0);

  g_assert_true (wait_for (&self->n_concluded, PATIENCE_MS));
  g_assert_cmpint (g_get_monotonic_time () - start, >, 700 * G_TIME_SPAN_MILLISECOND);
  pw_animator_fill_scene (self->view->animator, &scene);
  g_assert_cmpfloat (scene.crown, ==, 1);

  /* The frames stop with the confetti. */
  while (wait_for (&self->n_frames, QUIET_MS))
    g_assert_cmpint (g_get_monotonic_time () - start, <, PATIENCE_MS * G_TIME_SPAN_MILLISECOND);
  g_assert_cmpint (self->n_concluded, ==, 1);
}

static void
test_concludes_at_once_without_animations (Fixture *self, gconstpointer unused)
{
  set_animations (FALSE);
  jump (self, "d2", "d4");
  pw_board_view_conclude (self->view, TRUE);
  g_assert_cmpint (self->n_concluded, ==, 1);
}

#if GTK_CHECK_VERSION(4, 22, 0)
static gboolean
animates_with (Fixture *self, GtkReducedMotion motion)
{
  g_object_set (gtk_settings_get_default (), "gtk-interface-reduced-motion", motion, NULL);
  return adw_get_enable_animations (GTK_WIDGET (self->view));
}

static void
test_follows_reduced_motion (Fixture *self, gconstpointer unused)
{
  pw_compat_follow_reduced_motion ();
  g_assert_false (animates_with (self, GTK_REDUCED_MOTION_REDUCE));
  g_assert_true (animates_with (self, GTK_REDUCED_MOTION_NO_PREFERENCE));

  /* The older switch is the player's too. */
  set_animations (FALSE);
  g_assert_false (animates_with (self, GTK_REDUCED_MOTION_REDUCE));
  g_assert_false (animates_with (self, GTK_REDUCED_MOTION_NO_PREFERENCE));
}
#endif

static void
test_concludes_when_hidden (Fixture *self, gconstpointer unused)
{
  jump (self, "d2", "d4");
  pw_board_view_conclude (self->view, TRUE);
  g_assert_cmpint (self->n_concluded, ==, 0);

  gtk_widget_set_visible (GTK_WIDGET (self->view), FALSE);
  g_assert_cmpint (self->n_concluded, ==, 1);
  g_assert_null (self->view->canvas);

  pw_board_view_conclude (self->view, FALSE);
  g_assert_cmpint (self->n_concluded, ==, 2);
}

static void
test_an_undo_ends_the_conclusion (Fixture *self, gconstpointer unused)
{
  jump (self, "d2", "d4");
  pw_board_view_conclude (self->view, FALSE);
  g_assert_true (pw_game_undo (self->game));
  g_assert_false (wait_for (&self->n_concluded, QUIET_MS));
}

static void
test_one_tap (Fixture *self, gconstpointer unused)
{
  const PwGameState *state = pw_game_get_state (self->game);
  PwPosition fork = { pw_game_get_board (self->game) };

  press (self, "d2");
  g_assert_cmpint (state->n_played, ==, 0);
  press (self, "d2");

  g_object_set (self->view, "one-tap", TRUE, NULL);
  press (self, "d2");
  press (self, "d2");
  g_assert_cmpint (state->n_played, ==, 1);

  /* A peg with two jumps is only lifted. */
  fork.pegs = pw_holes_of (hole (self, "c5")) | pw_holes_of (hole (self, "c4"))
              | pw_holes_of (hole (self, "d5"));
  pw_game_load_position (self->game, &fork);
  press (self, "c5");
  g_assert_cmpint (pw_game_get_selection (self->game), ==, hole (self, "c5"));
}

static void
test_retranslating_keeps_the_focus (Fixture *self, gconstpointer unused)
{
  press (self, "b4");
  pw_board_view_retranslate (self->view);
  g_assert_true (gtk_widget_is_focus (self->view->cells.widgets[hole (self, "b4")]));
  g_assert_cmpint (self->view->cells.cursor.hole, ==, hole (self, "b4"));
}

static void
test_a_thumbnail_follows_the_theme (Fixture *self, gconstpointer unused)
{
  GtkWidget *thumbnail =
      g_object_new (PW_TYPE_THUMBNAIL, "content-width", 36, "content-height", 36, NULL);

  gtk_window_set_child (GTK_WINDOW (self->window), thumbnail);
  g_assert_true (wait_for (&self->n_frames, PATIENCE_MS));
  pw_thumbnail_set_position (PW_THUMBNAIL (thumbnail), pw_game_get_position (self->game), 0);
  while (wait_for (&self->n_frames, QUIET_MS))
    continue;

  pw_theme_set_current (pw_theme_find ("slate"));
  g_assert_true (wait_for (&self->n_frames, PATIENCE_MS));
}

static void
load (Fixture *self, const char *text)
{
  g_auto (PwPuzzle) puzzle = { 0 };
  PwGameState state;

  g_assert_true (pw_puzzle_read (text, &puzzle, NULL));
  state = pw_game_state_new (&puzzle);
  pw_game_load (self->game, &state);
}

static void
test_shapes_are_let_go (Fixture *self, gconstpointer unused)
{
  static const char *const shapes[] = { "square:xx.", "hex:xx./x", "diagonal:x/-x/--.", "english" };
  GtkWidget *thumbnail =
      g_object_new (PW_TYPE_THUMBNAIL, "content-width", 36, "content-height", 36, NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "child", thumbnail, NULL);
  int n_frames = 0;

  set_animations (FALSE);
  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "paint", G_CALLBACK (count),
                            &n_frames);
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      load (self, shapes[i]);
      g_assert_true (wait_for (&self->n_frames, PATIENCE_MS));
      pw_thumbnail_set_position (PW_THUMBNAIL (thumbnail), pw_game_get_position (self->game), 0);
      g_assert_true (wait_for (&n_frames, PATIENCE_MS));
      g_assert_cmpint (pw_board_count_unlisted (), ==, i + 1 < G_N_ELEMENTS (shapes));
    }
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (window), &n_frames);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_pattern_is_spoken (Fixture *self, gconstpointer unused)
{
  g_autofree char *inside = NULL;
  g_autofree char *outside = NULL;

  g_assert_cmpstr (self->view->description, ==, "");
  load (self, "diagonal:x-x/-xx/--.=c1,c2");
  g_assert_cmpstr (self->view->description, ==,
                   "Pegs can also jump diagonally. The pattern to make is c1, c2.");

  inside = pw_board_wording_cell (self->game, hole (self, "c1"), &self->view->marks, TRUE);
  outside = pw_board_wording_cell (self->game, hole (self, "a1"), &self->view->marks, TRUE);
  g_assert_cmpstr (inside, ==, "c1, peg, in the pattern, can jump to c3");
  g_assert_cmpstr (outside, ==, "a1, peg, can jump to c3");
}

/* As an editor would, it changes the game in the middle of the stroke. */
static void
note_swept (PwBoardView *view, PwHole swept, GString *notes)
{
  g_string_append_printf (notes, " %s", view->board->hole_name[swept]);
  pw_game_restart (view->game);
}

static void
note_picked (PwBoardView *view, PwHole picked, GString *notes)
{
  g_string_append (notes, " |");
  note_swept (view, picked, notes);
}

static void
press_key (Fixture *self, guint key, GdkModifierType modifiers)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (self->view));
  gboolean is_handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, modifiers, &is_handled);
    }
  g_assert_true (is_handled);
}

static void
test_painting (Fixture *self, gconstpointer unused)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  pw_board_view_set_game (self->view, self->game, PW_BOARD_MODE_PAINT);
  g_signal_connect (self->view, "picked", G_CALLBACK (note_picked), notes);
  g_signal_connect (self->view, "swept", G_CALLBACK (note_swept), notes);

  /* From beside the board along a row, part of the way back, and away at a slant. */
  pw_board_stroke_begin (self->view, (PwPoint){ -1, 3 }, PW_NO_HOLE);
  pw_board_stroke_extend (self->view, (PwPoint){ 4, 3.3 });
  pw_board_stroke_extend (self->view, (PwPoint){ 2, 3 });
  pw_board_stroke_extend (self->view, (PwPoint){ 4, 1 });
  pw_board_stroke_end (self->view);
  pw_board_stroke_extend (self->view, (PwPoint){ 4, 0 });
  g_assert_cmpstr (notes->str, ==, " | a4 b4 c4 d4 e4 d3 e2");

  g_string_truncate (notes, 0);
  press (self, "c2");
  press_key (self, GDK_KEY_Up, GDK_SHIFT_MASK);
  press_key (self, GDK_KEY_Up, GDK_SHIFT_MASK);
  press_key (self, GDK_KEY_Right, 0);
  press_key (self, GDK_KEY_Right, GDK_SHIFT_MASK);
  g_assert_cmpstr (notes->str, ==, " | c2 c1 | d1 e1");
}

static void
test_a_big_pop_is_counted (void)
{
  PwStep step = { .before = { pw_board_lookup ("hop-hexagon") }, .pops = { 0x07, 1, { 0x07 } } };
  PwScene scene;

  g_assert_cmpfloat (pw_choreography_pop_count_duration (&step), ==, 0);

  step.pops = (PwPops){ 0x1f, 2, { 0x07, 0x18 } };
  pw_scene_init (&scene, &step.before);
  pw_choreography_pop_count (&scene, &step, pw_choreography_landing_time ());
  g_assert_cmpint (scene.pop_count.n_pegs, ==, 0);
  pw_choreography_pop_count (&scene, &step, pw_choreography_wave_time (1) - 1);
  g_assert_cmpint (scene.pop_count.n_pegs, ==, 3);
  pw_choreography_pop_count (&scene, &step, pw_choreography_step_duration (&step));
  g_assert_cmpint (scene.pop_count.n_pegs, ==, 5);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  add ("/view/a-win-concludes-once", test_a_win_concludes_once);
  add ("/view/concludes-at-once-without-animations", test_concludes_at_once_without_animations);
#if GTK_CHECK_VERSION(4, 22, 0)
  add ("/view/follows-reduced-motion", test_follows_reduced_motion);
#endif
  add ("/view/concludes-when-hidden", test_concludes_when_hidden);
  add ("/view/an-undo-ends-the-conclusion", test_an_undo_ends_the_conclusion);
  add ("/view/one-tap", test_one_tap);
  add ("/view/retranslating-keeps-the-focus", test_retranslating_keeps_the_focus);
  add ("/view/a-thumbnail-follows-the-theme", test_a_thumbnail_follows_the_theme);
  add ("/view/shapes-are-let-go", test_shapes_are_let_go);
  add ("/view/a-pattern-is-spoken", test_a_pattern_is_spoken);
  add ("/view/painting", test_painting);
  g_test_add_func ("/view/a-big-pop-is-counted", test_a_big_pop_is_counted);
  return g_test_run ();
}
