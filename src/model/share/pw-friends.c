/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-friends.h"

#include "core/pw-text.h"
#include "model/share/pw-rankings.h"

#include <stdlib.h>

static void
friend_free (gpointer data)
{
  PwFriend *self = data;

  g_ptr_array_unref (self->bests);
  g_ptr_array_unref (self->runs);
  g_free (self);
}

static PwFriend *
find_or_add (PwFriends *self, const char *name)
{
  PwFriend *friend = g_tree_lookup (self->by_name, name);

  if (friend == NULL)
    {
      friend = g_new (PwFriend, 1);
      *friend = (PwFriend){ name, pw_named_runs_new (), g_ptr_array_new () };
      g_tree_insert (self->by_name, (gpointer) name, friend);
      g_ptr_array_add (self->all, friend);
    }
  return friend;
}

static int
get_day (gconstpointer slot)
{
  return pw_named_run_get_puzzle (*(PwNamedRun *const *) slot)->daily;
}

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return get_day (b) - get_day (a);
}

static void
find_bests (PwFriend *self)
{
  g_autoptr (PwRankings) rankings = pw_rankings_new (self->runs);

  /* A board comes again after ten years, and may be played apart from its day. */
  for (guint i = 0; i < rankings->puzzles->len; i++)
    {
      GPtrArray *ranking = rankings->puzzles->pdata[i];
      g_autoptr (GHashTable) days = g_hash_table_new (NULL, NULL);

      for (guint j = 0; j < ranking->len; j++)
        if (g_hash_table_add (days, GINT_TO_POINTER (get_day (&ranking->pdata[j]))))
          {
            g_ptr_array_add (self->bests, ranking->pdata[j]);
            self->n_dailies += get_day (&ranking->pdata[j]) > 0;
          }
    }
  g_ptr_array_sort (self->bests, compare_days);
}

static gboolean
is_friends_run (PwNamedRun *run)
{
  return *pw_named_run_get_name (run) != '\0' && pw_named_run_has_jumps (run);
}

PwFriends *
pw_friends_new (GPtrArray *runs)
{
  PwFriends *self = g_new (PwFriends, 1);

  self->all = g_ptr_array_new_with_free_func (friend_free);
  self->by_name = pw_text_tree_new (NULL, NULL);

  for (guint i = runs->len; i-- > 0;)
    if (is_friends_run (runs->pdata[i]))
      find_or_add (self, pw_named_run_get_name (runs->pdata[i]));
  for (guint i = 0; i < runs->len; i++)
    if (is_friends_run (runs->pdata[i]))
      g_ptr_array_add (find_or_add (self, pw_named_run_get_name (runs->pdata[i]))->runs,
                       g_object_ref (runs->pdata[i]));
  for (guint i = 0; i < self->all->len; i++)
    find_bests (self->all->pdata[i]);
  return self;
}

void
pw_friends_free (PwFriends *self)
{
  g_tree_unref (self->by_name);
  g_ptr_array_unref (self->all);
  g_free (self);
}

const PwFriend *
pw_friends_find (const PwFriends *self, const char *name)
{
  return g_tree_lookup (self->by_name, name);
}

static int
compare_day_with_run (gconstpointer day, gconstpointer slot)
{
  return get_day (slot) - *(const int *) day;
}

PwNamedRun *
pw_friend_get_daily (const PwFriend *self, int day)
{
  gpointer *slot =
      bsearch (&day, self->bests->pdata, self->n_dailies, sizeof (gpointer), compare_day_with_run);

  return slot != NULL ? *slot : NULL;
}
