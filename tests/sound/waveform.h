/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/sound/pw-mixer.h"

/* Measures of a sound, which is an array of floats. */

#define MILLISECOND (PW_SOUND_RATE / 1000)

GArray *waveform_drain (PwMixer *mixer);
GArray *waveform_render (PwSound sound, int step);

/* 0 outside the sound. */
double waveform_at (GArray *samples, guint index);
double waveform_peak (GArray *samples, guint first, guint end);

/* The first sample that can be heard, or the length if none can. */
guint waveform_onset (GArray *samples);

/* Above 0.01 is a click. */
double waveform_sharpest_corner (GArray *samples);

/* In hertz. */
double waveform_pitch (GArray *samples);

/* The power of the loudest 50 ms, in decibels below full scale. */
double waveform_loudness (GArray *samples);
