/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/share/pw-thread.h"

#include "core/pw-text.h"
#include "core/share/pw-code-finder.h"
#include "core/share/pw-signature.h"
#include "core/share/pw-thread-name.h"
#include "core/share/pw-thread-sender.h"

#include <string.h>

#define EXCERPT_CHARS 20
#define BREAKS_IN_MESSAGE 2

typedef struct
{
  PwThread *thread;
  GTree *runs_by_code;
  GTree *bad_spellings;
  guint max_runs;

  const char *passed; /* the end of the last code */
  int line;
  gboolean in_quotation;

  PwSenders *senders;
  PwMessage message; /* that of the last valid code */
  char *sender;      /* its clean name, or NULL */
  int n_codes;       /* in it, up to 2; 0 until they are counted */
} Reader;

void
pw_posted_run_free (PwPostedRun *self)
{
  while (self->poster.next != NULL)
    {
      g_autofree PwPoster *other = self->poster.next;

      self->poster.next = other->next;
      g_free (other->name);
    }
  g_free (self->poster.name);
  g_free (self->code);
  g_free (self);
}

PwSharedRun
pw_posted_run_decode (const PwPostedRun *self)
{
  PwSharedRun shared;

  if (pw_code_decode (self->code, &shared) != PW_CODE_VALID)
    g_assert_not_reached ();
  return shared;
}

void
pw_thread_free (PwThread *self)
{
  g_ptr_array_unref (self->runs);
  g_array_unref (self->bad);
  g_free (self);
}

static gboolean
opens_quotation (const char *text)
{
  return text[strspn (text, " \t")] == '>';
}

static void
begin_line (Reader *self, const char *line)
{
  self->line++;
  self->in_quotation = opens_quotation (line);
}

static void
pass_to (Reader *self, const char *place)
{
  for (; self->passed < place; self->passed++)
    if (*self->passed == '\n')
      begin_line (self, self->passed + 1);
}

static void
add_bad_code (Reader *self, const PwFoundCode *found)
{
  PwBadCode bad = { found->status, self->line };
  g_autofree char *excerpt = NULL;

  if (g_tree_lookup_node (self->bad_spellings, found->spelling) != NULL)
    return;
  if (self->thread->bad->len == PW_MAX_BAD_CODES)
    {
      self->thread->n_unlisted_bad++;
      return;
    }

  excerpt = pw_text_excerpt (found->spelling, -1, EXCERPT_CHARS);
  g_strlcpy (bad.excerpt, excerpt, sizeof bad.excerpt);
  g_array_append_val (self->thread->bad, bad);
  g_tree_insert (self->bad_spellings, g_strdup (found->spelling), NULL);
}

static void
drop_oldest_runs (Reader *self)
{
  GPtrArray *runs = self->thread->runs;
  guint excess = runs->len - MIN (runs->len, self->max_runs);

  for (guint i = 0; i < excess; i++)
    g_tree_remove (self->runs_by_code, ((PwPostedRun *) runs->pdata[i])->code);
  g_ptr_array_remove_range (runs, 0, excess);
  self->thread->n_dropped += excess;
}

static PwPostedRun *
find_or_add_run (Reader *self, const PwSharedRun *shared)
{
  g_autofree char *code = pw_code_encode (shared);
  PwPostedRun *run = g_tree_lookup (self->runs_by_code, code);

  if (run != NULL)
    return run;

  /* Many at a time, which keeps the reading linear. */
  if (self->thread->runs->len / 2 >= self->max_runs)
    drop_oldest_runs (self);

  run = g_new (PwPostedRun, 1);
  *run = (PwPostedRun){ g_steal_pointer (&code), { g_strdup ("") } };
  g_ptr_array_add (self->thread->runs, run);
  g_tree_insert (self->runs_by_code, run->code, run);
  return run;
}

static void
add_poster (PwPostedRun *run, const char *name, PwPosting posting)
{
  PwPoster *last = &run->poster;

  for (int n_posters = 1; !g_str_equal (last->name, name) && n_posters < PW_MAX_POSTERS;
       n_posters++)
    {
      if (last->next == NULL)
        last->next = g_memdup2 (&(PwPoster){ g_strdup (name), posting }, sizeof (PwPoster));
      last = last->next;
    }
}

/* Every nickname and every name outside a quotation counts; failing those, the first inside one. */
static void
offer_name (Reader *self, PwPostedRun *run, const char *name, PwPosting posting)
{
  gboolean is_sure = posting == PW_POSTING_SIGNED || (*name != '\0' && !self->in_quotation);

  if (!is_sure && *run->poster.name != '\0')
    return;
  if (run->is_named_for_good)
    {
      add_poster (run, name, posting);
      return;
    }

  g_free (run->poster.name);
  run->poster = (PwPoster){ g_strdup (name), posting };
  run->is_named_for_good = is_sure;
}

/* Where the text between @start and a code at @end opens a shared message that has that code. */
static const char *
find_opening (const char *start, const char *end)
{
  int n_breaks = 0;

  for (const char *at = end; at-- > start && n_breaks <= BREAKS_IN_MESSAGE;)
    {
      if (*at == PW_MESSAGE_OPENING[0]
          && strncmp (at, PW_MESSAGE_OPENING, strlen (PW_MESSAGE_OPENING)) == 0)
        return at;
      n_breaks += *at == '\n';
    }
  return NULL;
}

/* From the text before @end on its line, but not before @start, where any earlier code ends. */
static char *
name_before (const char *text, const char *start, const char *end, gboolean *is_label)
{
  const char *line = end;

  while (line > start && line[-1] != '\n')
    line--;
  return pw_thread_find_name (line, end, line == start && start != text, is_label);
}

/* A shared message is named by what stands before it, unless its code has a name of its own. */
static char *
find_own_name (const char *text, const char *start, const char *code, gboolean *is_label)
{
  const char *opening = find_opening (start, code);
  g_autofree char *own = name_before (text, start, code, is_label);

  if (opening == NULL || (*own != '\0' && memchr (opening, '\n', code - opening) != NULL))
    return g_steal_pointer (&own);
  return name_before (text, start, opening, is_label);
}

/* Goes on to the message that holds @code, which the reader has just reached. */
static void
enter_message (Reader *self, const char *code)
{
  PwMessage message = pw_senders_find_message (self->senders, code);
  g_autofree char *written = NULL;

  if (message.body == self->message.body)
    return;

  self->message = message;
  self->n_codes = 0;
  g_clear_pointer (&self->sender, g_free);
  if (message.sender == NULL)
    return;

  written = g_strndup (message.sender, message.sender_size);
  self->sender = pw_thread_clean_name (written);
  if (opens_quotation (message.body) && memchr (message.body, '\n', code - message.body) == NULL)
    self->in_quotation = TRUE;
}

/* Counts up to 2. A link whose label is its code holds only one. */
static int
count_codes (const PwMessage *message)
{
  g_autofree char *first = NULL;
  PwFoundCode found;

  for (const char *at = message->body; pw_code_finder_next (at, &found); at = found.end)
    {
      if (found.status == PW_CODE_VALID)
        pw_shared_run_clear (&found.shared);
      if (found.start >= message->end)
        break;
      if (first == NULL)
        first = g_strdup (found.spelling);
      else if (!g_str_equal (first, found.spelling))
        return 2;
    }
  return 1;
}

/* Whether "@label:" before a code names someone whose run the sender passes on. */
static gboolean
names_another (Reader *self, const char *label)
{
  if (self->in_quotation)
    return *label != '\0';
  if (!pw_thread_is_capitalised (label))
    return FALSE;

  if (self->n_codes == 0)
    self->n_codes = count_codes (&self->message);
  return self->n_codes > 1;
}

/* @last_end is where the code before @code ends. */
static char *
find_name (Reader *self, const char *last_end, const char *code)
{
  g_autofree char *own = NULL;
  gboolean is_label;

  enter_message (self, code);
  own = find_own_name (self->message.body, MAX (last_end, self->message.body), code, &is_label);
  if (self->sender == NULL || (is_label && names_another (self, own)))
    return g_steal_pointer (&own);
  return g_strdup (self->sender);
}

/* A nickname goes before a sender, so that a message has one name however it is copied. */
static void
add_good_code (Reader *self, const char *last_end, const PwFoundCode *found)
{
  PwPostedRun *run = find_or_add_run (self, &found->shared);
  gboolean is_in_message = find_opening (last_end, found->start) != NULL;
  g_autofree char *name = find_name (self, last_end, found->start);
  g_autofree char *nickname = is_in_message ? pw_signature_read (last_end, found->start) : NULL;

  if (nickname != NULL)
    offer_name (self, run, nickname, PW_POSTING_SIGNED);
  else
    offer_name (self, run, name, is_in_message ? PW_POSTING_MESSAGE : PW_POSTING_CODE);
}

PwThread *
pw_thread_read (const char *text, guint max_runs)
{
  g_autoptr (GTree) runs_by_code = pw_text_tree_new (NULL, NULL);
  g_autoptr (GTree) bad_spellings = pw_text_tree_new (g_free, NULL);
  g_autoptr (PwSenders) senders = pw_senders_new (text);
  PwThread *thread = g_new0 (PwThread, 1);
  Reader self = { thread, runs_by_code, bad_spellings, max_runs, text, .senders = senders };
  PwFoundCode found;

  thread->runs = g_ptr_array_new_with_free_func ((GDestroyNotify) pw_posted_run_free);
  thread->bad = g_array_new (FALSE, FALSE, sizeof (PwBadCode));

  begin_line (&self, text);
  while (pw_code_finder_next (self.passed, &found))
    {
      const char *last_end = self.passed;

      pass_to (&self, found.start);
      if (found.status == PW_CODE_VALID)
        {
          add_good_code (&self, last_end, &found);
          pw_shared_run_clear (&found.shared);
        }
      else
        add_bad_code (&self, &found);
      pass_to (&self, found.end);
    }
  drop_oldest_runs (&self);
  g_free (self.sender);
  return thread;
}
