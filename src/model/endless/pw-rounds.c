/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/endless/pw-rounds.h"

#include "core/generator/pw-endless.h"
#include "model/pw-signals.h"

struct _PwRounds
{
  GObject parent_instance;

  PwJournal *journal;
};

G_DEFINE_FINAL_TYPE (PwRounds, pw_rounds, G_TYPE_OBJECT)

static const char *const result_names[] = {
  [PW_ROUND_OPEN] = "",     [PW_ROUND_LOST] = "lost",     [PW_ROUND_MENDED] = "mended",
  [PW_ROUND_HELD] = "held", [PW_ROUND_PASSED] = "passed", [PW_ROUND_FLAWLESS] = "flawless",
};

static guint changed_signal;

static gboolean
read_result (const PwRecord *record, PwRoundResult *result)
{
  for (*result = 0; *result < G_N_ELEMENTS (result_names); (*result)++)
    if (g_str_equal (pw_record_get (record, "result"), result_names[*result]))
      return TRUE;
  return FALSE;
}

static gboolean
read_puzzle (PwRecord *record, PwPuzzle *puzzle)
{
  g_autofree char *id = NULL;

  if (!pw_record_read_puzzle (record, puzzle))
    return FALSE;

  id = pw_puzzle_print (puzzle);
  return g_str_equal (id, pw_record_get_id (record)) && puzzle->is_endless
         && pw_board_is_listed (puzzle->start.board) && pw_puzzle_is_playable (puzzle);
}

static gboolean
read_record (PwRecord *record)
{
  PwRound round;

  if (!pw_record_is (record, "round"))
    return TRUE;
  if (!read_puzzle (record, &round.puzzle) || !read_result (record, &round.result)
      || !pw_record_read_int (record, "at", 1, PW_ENDLESS_TOP_LEVEL, &round.level)
      || !pw_record_read_number (record, "dealt", &round.dealt)
      || !pw_record_read_int (record, "try", 0, G_MAXINT, &round.try_number)
      || !pw_record_read_flag (record, "skipped", &round.is_skipped))
    return FALSE;

  pw_record_set_value (record, &round, sizeof round);
  return TRUE;
}

static int
compare_progress (const PwRecord *a, const PwRecord *b)
{
  const PwRound *one = a->value;
  const PwRound *other = b->value;

  if (one->result != other->result)
    return (int) other->result - (int) one->result;
  return other->is_skipped - one->is_skipped;
}

static const PwJournalFormat format = {
  .name = "endless",
  .version = 2,
  .read = read_record,
  .compare = compare_progress,
};

static void
emit_changed (PwRounds *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_rounds_finalize (GObject *object)
{
  g_object_unref (PW_ROUNDS (object)->journal);

  G_OBJECT_CLASS (pw_rounds_parent_class)->finalize (object);
}

static void
pw_rounds_class_init (PwRoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_rounds_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_rounds_init (PwRounds *self)
{
}

PwRounds *
pw_rounds_new (PwStorage *storage)
{
  PwRounds *self = g_object_new (PW_TYPE_ROUNDS, NULL);

  self->journal = g_object_ref (pw_storage_open (storage, &format));
  pw_signal_watch (self->journal, "merged", emit_changed, self);
  return self;
}

const PwRound *
pw_rounds_find (PwRounds *self, const PwPuzzle *puzzle)
{
  g_autofree char *id = puzzle->is_endless ? pw_puzzle_print (puzzle) : NULL;
  const PwRecord *record = id != NULL ? pw_journal_get (self->journal, "round", id) : NULL;

  return record != NULL ? record->value : NULL;
}

static int
compare_dealing (gconstpointer a, gconstpointer b)
{
  const PwRound *one = *(PwRound *const *) a;
  const PwRound *other = *(PwRound *const *) b;

  return (one->dealt > other->dealt) - (one->dealt < other->dealt);
}

GPtrArray *
pw_rounds_list (PwRounds *self)
{
  GPtrArray *rounds = pw_journal_list_values (self->journal, "round");

  g_ptr_array_sort (rounds, compare_dealing);
  return rounds;
}

void
pw_rounds_deal (PwRounds *self, const PwPuzzle *puzzle, int level)
{
  pw_rounds_update (self, &(PwRound){ *puzzle, level, pw_journal_take_stamp (self->journal) });
}

void
pw_rounds_update (PwRounds *self, const PwRound *round)
{
  g_autofree char *id = pw_puzzle_print (&round->puzzle);
  PwRecord *record = pw_record_new ("round", id, pw_journal_get (self->journal, "round", id));

  pw_record_set_puzzle (record, &round->puzzle);
  pw_record_set_number (record, "at", round->level);
  pw_record_set_number (record, "dealt", round->dealt);
  pw_record_set (record, "result", result_names[round->result]);
  pw_record_set_number (record, "try", round->try_number);
  pw_record_set_number (record, "skipped", round->is_skipped);
  pw_journal_put (self->journal, record);
  emit_changed (self);
}

static gboolean
is_passed (const PwSavedGame *game)
{
  PwScore score = pw_game_state_score (&game->game);

  return pw_puzzle_is_passed (&game->game.puzzle, &score);
}

static PwRoundResult
judge (PwRoundResult so_far, const PwSavedGame *game)
{
  if (so_far > PW_ROUND_LOST || !pw_game_state_score (&game->game).over)
    return so_far;
  if (!is_passed (game))
    return PW_ROUND_LOST;
  if (so_far == PW_ROUND_LOST)
    return game->game.assisted ? PW_ROUND_LOST : PW_ROUND_MENDED;
  if (game->game.assisted || game->try_number > 1)
    return PW_ROUND_HELD;
  return game->game.undos_used > 0 ? PW_ROUND_PASSED : PW_ROUND_FLAWLESS;
}

void
pw_rounds_credit (PwRounds *self, const PwSavedGame *game)
{
  const PwRound *kept = pw_rounds_find (self, &game->game.puzzle);
  PwRound round;

  if (kept == NULL)
    return;

  round = *kept;
  round.result = judge (kept->result, game);
  round.try_number = game->try_number;
  if (round.result != kept->result)
    pw_rounds_update (self, &round);
}

gboolean
pw_round_is_decided_by (const PwRound *round, const PwSavedGame *game)
{
  return round->try_number == game->try_number
         && is_passed (game) == (round->result != PW_ROUND_LOST);
}
