/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-run-limits.h"

static gboolean
is_scoring (const PwFriends *friends, PwNamedRun *run)
{
  const PwFriend *friend = pw_friends_find (friends, pw_named_run_get_name (run));

  return friend != NULL
         && pw_friend_get_daily (friend, pw_named_run_get_puzzle (run)->daily) == run;
}

static int
count_dailies_of (const PwFriends *friends, gconstpointer slot)
{
  return (int) pw_friends_find (friends, pw_named_run_get_name (*(PwNamedRun *const *) slot))
      ->n_dailies;
}

static int
compare_acquaintance (gconstpointer a, gconstpointer b, gpointer friends)
{
  return count_dailies_of (friends, a) - count_dailies_of (friends, b);
}

static void
add_excess (GHashTable *excess, GPtrArray *runs, guint limit)
{
  for (guint i = 0; i + limit < runs->len; i++)
    g_hash_table_add (excess, runs->pdata[i]);
}

GHashTable *
pw_run_limits_find_excess (GPtrArray *runs, const PwFriends *friends)
{
  g_autoptr (GPtrArray) scoring = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  GHashTable *excess = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < runs->len; i++)
    g_ptr_array_add (is_scoring (friends, runs->pdata[i]) ? scoring : others, runs->pdata[i]);

  /* The strangers of a big thread go before any day of an old friend. The sort is stable. */
  if (scoring->len > PW_MAX_SCORING_RUNS)
    g_ptr_array_sort_with_data (scoring, compare_acquaintance, (gpointer) friends);

  add_excess (excess, others, PW_MAX_KEPT_RUNS);
  add_excess (excess, scoring, PW_MAX_SCORING_RUNS);
  return excess;
}
