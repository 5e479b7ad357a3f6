/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-animator.h"

#include "model/pw-signals.h"
#include "ui/board/pw-choreography.h"
#include "ui/sound/pw-speaker.h"

#define LIFT_MS 130
#define RETURN_MS 170
#define SHAKE_MS 360
#define DEAL_MS 420
#define CONFETTI_MS 2200
#define AFTER_WIN_MS 600
#define AFTER_LOSS_MS 180 /* from the end of the step, which outlasts the landing a little */
#define UNDO_SPEED 1.5

typedef enum
{
  STEP,
  POP_COUNT,
  LIFT,
  RETURN,
  SHAKE,
  DEAL,
  CONFETTI,
  PAUSE, /* before "concluded"; an animation, so that it is skipped whenever the others are */
  N_MOTIONS
} Motion;

struct _PwAnimator
{
  GObject parent_instance;

  GtkWidget *widget;
  PwGame *game;
  gboolean is_audible;
  AdwAnimation *motions[N_MOTIONS]; /* each from 0 to 1 */

  PwBoard *board; /* of what is shown, which the game may have let go of */
  PwPosition shown;
  PwHole held;
  PwTakeOff hand; /* of the held peg */

  PwStep step;
  PwTakeOff take_off;
  gboolean is_backwards;
  int sounds_made; /* of the step: the landing, then each wave */
  gboolean must_conclude;
  gboolean is_win;

  PwHole returning;
  PwTakeOff returning_from;
  PwHole shaking;
  PwHoles arrivals;
};

G_DEFINE_FINAL_TYPE (PwAnimator, pw_animator, G_TYPE_OBJECT)

static guint concluded_signal;

static void
sound (PwAnimator *self, PwSound which, int step)
{
  if (self->is_audible && gtk_widget_get_mapped (self->widget))
    gtk_widget_activate_action (self->widget, "sound.play", "(ii)", which, step);
}

static gboolean
is_playing (PwAnimator *self, Motion motion)
{
  return adw_animation_get_state (self->motions[motion]) == ADW_ANIMATION_PLAYING;
}

static double
progress_of (PwAnimator *self, Motion motion)
{
  return is_playing (self, motion) ? adw_animation_get_value (self->motions[motion]) : 1;
}

static void
stop (PwAnimator *self, Motion motion)
{
  adw_animation_reset (self->motions[motion]);
}

static void
play (PwAnimator *self, Motion motion, double milliseconds)
{
  stop (self, motion);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->motions[motion]),
                                    (guint) milliseconds);
  adw_animation_play (self->motions[motion]);
}

/* Of the sounds that are due only the last is made, so a skipped animation is not a pile of them.
 */
static void
sound_step (PwAnimator *self, double time)
{
  int due = time >= pw_choreography_landing_time ();

  for (int wave = 0; wave < self->step.pops.n_waves; wave++)
    due += time >= pw_choreography_wave_time (wave);

  if (due > self->sounds_made)
    sound (self, due == 1 ? PW_SOUND_LAND : PW_SOUND_POP, MAX (due - 2, 0));
  self->sounds_made = MAX (self->sounds_made, due);
}

static void
on_frame (double value, gpointer data)
{
  gtk_widget_queue_draw (PW_ANIMATOR (data)->widget);
}

static void
on_pause_frame (double value, gpointer data)
{
}

static void
on_step_frame (double value, gpointer data)
{
  PwAnimator *self = data;

  if (!self->is_backwards)
    sound_step (self, value * pw_choreography_step_duration (&self->step));
  on_frame (value, self);
}

static void
conclude_if_due (PwAnimator *self)
{
  if (!self->must_conclude || is_playing (self, STEP))
    return;

  self->must_conclude = FALSE;
  sound (self, self->is_win ? PW_SOUND_WIN : PW_SOUND_END, 0);
  if (self->is_win)
    play (self, CONFETTI, CONFETTI_MS);
  play (self, PAUSE, self->is_win ? AFTER_WIN_MS : AFTER_LOSS_MS);
}

static void
on_pause_done (PwAnimator *self)
{
  g_signal_emit (self, concluded_signal, 0);
}

static void
catch_up (PwAnimator *self)
{
  self->shown = *pw_game_get_position (self->game);
  pw_board_hold (&self->board, self->shown.board);
}

static void
stand_still (PwAnimator *self)
{
  self->must_conclude = FALSE;
  self->held = PW_NO_HOLE;
  catch_up (self);
  for (Motion motion = 0; motion < N_MOTIONS; motion++)
    stop (self, motion);
  gtk_widget_queue_draw (self->widget);
}

static void
show_step (PwAnimator *self, gboolean is_backwards)
{
  const PwStep *step = pw_game_get_last_step (self->game);
  PwTakeOff at_rest = { pw_point_of_hole (step->before.board, step->jump.from), 0 };

  self->take_off = !is_backwards && self->held == step->jump.from ? self->hand : at_rest;
  stand_still (self);
  self->step = *step;
  self->is_backwards = is_backwards;
  self->sounds_made = 0;
  play (self, STEP, pw_choreography_step_duration (step) / (is_backwards ? UNDO_SPEED : 1));
}

static void
on_jumped (PwAnimator *self)
{
  show_step (self, FALSE);
  if (pw_choreography_pop_count_duration (&self->step) > 0)
    play (self, POP_COUNT, pw_choreography_pop_count_duration (&self->step));
}

static void
on_undone (PwAnimator *self)
{
  show_step (self, TRUE);
  sound (self, PW_SOUND_UNDO, 0);
}

static void
on_loaded (PwAnimator *self)
{
  const PwPosition *position = pw_game_get_position (self->game);

  self->arrivals = position->pegs & ~(position->board == self->shown.board ? self->shown.pegs : 0);
  stand_still (self);
  play (self, DEAL, DEAL_MS);
}

static void
on_refused (PwAnimator *self, PwHole hole)
{
  self->shaking = hole;
  play (self, SHAKE, SHAKE_MS);
  sound (self, PW_SOUND_REFUSE, 0);
}

static void
on_selection_changed (PwAnimator *self)
{
  if (self->held != PW_NO_HOLE)
    {
      self->returning = self->held;
      self->returning_from = self->hand;
      play (self, RETURN, RETURN_MS);
    }

  self->held = pw_game_get_selection (self->game);
  if (self->held != PW_NO_HOLE)
    {
      self->hand = (PwTakeOff){ pw_point_of_hole (self->shown.board, self->held), 1 };
      play (self, LIFT, LIFT_MS);
      sound (self, PW_SOUND_LIFT, 0);
    }
}

static void
pw_animator_finalize (GObject *object)
{
  PwAnimator *self = PW_ANIMATOR (object);

  for (Motion motion = 0; motion < N_MOTIONS; motion++)
    {
      /* Disposing of an animation that still plays would call back into us. */
      if (is_playing (self, motion))
        adw_animation_pause (self->motions[motion]);
      g_object_unref (self->motions[motion]);
    }
  g_object_unref (self->game);
  pw_board_unref (self->board);

  G_OBJECT_CLASS (pw_animator_parent_class)->finalize (object);
}

static void
pw_animator_class_init (PwAnimatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_animator_finalize;

  concluded_signal = pw_signal_new (klass, "concluded");
}

static void
pw_animator_init (PwAnimator *self)
{
  self->held = PW_NO_HOLE;
}

PwAnimator *
pw_animator_new (GtkWidget *widget, PwGame *game, gboolean is_audible)
{
  PwAnimator *self = g_object_new (PW_TYPE_ANIMATOR, NULL);

  self->widget = widget;
  self->game = g_object_ref (game);
  catch_up (self);

  for (Motion motion = 0; motion < N_MOTIONS; motion++)
    {
      AdwAnimationTargetFunc callback = motion == STEP    ? on_step_frame
                                        : motion == PAUSE ? on_pause_frame
                                                          : on_frame;
      AdwAnimationTarget *target = adw_callback_animation_target_new (callback, self, NULL);

      self->motions[motion] = adw_timed_animation_new (widget, 0, 1, 0, target);
      if (motion != LIFT && motion != RETURN)
        adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->motions[motion]), ADW_LINEAR);
    }

  on_selection_changed (self);
  self->is_audible = is_audible;

  pw_signal_watch (self->motions[STEP], "done", conclude_if_due, self);
  pw_signal_watch (self->motions[PAUSE], "done", on_pause_done, self);
  pw_signal_watch (game, "jumped", on_jumped, self);
  pw_signal_watch (game, "undone", on_undone, self);
  pw_signal_watch (game, "loaded", on_loaded, self);
  pw_signal_watch (game, "refused", on_refused, self);
  pw_signal_watch (game, "notify::selection", on_selection_changed, self);
  return self;
}

static void
fill_in_hand (PwAnimator *self, PwScene *scene)
{
  if (is_playing (self, RETURN) && self->returning != self->held)
    {
      PwSprite *sprite = &scene->sprites[self->returning];
      double progress = progress_of (self, RETURN);

      sprite->at = pw_point_between (self->returning_from.at, sprite->at, progress);
      sprite->lift = 1 - progress;
    }

  if (self->held != PW_NO_HOLE)
    {
      scene->selection = self->held;
      scene->sprites[self->held].at = self->hand.at;
      scene->sprites[self->held].lift = progress_of (self, LIFT);
      scene->landings = pw_game_get_landings (self->game);
      scene->landings_opacity = progress_of (self, LIFT);
    }
}

void
pw_animator_fill_scene (PwAnimator *self, PwScene *scene)
{
  pw_scene_init (scene, &self->shown);

  if (is_playing (self, STEP))
    {
      double progress = progress_of (self, STEP);
      double duration = pw_choreography_step_duration (&self->step);

      pw_choreography_step (scene, &self->step, self->take_off,
                            duration * (self->is_backwards ? 1 - progress : progress));
      scene->crown = 0;
    }
  if (is_playing (self, POP_COUNT))
    pw_choreography_pop_count (scene, &self->step,
                               progress_of (self, POP_COUNT)
                                   * pw_choreography_pop_count_duration (&self->step));
  if (is_playing (self, DEAL))
    pw_choreography_deal (scene, self->arrivals, progress_of (self, DEAL));
  if (is_playing (self, SHAKE))
    pw_choreography_shake (&scene->sprites[self->shaking], progress_of (self, SHAKE));
  if (is_playing (self, CONFETTI))
    pw_choreography_celebrate (scene, progress_of (self, CONFETTI));
  fill_in_hand (self, scene);
}

void
pw_animator_carry (PwAnimator *self, PwPoint at)
{
  self->hand.at = at;
  gtk_widget_queue_draw (self->widget);
}

void
pw_animator_let_go (PwAnimator *self)
{
  if (self->held != PW_NO_HOLE)
    pw_animator_carry (self, pw_point_of_hole (self->shown.board, self->held));
}

void
pw_animator_conclude (PwAnimator *self, gboolean is_win)
{
  self->must_conclude = TRUE;
  self->is_win = is_win;
  conclude_if_due (self);
}
