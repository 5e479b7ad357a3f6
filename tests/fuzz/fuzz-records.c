/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The input is a player's folder without its checksums: a line "NAME" begins a file, and the others
 * are its records, with "|" between the fields. A player is launched on it and plays on, and a
 * second launch must then accept all that the first one saved. The input was read if the first
 * launch found no damage, and another player than a new one. */

#include "fixture.h"
#include "fuzz.h"
#include "model/companion/pw-drill.h"
#include "model/endless/pw-ladder.h"
#include "model/journey/pw-journey.h"

#include <string.h>

/* The linker's --wrap takes the searches away, which keeps runs quick and repeatable. */
void skip_search (void) __asm__("__wrap_pw_searcher_run");

void
skip_search (void)
{
}

static void
fill_disk (TestDisk *disk, const guint8 *data, gsize size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **name = lines; *name != NULL;)
    {
      g_autoptr (GString) records = g_string_new (NULL);
      g_autoptr (GBytes) file = NULL;
      char **line = name + 1;

      for (; *line != NULL && strchr (*line, '|') != NULL; line++)
        g_string_append_printf (records, records->len > 0 ? "\n%s" : "%s", *line);
      file = test_make_file (*name, g_str_has_suffix (*name, ".journal") ? 2 : 1, records->str);
      test_disk_write (disk, *name, file);
      name = line;
    }
}

static void
play (Fixture *fixture)
{
  PwEditor *editor = pw_app_model_get_editor (fixture->model);

  pw_editor_redo (editor);
  pw_editor_undo (editor);
  pw_editor_undo (editor);
  pw_editor_tap (editor, 0);
  if (pw_puzzle_is_playable (&pw_editor_get_draft (editor)->puzzle))
    pw_editor_keep (editor);

  for (PwPlace place = 0; place <= PW_PLACE_GUEST; place++)
    {
      PwPlay *play = fixture_play (fixture, place);

      if (play == NULL)
        continue;

      pw_game_undo (pw_play_get_game (play));
      pw_play_restore (play);
      test_play_out (pw_play_get_game (play));
      pw_play_restart (play);
    }
}

/* Plays a round of each line that is being learnt, and returns their number. */
static guint
drill_all (Fixture *fixture)
{
  PwStudies *studies = pw_profile_get_studies (fixture->profile);
  g_autoptr (GPtrArray) all = pw_studies_list (studies);

  for (guint i = 0; i < all->len; i++)
    {
      g_autoptr (PwDrill) drill = pw_drill_new (studies, all->pdata[i]);

      for (const PwJump *next; (next = pw_drill_get_next (drill)) != NULL;)
        g_assert_true (pw_game_jump (pw_drill_get_game (drill), next->from, next->to));
    }
  return all->len;
}

/* Returns what is told, and sets @player to all that was read. */
static PwTroubles
launch (TestDisk *disk, char **player)
{
  Fixture fixture = { .disk = disk };
  PwPuzzle daily = pw_puzzle_new_daily (TEST_DAY);
  g_autofree char *description = NULL;
  PwTroubles troubles;

  fixture_set_day (&fixture, TEST_DAY);
  fixture_open (&fixture);
  description = fixture_describe (&fixture);
  *player = g_strdup_printf ("%s%u %d %d %d", description, drill_all (&fixture),
                             pw_ladder_get_level (fixture.profile),
                             pw_journey_count_progress (fixture.profile, NULL).n_passed,
                             pw_tries_count (pw_profile_get_tries (fixture.profile), &daily));
  play (&fixture);
  troubles = fixture_settle (&fixture);
  fixture_close (&fixture);
  return troubles;
}

gboolean
fuzz_read (const guint8 *data, gsize size)
{
  static char *new_player;
  g_autoptr (TestDisk) disk = test_disk_new ();
  g_autofree char *player = NULL;
  g_autofree char *again = NULL;
  PwTroubles troubles;

  g_random_set_seed (1);
  if (new_player == NULL)
    {
      g_autoptr (TestDisk) empty = test_disk_new ();

      launch (empty, &new_player);
    }

  fill_disk (disk, data, size);
  troubles = launch (disk, &player);
  g_assert_cmpint (launch (disk, &again) & ~PW_TROUBLE_NEWER, ==, 0);
  return troubles == 0 && !g_str_equal (player, new_player);
}
