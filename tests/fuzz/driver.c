/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proves that a target still reaches its parser: each seed must be read, but for those whose names
 * begin with "refused-", which must not. libFuzzer goes on from there; an ordinary build stops. */

#include "core/pw-board.h"
#include "fuzz.h"

/* The leak checker would miss a board that is never let go, since the pool still points to it. */
static gboolean
read_and_release (const guint8 *data, gsize size)
{
  gboolean is_read = fuzz_read (data, size);

  g_assert_cmpint (pw_board_count_unlisted (), ==, 0);
  return is_read;
}

static void
check_seeds (void)
{
  g_autoptr (GDir) dir = g_dir_open (FUZZ_SEEDS, 0, NULL);
  const char *name;
  int n_read = 0;

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (FUZZ_SEEDS, name, NULL);
      g_autofree char *data = NULL;
      gboolean is_read;
      gsize size;

      g_assert_true (g_file_get_contents (path, &data, &size, NULL));
      is_read = read_and_release ((const guint8 *) data, size);
      if (is_read == g_str_has_prefix (name, "refused-"))
        g_error ("The seed %s is %s", name, is_read ? "read" : "not read");
      n_read += is_read;
    }
  g_assert_cmpint (n_read, >, 0);
}

#ifdef FUZZ_WITH_LIBFUZZER

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  check_seeds ();
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  read_and_release (data, size);
  return 0;
}

#else

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/seeds", check_seeds);
  return g_test_run ();
}

#endif
