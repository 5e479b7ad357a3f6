/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-echoes.h"

#include "core/pw-text.h"

#define MAX_SENT 1000

void
pw_echoes_note_sent (PwRunRecords *records, PwNamedRun *run)
{
  g_autofree char *id =
      g_strjoin (" ", pw_named_run_get_code (run), pw_named_run_get_name (run), NULL);
  g_autoptr (GPtrArray) sent = NULL;

  pw_run_records_add (records, pw_record_new ("sent", id, NULL));
  sent = pw_run_records_list (records, "sent");
  for (guint i = 0; i + MAX_SENT < sent->len; i++)
    pw_run_records_remove (records, sent->pdata[i]);
}

static gboolean
was_sent (PwRunRecords *records, PwNamedRun *run, const char *nickname)
{
  g_autofree char *id = g_strjoin (" ", pw_named_run_get_code (run), nickname, NULL);

  return pw_run_records_get (records, "sent", id) != NULL;
}

static gboolean
bears_players_name (PwRunRecords *records, PwNamedRun *run, const char *nickname)
{
  const char *name = pw_named_run_get_name (run);

  return *name != '\0'
         && (g_str_equal (name, nickname) || *pw_run_records_resolve (records, name) == '\0'
             || was_sent (records, run, name));
}

/* A friend who has no nickname either, and found the same run, sends just such a message. */
static gboolean
is_like_players_message (PwRunRecords *records, PwNamedRun *run)
{
  return pw_named_run_get_posting (run) == PW_POSTING_MESSAGE && was_sent (records, run, "");
}

static const char *
get_friend (PwRunRecords *records, PwNamedRun *run)
{
  return pw_run_records_resolve (records, pw_named_run_get_name (run));
}

/* The names that are on some run which cannot be the player's. */
static GTree *
list_other_people (PwRunRecords *records, GPtrArray *pasted)
{
  g_autoptr (GPtrArray) kept = pw_record_tree_list (records->tree, "run", "");
  GTree *names = pw_text_tree_new (g_free, NULL);

  for (guint i = 0; i < kept->len; i++)
    g_tree_insert (names, g_strdup (pw_run_records_get_friend (records, kept->pdata[i])), NULL);
  for (guint i = 0; i < pasted->len; i++)
    if (!is_like_players_message (records, pasted->pdata[i]))
      g_tree_insert (names, g_strdup (get_friend (records, pasted->pdata[i])), NULL);
  g_tree_remove (names, "");
  return names;
}

static gboolean
may_be_players (PwRunRecords *records, PwNamedRun *run, GTree *others)
{
  return is_like_players_message (records, run)
         && g_tree_lookup_node (others, get_friend (records, run)) == NULL;
}

/* Only one sender is the player. Where several could be, none is passed over. */
static void
add_rival_suspects (PwRunRecords *records, GPtrArray *runs, GTree *others)
{
  g_autoptr (GTree) suspects = pw_text_tree_new (NULL, NULL);

  for (guint i = 0; i < runs->len; i++)
    if (may_be_players (records, runs->pdata[i], others))
      g_tree_insert (suspects, (gpointer) get_friend (records, runs->pdata[i]), NULL);
  g_tree_remove (suspects, "");

  if (g_tree_nnodes (suspects) > 1)
    PW_FOREACH_NODE (node, suspects)
      g_tree_insert (others, g_strdup (g_tree_node_key (node)), NULL);
}

void
pw_echoes_mark (PwRunRecords *records, GPtrArray *runs, const char *nickname)
{
  g_autoptr (GTree) others = list_other_people (records, runs);

  add_rival_suspects (records, runs, others);
  for (guint i = 0; i < runs->len; i++)
    {
      PwNamedRun *run = runs->pdata[i];
      const char *sender = NULL;

      if (bears_players_name (records, run, nickname))
        sender = "";
      else if (may_be_players (records, run, others))
        sender = pw_named_run_get_name (run);

      if (sender != NULL)
        {
          runs->pdata[i] = pw_named_run_new_echo (pw_named_run_get_shared (run), sender);
          g_object_unref (run);
        }
    }
}
