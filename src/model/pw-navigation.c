/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-navigation.h"

#include "model/coach/pw-review.h"
#include "model/pw-signals.h"

struct _PwNavigation
{
  GObject parent_instance;

  PwProfile *profile;
  PwTableKind page;
  GPtrArray *activities;
};

G_DEFINE_FINAL_TYPE (PwNavigation, pw_navigation, G_TYPE_OBJECT)

static guint changed_signal;

static PwPlay *
get_guest_table (PwNavigation *self)
{
  return pw_profile_get_table (self->profile, PW_TABLE_GUEST);
}

static void
emit_changed (PwNavigation *self)
{
  GSettings *settings = pw_profile_get_settings (self->profile);

  g_settings_set_string (settings, "page", self->page == PW_TABLE_DAILY ? "daily" : "classic");
  g_settings_set_boolean (settings, "at-guest-table",
                          pw_navigation_get_table_kind (self) == PW_TABLE_GUEST);
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_navigation_finalize (GObject *object)
{
  PwNavigation *self = PW_NAVIGATION (object);

  g_ptr_array_unref (self->activities);
  g_object_unref (self->profile);

  G_OBJECT_CLASS (pw_navigation_parent_class)->finalize (object);
}

static void
pw_navigation_class_init (PwNavigationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_navigation_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_navigation_init (PwNavigation *self)
{
  self->activities = g_ptr_array_new_with_free_func (g_object_unref);
}

PwNavigation *
pw_navigation_new (PwProfile *profile)
{
  PwNavigation *self = g_object_new (PW_TYPE_NAVIGATION, NULL);
  GSettings *settings = pw_profile_get_settings (profile);
  g_autofree char *page = g_settings_get_string (settings, "page");

  self->profile = g_object_ref (profile);
  self->page = g_str_equal (page, "daily") ? PW_TABLE_DAILY : PW_TABLE_CLASSIC;
  if (g_settings_get_boolean (settings, "at-guest-table"))
    g_ptr_array_add (self->activities, g_object_ref (get_guest_table (self)));
  return self;
}

PwTableKind
pw_navigation_get_page (PwNavigation *self)
{
  return self->page;
}

void
pw_navigation_show_table (PwNavigation *self, PwTableKind kind)
{
  guint index = 0;

  g_return_if_fail (PW_IS_NAVIGATION (self));

  if (kind != PW_TABLE_GUEST)
    self->page = kind;
  else if (!g_ptr_array_find (self->activities, get_guest_table (self), &index))
    {
      pw_navigation_push (self, get_guest_table (self));
      return;
    }

  g_ptr_array_set_size (self->activities, kind == PW_TABLE_GUEST ? (int) index + 1 : 0);
  emit_changed (self);
}

static gboolean
is_solution (gpointer activity)
{
  return PW_IS_REVIEW (activity) && pw_review_get_kind (activity) == PW_REVIEW_SOLUTION;
}

/* A solution opens on top of a review. */
static gboolean
are_of_a_kind (gpointer one, gpointer other)
{
  return G_OBJECT_TYPE (one) == G_OBJECT_TYPE (other) && is_solution (one) == is_solution (other);
}

void
pw_navigation_push (PwNavigation *self, gpointer activity)
{
  g_return_if_fail (PW_IS_NAVIGATION (self));
  g_return_if_fail (G_IS_OBJECT (activity));

  g_object_ref (activity);

  /* One activity of a kind is enough, and keeps the way back short. */
  for (guint i = 0; i < self->activities->len; i++)
    if (are_of_a_kind (self->activities->pdata[i], activity))
      g_ptr_array_remove_index (self->activities, i);

  g_ptr_array_add (self->activities, activity);
  emit_changed (self);
}

void
pw_navigation_pop (PwNavigation *self)
{
  if (!pw_navigation_can_pop (self))
    return;

  g_ptr_array_remove_index (self->activities, self->activities->len - 1);
  emit_changed (self);
}

gboolean
pw_navigation_can_pop (PwNavigation *self)
{
  return self->activities->len > 0;
}

GObject *
pw_navigation_get_current (PwNavigation *self)
{
  if (pw_navigation_can_pop (self))
    return self->activities->pdata[self->activities->len - 1];
  return G_OBJECT (pw_profile_get_table (self->profile, self->page));
}

PwTableKind
pw_navigation_get_table_kind (PwNavigation *self)
{
  return g_ptr_array_find (self->activities, get_guest_table (self), NULL) ? PW_TABLE_GUEST
                                                                           : self->page;
}
