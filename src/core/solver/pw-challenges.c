/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-challenges.h"

/* Marks a name for xgettext; the core itself translates nothing. */
#define NC_(context, text) (text)

typedef struct
{
  const char *puzzle;
  int par;
  const char *name;
} Entry;

/* The tests prove every par, and that the lists of pairs are complete. The 18 moves of the central
 * game are also published: found by Ernest Bergholt in 1912, and proven fewest by Beasley in 1964.
 */
static const Entry entries[] = {
  { "english:.../.x./..xxx../...x.../...x.../.../...=d4", 5, NC_ ("pattern", "Cross") },
  { "english:.../.x./...x.../.xxxxx./...x.../.x./...=d4", 6, NC_ ("pattern", "Plus") },
  { "english:xxx/xxx/..xxx../..x.x../......./.../...=d4", 8, NC_ ("pattern", "Fireplace") },
  { "english:.../.x./..xxx../.xxxxx./xxxxxxx/.../...=d4", 8, NC_ ("pattern", "Pyramid") },
  { "english:.x./xxx/.xxxxx./...x.../...x.../xxx/xxx=d4", 9, NC_ ("pattern", "Arrow") },
  { "english:.x./xxx/.xxxxx./xxx.xxx/.xxxxx./xxx/.x.=d4", 8, NC_ ("pattern", "Diamond") },

  { "english@d4=d4", 18 },
  { "english@d4=d1" },
  { "english@d3=d3" },
  { "english@d3=a3" },
  { "english@d3=d6" },
  { "english@c3=c3" },
  { "english@c3=c6" },
  { "english@d2=d2" },
  { "english@d2=d5" },
  { "english@d2=a5" },
  { "english@c2=c2" },
  { "english@c2=c5" },
  { "english@c2=f5" },
  { "english@d1=d1" },
  { "english@d1=d4" },
  { "english@d1=a4" },
  { "english@d1=d7" },
  { "english@c1=c1" },
  { "english@c1=c4" },
  { "english@c1=f4" },
  { "english@c1=c7" },

  { "think-and-jump@c3=c1" },
  { "think-and-jump@c3=b2" },
  { "think-and-jump@c3=e2" },
  { "think-and-jump@c3=d3" },
  { "think-and-jump@c3=f4" },
  { "think-and-jump@c3=e5" },
  { "think-and-jump@c3=g6" },
  { "think-and-jump@a2=c1" },
  { "think-and-jump@a2=b2" },
  { "think-and-jump@a2=e2" },
  { "think-and-jump@a2=a3" },
  { "think-and-jump@a2=d3" },
  { "think-and-jump@a2=c4" },
  { "think-and-jump@a2=f4" },
  { "think-and-jump@a2=b5" },
  { "think-and-jump@a2=e5" },
  { "think-and-jump@a2=d6" },
  { "think-and-jump@a2=g6" },
  { "think-and-jump@a2=f7" },
  { "think-and-jump@b2=b1" },
  { "think-and-jump@b2=c3" },
  { "think-and-jump@b2=f3" },
  { "think-and-jump@b2=e4" },
  { "think-and-jump@b2=g5" },
};

int
pw_challenge_count (void)
{
  return G_N_ELEMENTS (entries);
}

PwChallenge
pw_challenge_get (int index)
{
  PwChallenge challenge = { PW_CHALLENGE_PATTERN };
  const Entry *entry;

  g_assert (index >= 0 && index < pw_challenge_count ());

  entry = &entries[index];
  if (!pw_puzzle_read (entry->puzzle, &challenge.puzzle, NULL))
    g_assert_not_reached ();
  challenge.puzzle.is_challenge = TRUE;
  challenge.par = entry->par;
  challenge.name = entry->name;
  if (entry->name == NULL)
    challenge.set = g_str_equal (challenge.puzzle.start.board->id, "english")
                        ? PW_CHALLENGE_ENGLISH
                        : PW_CHALLENGE_THINK_AND_JUMP;
  return challenge;
}

static gboolean
are_alike (const PwPuzzle *one, const PwPuzzle *other)
{
  return pw_position_equal (&one->start, &other->start) && pw_goal_equal (one->goal, other->goal);
}

int
pw_challenge_find (const PwPuzzle *puzzle)
{
  for (int i = 0; i < pw_challenge_count (); i++)
    {
      PwChallenge challenge = pw_challenge_get (i);

      if (are_alike (&challenge.puzzle, puzzle))
        return i;
    }
  return -1;
}

gboolean
pw_challenge_is_listed (const PwPuzzle *puzzle)
{
  return pw_challenge_find (puzzle) >= 0;
}

int
pw_challenge_known_par (const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;

  for (int i = 0; i < pw_challenge_count (); i++)
    {
      PwChallenge challenge = pw_challenge_get (i);

      if (challenge.puzzle.start.board != board)
        continue;
      for (int symmetry = 0; symmetry < board->n_symmetries; symmetry++)
        {
          PwPuzzle image = pw_puzzle_transform (&challenge.puzzle, symmetry);

          if (are_alike (&image, puzzle))
            return challenge.par;
        }
    }
  return 0;
}
