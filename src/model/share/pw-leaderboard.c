/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-leaderboard.h"

#include "model/pw-signals.h"

#define MAX_BARS_OF_WINS 3

struct _PwLeaderboard
{
  GObject parent_instance;

  PwRunStore *run_store;
  PwResults *results;
  PwNamedRun *puzzle;

  GPtrArray *rows;
  guint own_position; /* or G_MAXUINT */
};

static void pw_leaderboard_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PwLeaderboard,
                               pw_leaderboard,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      pw_leaderboard_list_model_init))

static guint
count_better (GPtrArray *rows, PwNamedRun *run)
{
  guint low = 0;
  guint high = rows->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (pw_named_run_compare (rows->pdata[middle], run) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* Returns its position. */
static guint
seat_own (GPtrArray *rows, const PwResult *best)
{
  g_autoptr (PwNamedRun) own = pw_named_run_new_for_result (best);
  guint first_tie = count_better (rows, own);

  for (guint i = first_tie; i < rows->len && pw_named_run_compare (rows->pdata[i], own) == 0; i++)
    {
      const PwSharedRun *shared = pw_named_run_get_shared (rows->pdata[i]);

      if (*pw_named_run_get_name (rows->pdata[i]) == '\0' && shared->assisted == best->assisted
          && pw_run_equal (&shared->run, &best->run))
        return i;
    }

  g_ptr_array_insert (rows, (int) first_tie, g_steal_pointer (&own));
  return first_tie;
}

static void
refresh (PwLeaderboard *self)
{
  const PwPuzzle *puzzle = pw_named_run_get_puzzle (self->puzzle);
  const PwResult *best = pw_results_get_best (self->results, puzzle);
  GPtrArray *ranking = pw_run_store_get_ranking (self->run_store, puzzle);
  guint n_runs = pw_run_store_count_runs (self->run_store, puzzle);
  g_autoptr (GPtrArray) before = self->rows;

  self->rows = pw_named_runs_new ();
  for (guint i = 0; i < n_runs; i++)
    g_ptr_array_add (self->rows, g_object_ref (ranking->pdata[i]));
  self->own_position = best != NULL ? seat_own (self->rows, best) : G_MAXUINT;

  g_list_model_items_changed (G_LIST_MODEL (self), 0, before->len, self->rows->len);
}

static GType
pw_leaderboard_get_item_type (GListModel *model)
{
  return PW_TYPE_NAMED_RUN;
}

static guint
pw_leaderboard_get_n_items (GListModel *model)
{
  return PW_LEADERBOARD (model)->rows->len;
}

static gpointer
pw_leaderboard_get_item (GListModel *model, guint position)
{
  GPtrArray *rows = PW_LEADERBOARD (model)->rows;

  return position < rows->len ? g_object_ref (rows->pdata[position]) : NULL;
}

static void
pw_leaderboard_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = pw_leaderboard_get_item_type;
  iface->get_n_items = pw_leaderboard_get_n_items;
  iface->get_item = pw_leaderboard_get_item;
}

static void
pw_leaderboard_finalize (GObject *object)
{
  PwLeaderboard *self = PW_LEADERBOARD (object);

  g_ptr_array_unref (self->rows);
  g_object_unref (self->puzzle);
  g_object_unref (self->results);
  g_object_unref (self->run_store);

  G_OBJECT_CLASS (pw_leaderboard_parent_class)->finalize (object);
}

static void
pw_leaderboard_class_init (PwLeaderboardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_leaderboard_finalize;
}

static void
pw_leaderboard_init (PwLeaderboard *self)
{
  self->rows = pw_named_runs_new ();
}

PwLeaderboard *
pw_leaderboard_new (PwRunStore *run_store, PwResults *results, PwNamedRun *run)
{
  PwLeaderboard *self = g_object_new (PW_TYPE_LEADERBOARD, NULL);

  self->run_store = g_object_ref (run_store);
  self->results = g_object_ref (results);
  self->puzzle = g_object_ref (run);
  pw_signal_watch (run_store, "items-changed", refresh, self);
  pw_signal_watch (results, "changed", refresh, self);
  refresh (self);
  return self;
}

PwNamedRun *
pw_leaderboard_get_puzzle (PwLeaderboard *self)
{
  return self->puzzle;
}

PwNamedRun *
pw_leaderboard_get_own (PwLeaderboard *self, guint *position)
{
  if (position != NULL)
    *position = self->own_position;
  return self->own_position < self->rows->len ? self->rows->pdata[self->own_position] : NULL;
}

guint
pw_leaderboard_get_place (PwLeaderboard *self, PwNamedRun *run)
{
  return count_better (self->rows, run) + 1;
}

int
pw_leaderboard_list_bars (PwLeaderboard *self, PwBar bars[PW_MAX_BARS])
{
  const PwPuzzle *puzzle = pw_named_run_get_puzzle (self->puzzle);
  int n_bars = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const PwScore *score = pw_named_run_get_score (self->rows->pdata[i]);
      gboolean is_win = pw_puzzle_is_won (puzzle, score);
      int amount = is_win ? score->moves : score->distance;
      PwBar *last = n_bars > 0 ? &bars[n_bars - 1] : NULL;

      if (!score->over)
        continue;
      if (last == NULL || last->is_win != is_win
          || (last->amount != amount && n_bars < (is_win ? MAX_BARS_OF_WINS : PW_MAX_BARS)))
        {
          last = &bars[n_bars++];
          *last = (PwBar){ is_win, amount, .is_clear = is_win && score->left == 0,
                           .is_of_pattern = pw_goal_is_pattern (puzzle->goal) };
        }
      last->or_more = amount > last->amount;
      last->has_own = last->has_own || i == self->own_position;
      last->count++;
    }
  return n_bars;
}
