/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-record.h"

#include "core/packs/pw-pack.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"
#include "core/share/pw-code.h"
#include "model/store/pw-store-format.h"

#include <string.h>

/* The day of any clock or run code fits, and no sum of days overflows. */
#define FURTHEST_DAY PW_CODE_MAX_DAILY

#define FOREACH_FIELD(field, fields)                                                               \
  for (const char *(field) = (fields)->str; (field) < (fields)->str + (fields)->len;               \
       (field) += strlen (field) + 1)

static PwRecord *
record_new (char *key)
{
  PwRecord *self = g_atomic_rc_box_new0 (PwRecord);

  self->key = key;
  self->fields = g_string_new (NULL);
  return self;
}

static void
record_clear (gpointer data)
{
  PwRecord *self = data;

  if (self->value != NULL)
    self->free_value (self->value);
  pw_board_unref (self->board);
  g_string_free (self->fields, TRUE);
  g_free (self->key);
}

static gboolean
read_number (const char *text, gint64 min, gint64 max, gint64 *number)
{
  return g_ascii_string_to_signed (*text != '\0' ? text : "0", 10, min, max, number, NULL);
}

/* NULL if the field has another name. */
static const char *
get_value_of (const char *field, const char *name)
{
  gsize length = strlen (name);

  return strncmp (field, name, length) == 0 && field[length] == '=' ? field + length + 1 : NULL;
}

PwRecord *
pw_record_new (const char *kind, const char *id, const PwRecord *base)
{
  PwRecord *self = record_new (g_strconcat (kind, " ", id, NULL));

  if (base != NULL)
    g_string_append_len (self->fields, base->fields->str, (gssize) base->fields->len);
  return self;
}

PwRecord *
pw_record_new_removal (const PwRecord *removed)
{
  PwRecord *self = record_new (g_strdup (removed->key));

  self->stamp = removed->stamp;
  self->is_removed = TRUE;
  return self;
}

PwRecord *
pw_record_new_from_line (GStrv line)
{
  const char *id = line[1] != NULL ? get_value_of (line[1], "id") : NULL;
  const char *stamp = id != NULL && line[2] != NULL ? get_value_of (line[2], "stamp") : NULL;
  PwRecord *self;
  gint64 number;

  if (stamp == NULL || !read_number (stamp, 0, PW_HIGHEST_STAMP, &number))
    return NULL;

  self = pw_record_new (line[0], id, NULL);
  self->stamp = number;
  for (char **field = line + 3; *field != NULL; field++)
    if (g_str_equal (*field, "removed=1"))
      self->is_removed = TRUE;
    else
      g_string_append_len (self->fields, *field, (gssize) strlen (*field) + 1);
  return self;
}

PwRecord *
pw_record_new_from_places (GStrv line, const char *kind, const char *names)
{
  g_auto (GStrv) name = g_strsplit (names, " ", -1);
  PwRecord *self;

  if (!g_str_equal (line[0], kind) || g_strv_length (line) != g_strv_length (name) + 1)
    return NULL;

  self = pw_record_new (kind, "", NULL);
  for (guint i = 0; name[i] != NULL; i++)
    pw_record_set (self, name[i], line[i + 1]);
  return self;
}

PwRecord *
pw_record_ref (PwRecord *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pw_record_unref (PwRecord *self)
{
  g_atomic_rc_box_release_full (self, record_clear);
}

void
pw_record_write (const PwRecord *self, GString *text)
{
  g_autofree char *kind = g_strndup (self->key, strcspn (self->key, " "));
  g_autofree char *id = g_strconcat ("id=", pw_record_get_id (self), NULL);
  g_autofree char *stamp = g_strdup_printf ("stamp=%" G_GINT64_FORMAT, self->stamp);
  g_autoptr (GPtrArray) line = g_ptr_array_new ();

  g_ptr_array_add (line, kind);
  g_ptr_array_add (line, id);
  g_ptr_array_add (line, stamp);
  if (self->is_removed)
    g_ptr_array_add (line, (gpointer) "removed=1");
  FOREACH_FIELD (field, self->fields)
    g_ptr_array_add (line, (gpointer) field);
  g_ptr_array_add (line, NULL);
  pw_store_text_add_line (text, (const char *const *) line->pdata);
}

gboolean
pw_record_equal (const PwRecord *self, const PwRecord *other)
{
  return self->stamp == other->stamp && self->is_removed == other->is_removed
         && g_str_equal (self->key, other->key) && g_string_equal (self->fields, other->fields);
}

gboolean
pw_record_is (const PwRecord *self, const char *kind)
{
  return g_str_has_prefix (self->key, kind) && self->key[strlen (kind)] == ' ';
}

const char *
pw_record_get_id (const PwRecord *self)
{
  return strchr (self->key, ' ') + 1;
}

void
pw_record_set_value (PwRecord *self, gconstpointer value, gsize size)
{
  self->value = g_memdup2 (value, size);
  self->free_value = g_free;
}

void
pw_record_set (PwRecord *self, const char *name, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) before = self->fields;

  /* A file may hold a field twice, and one left behind would hide the new one. */
  self->fields = g_string_sized_new (before->len);
  FOREACH_FIELD (field, before)
    if (get_value_of (field, name) == NULL)
      g_string_append_len (self->fields, field, (gssize) strlen (field) + 1);

  if (*valid != '\0')
    {
      g_string_append_printf (self->fields, "%s=%s", name, valid);
      g_string_append_c (self->fields, '\0');
    }
}

void
pw_record_set_number (PwRecord *self, const char *name, gint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, number);

  pw_record_set (self, name, number != 0 ? text : "");
}

void
pw_record_set_goal (PwRecord *self, PwGoal goal, const PwBoard *board)
{
  g_autofree char *text = pw_goal_print (goal, board);

  pw_record_set (self, "goal", text);
}

void
pw_record_set_jumps (PwRecord *self, const char *name, const PwRun *run)
{
  g_autofree char *jumps = pw_notation_print_jumps (run);

  pw_record_set (self, name, jumps);
}

void
pw_record_set_puzzle (PwRecord *self, const PwPuzzle *puzzle)
{
  g_autofree char *text = pw_puzzle_print (puzzle);

  pw_record_set (self, "puzzle", text);
  pw_record_set_number (self, "daily", puzzle->daily);
  pw_record_set_number (self, "challenge", puzzle->is_challenge);
  pw_record_set_number (self, "endless", puzzle->is_endless);
  pw_record_set (self, "level", puzzle->level != NULL ? puzzle->level->id : "");
}

const char *
pw_record_get (const PwRecord *self, const char *name)
{
  FOREACH_FIELD (field, self->fields)
    if (*field == *name && get_value_of (field, name) != NULL)
      return get_value_of (field, name);
  return "";
}

gboolean
pw_record_read_number (const PwRecord *self, const char *name, gint64 *number)
{
  return read_number (pw_record_get (self, name), -PW_HIGHEST_STAMP, PW_HIGHEST_STAMP, number);
}

gboolean
pw_record_read_int (const PwRecord *self, const char *name, int min, int max, int *number)
{
  gint64 wide;

  if (!read_number (pw_record_get (self, name), min, max, &wide))
    return FALSE;

  *number = (int) wide;
  return TRUE;
}

gboolean
pw_record_read_flag (const PwRecord *self, const char *name, gboolean *flag)
{
  return pw_record_read_int (self, name, FALSE, TRUE, flag);
}

gboolean
pw_record_read_day (const PwRecord *self, const char *name, int *day)
{
  return pw_record_read_int (self, name, -FURTHEST_DAY, FURTHEST_DAY, day);
}

static const PwLevel *
find_level (const char *id, const PwPuzzle *puzzle)
{
  const PwLevel *level = *id != '\0' ? pw_pack_find_level (&pw_pack_journey, id) : NULL;
  PwPuzzle own;

  if (level == NULL)
    return NULL;

  own = pw_level_get_puzzle (level);
  return pw_position_equal (&own.start, &puzzle->start) && pw_goal_equal (own.goal, puzzle->goal)
             ? level
             : NULL;
}

gboolean
pw_record_read_puzzle (PwRecord *self, PwPuzzle *puzzle)
{
  g_auto (PwPuzzle) read = { 0 };

  if (!pw_puzzle_read (pw_record_get (self, "puzzle"), &read, NULL))
    return FALSE;

  pw_board_hold (&self->board, read.start.board);
  *puzzle = read;
  puzzle->level = find_level (pw_record_get (self, "level"), puzzle);
  return pw_record_read_flag (self, "challenge", &puzzle->is_challenge)
         && pw_record_read_flag (self, "endless", &puzzle->is_endless)
         && pw_record_read_day (self, "daily", &puzzle->daily)
         && (puzzle->daily == 0 || pw_puzzle_is_board_of (puzzle, puzzle->daily));
}

gboolean
pw_record_read_run (const PwRecord *self, const char *name, const PwPuzzle *puzzle, PwRun *run)
{
  run->start = puzzle->start;
  return pw_notation_read_jumps (pw_record_get (self, name), run)
         && pw_position_count (&run->start) - run->n_jumps
                >= pw_holes_count (pw_goal_get_pattern (puzzle->goal));
}

void
pw_record_read_text (const PwRecord *self, const char *name, char *text, gsize size)
{
  const char *end;

  g_strlcpy (text, pw_record_get (self, name), size);
  g_utf8_validate (text, -1, &end);
  text[end - text] = '\0';
}

GPtrArray *
pw_record_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pw_record_unref);
}

GTree *
pw_record_tree_new (void)
{
  return pw_text_tree_new (NULL, (GDestroyNotify) pw_record_unref);
}

void
pw_record_tree_insert (GTree *tree, PwRecord *record)
{
  g_tree_replace (tree, record->key, pw_record_ref (record));
}

GPtrArray *
pw_record_tree_list (GTree *tree, const char *kind, const char *prefix)
{
  g_autofree char *key = g_strconcat (kind, " ", prefix, NULL);
  GPtrArray *records = pw_record_array_new ();

  for (GTreeNode *node = g_tree_lower_bound (tree, key);
       node != NULL && g_str_has_prefix (g_tree_node_key (node), key);
       node = g_tree_node_next (node))
    if (!((PwRecord *) g_tree_node_value (node))->is_removed)
      g_ptr_array_add (records, pw_record_ref (g_tree_node_value (node)));
  return records;
}
