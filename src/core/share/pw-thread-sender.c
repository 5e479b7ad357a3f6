/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/share/pw-thread-sender.h"

#include "core/share/pw-thread-name.h"

#include <string.h>

/* No more of a line is matched, so a long one costs no more than a short one. */
#define MAX_HEADING_SIZE 255
#define MAX_LINES_ABOVE 8

/* The ASCII that can follow the colon of a time that ends a heading. */
#define AFTER_CLOCK "0123456789.:]APMSapms"

/* Pieces of the patterns, which ignore case. GAP covers U+202F, and marks such as U+200E. */
#define GAP "[\\h\\p{Cf}]*+"
#define END GAP "$"
#define NAME "(.{0,80}?)"
#define NAME_AND_COLON "(?:~" GAP ")?([^:\\n]{1,80}+):(?!//|\\d\\d)"
#define NICK "[~&@%+]?"
#define USER "/?u/([\\w.-]{1,40}+(?: (?-i:(?!OP\\b)\\p{Lu})\\w*+){0,2})"

#define CLOCK "\\d\\d?:\\d\\d(?::\\d\\d)?+"
#define HALF "(?:[ap]\\.?\\h?m\\b\\.?|ö\\.?[ös]\\b\\.?)"
#define TIME_12 "(?:" CLOCK GAP HALF "|" HALF GAP CLOCK ")"
#define TIME "(?:" CLOCK "(?:" GAP HALF ")?+|" HALF GAP CLOCK ")"
#define MONTH                                                                                      \
  "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|oca|şub|nis|haz|tem|ağu|eyl|eki|kas|ara)"  \
  "\\p{L}{0,6}+\\.?"
#define WEEKDAY "(?:mon|tue|wed|thu|fri|sat|sun|paz|pzt|sal|çar|per|cum|cmt)\\p{L}{0,6}+"
#define DATE                                                                                       \
  "(?:\\d{1,4}+[./-]\\d\\d?(?:[./-]\\d{1,4}+)?\\.?|"                                               \
  "(?:\\d\\d?\\h" MONTH "|" MONTH "\\h\\d\\d?(?:st|nd|rd|th)?)(?:,?\\h\\d{4}|\\h\\d\\d(?!:))?)"
#define DAY                                                                                        \
  "(?:" DATE "(?:\\h" WEEKDAY ")?|today|yesterday|bugün|dün|"                                    \
  "(?:last\\h|geçen\\h)?" WEEKDAY "(?:,?\\h" DATE ")?)"
#define DAY_AND_TIME DAY ",?" GAP "(?:(?:at|saat|T)" GAP ")?" TIME
#define STAMP "(?:" TIME "(?:," GAP DAY ")?|" DAY_AND_TIME "Z?)"
#define LOG_STAMP "[[(]?" STAMP "[])]?"
#define SLACK_HEADING "(.{1,80}?)(?:\\h\\h|\\t)" GAP STAMP END
#define AGO "(?:(?:\\d++|an?)\\h?\\p{L}{1,7}+\\.?\\h(?:ago|önce)|(?:just\\h)?now|az\\hönce|şimdi)"
#define BULLET_AND_AGO "[•·]\\s*+" AGO "(?:" GAP "[•·(*].*|" END ")"

/* What follows a name without being part of it: badges, roles and a status. */
#define TAGS                                                                                       \
  "(?:(?:(?-i:(?<!\\p{Lu})(?:APP|BOT|UYG|UYGULAMA|OP|MOD|ADMIN))|\\[[^]]{1,20}+\\],?|:[\\w+-]++:|" \
  "[•·—]|role icon,.*+|rol simgesi,.*+|top \\d+% \\w++|cake icon)" GAP ")++$"

/* Words by which a short sentence before a time is told from a name. */
#define CHATTER                                                                                    \
  "\\b(?:see|you|we|it|is|at|by|from|until|till|around|about|let's|meet|today|tonight|tomorrow|"   \
  "wrote|said|saat|saatte|bugün|yarın|akşam|görüşürüz|buluşalım|yazdı)\\b"

#define HTML_TAG "(?:[abipu]|br|dd|div|em|h\\d|li|pre|code|span|strong|t[dhr]|[ou]l)>"

typedef enum
{
  LABELS,       /* group 1 is the sender, as it stands */
  NAMES,        /* that less its tags; if nothing is left, a line above is */
  MAY_NAME,     /* the same, unless that reads as chatter */
  UNDER_NAME,   /* a time alone, if the line just above can be a name */
  NAMES_QUOTED, /* as MAY_NAME, after a ">" that starts no quotation */
  CONTINUES,    /* another message of the same sender */
  NOTICE,       /* a message of no one's */
} Role;

/* One copy has one layout, so the heading before settles what a doubtful line is. */
typedef enum
{
  OTHER = 1 << 0,
  NO_HEADING = 1 << 1,
  SLACK_BRACKETS = 1 << 2,
  SLACK_12 = 1 << 3,
  SLACK_24 = 1 << 4,
  TELEGRAM_QUOTE = 1 << 5,
  REDDIT_LABEL = 1 << 6,
  ANY = (1 << 7) - 1,

  BLANK_LINE = 1 << 7, /* just above the name */
} Layout;

/* Where a line has something like "9:00". Each implies those before it. */
typedef enum
{
  UNTIMED,
  TIMED,
  TIME_LAST,
} Timing;

typedef struct
{
  const char *clue; /* the pattern is tried only on lines that hold this, and have the timing */
  Timing timing;
  Role role;
  Layout layout;
  guint after; /* the layouts that it may follow */
  const char *pattern;
} Form;

/* The first that fits a line counts. Patterns start at its text; untimed ones see later lines. */
static const Form forms[] = {
  /* IRC: "[09:00] <@ada>", "<ada>", "09:00 -!- …", "09:00 * ada", and WeeChat's columns */
  { "<", TIMED, LABELS, OTHER, ANY, LOG_STAMP GAP "<\\h?" NICK "([^<>:\\n]{1,80}+)>" },
  { "<", UNTIMED, LABELS, OTHER, ANY,
    "<(?!" HTML_TAG ")\\h?" NICK "([^<>:/=@!\\n]{1,40}+)>(?=\\h)(?!" END ")" },
  { "-", TIMED, NOTICE, OTHER, ANY, LOG_STAMP "\\h++(?:-!-|-->|<--|--\\t)" },
  { "***", TIMED, NOTICE, OTHER, ANY, LOG_STAMP "\\h++\\*{3}\\h" },
  { "*", TIMED, LABELS, OTHER, ANY, LOG_STAMP "\\h++\\*\\h" NICK "(\\S{1,40}+)" },
  { "\t", TIMED, LABELS, OTHER, ANY, LOG_STAMP "\\t *+" NICK "([^\\t\\n]{1,80}+)\\t" },
  { "|", TIMED, LABELS, OTHER, ANY, CLOCK " ++" NICK "([^\\s|]{1,40}+) \\| " },
  { "│", TIMED, LABELS, OTHER, ANY, CLOCK " ++" NICK "([^\\s│]{1,40}+) ?│" },

  /* Pidgin: "(09:00:12) ada:" */
  { ")", TIMED, LABELS, OTHER, ANY, "\\(" STAMP "\\)" GAP NAME_AND_COLON },

  /* WhatsApp: "[15/03/2026, 09:00:12] Ada:", "[09:00, 15/03] Ada:", "15.03.2026 09:00 - Ada:" */
  { "]", TIMED, LABELS, OTHER, ANY,
    "\\[" GAP "(?:" TIME "," GAP DAY "|" DAY_AND_TIME ")" GAP "\\]" GAP NAME_AND_COLON },
  { "-", TIMED, LABELS, OTHER, ANY, "(?=\\d)" DAY_AND_TIME GAP "-\\h" GAP NAME_AND_COLON },

  /* Discord: "[09:00] Ada:", "Ada — Today at 09:00", "Ada — 09:00", "Ada - Today at 09:00" */
  { "]", TIMED, LABELS, OTHER, ANY & ~SLACK_BRACKETS,
    "\\[" GAP TIME GAP "\\]" GAP "(?-i:(?:APP|BOT|UYG)\\h)?" NAME_AND_COLON },
  { "—", TIME_LAST, NAMES, OTHER, ANY, NAME "—" GAP "(?=(?-i:[^ty]))" DAY_AND_TIME END },
  { "—", TIME_LAST, MAY_NAME, OTHER, ANY, NAME "—" GAP STAMP END },
  { "—", UNTIMED, NAMES, OTHER, ANY, "()—" GAP "\\n" GAP STAMP END },
  { "–", TIME_LAST, MAY_NAME, OTHER, ANY, NAME "–" GAP "(?=(?-i:[\\dA-Z]))" DAY_AND_TIME END },
  { " - ", TIME_LAST, MAY_NAME, OTHER, ANY,
    NAME " - (?=(?-i:Today|Yesterday|Bugün|Dün))" STAMP END },

  /* Telegram: "Ada, [15.03.2026 09:00]", "> Ada:" */
  { ",", TIME_LAST, NAMES, OTHER, ANY, "(.{1,80}?)," GAP "\\[" STAMP "\\]:?" END },
  { ":", UNTIMED, NAMES_QUOTED, TELEGRAM_QUOTE, NO_HEADING | BLANK_LINE,
    NAME_AND_COLON END "(?=\\n[^>\\n])" },
  { ":", UNTIMED, NAMES_QUOTED, TELEGRAM_QUOTE, TELEGRAM_QUOTE, NAME_AND_COLON END },

  /* Slack: "Ada  [9:00 AM]", "Ada  9:00 AM", a time under the name, and a time alone */
  { "]", TIME_LAST, MAY_NAME, SLACK_BRACKETS, ANY, "(.{1,80}?)\\h\\[" STAMP "\\]" END },
  { "  ", TIME_LAST, MAY_NAME, OTHER, ANY, SLACK_HEADING },
  { "\u00a0", TIME_LAST, MAY_NAME, OTHER, ANY, SLACK_HEADING },
  { "\t", TIME_LAST, MAY_NAME, OTHER, ANY, SLACK_HEADING },
  { "", TIME_LAST, UNDER_NAME, SLACK_12, NO_HEADING | SLACK_12 | BLANK_LINE,
    "\\[?" TIME_12 "\\]?" END },
  { "", TIME_LAST, UNDER_NAME, SLACK_24, NO_HEADING | SLACK_24, CLOCK END },
  { " ", TIME_LAST, UNDER_NAME, SLACK_12, NO_HEADING | SLACK_12 | SLACK_24 | BLANK_LINE,
    "(?=(?-i:[\\dA-ZÇŞ]))" DAY_AND_TIME END },
  { " ago", UNTIMED, UNDER_NAME, OTHER, NO_HEADING | BLANK_LINE, AGO END },
  { "", TIMED, CONTINUES, OTHER, ANY, "\\[" TIME "\\]|" TIME END },

  /* Reddit: a post's author under "r/pegs • 2h ago", "Posted by u/ada", "ada • 2h ago", "u/ada",
   * "u/ada:", "[–]ada 3 points 2 hours ago" */
  { "r/", UNTIMED, LABELS, OTHER, ANY,
    "r/\\w++\\s*+•\\s*+" AGO GAP "\\n(?:u/)?([\\w-]{1,40}+)" END },
  { "u/", UNTIMED, LABELS, OTHER, ANY, "(?:r/\\w++" GAP ")?(?:•" GAP ")?posted by" GAP USER },
  { "[deleted]", UNTIMED, NOTICE, OTHER, ANY, "(?:\\[.\\])?\\[deleted\\]\\s*+(?:•\\s*+)?" AGO },
  { "•", UNTIMED, MAY_NAME, OTHER, ANY, "(?:/?u/)?+" NAME BULLET_AND_AGO },
  { "·", UNTIMED, MAY_NAME, OTHER, ANY, "(?:/?u/)?+" NAME BULLET_AND_AGO },
  { "u/", UNTIMED, LABELS, OTHER, ANY, USER "(?:\\h(?:avatar\\w?|OP|" AGO "))?" END },
  { "u/", UNTIMED, LABELS, REDDIT_LABEL, NO_HEADING | REDDIT_LABEL, USER ":" },
  { "]", UNTIMED, NAMES, OTHER, ANY,
    "\\[[–−+-]\\]" GAP
    "(.{1,80}?)\\h(?:-?\\d[\\d.,]*+k?\\h(?:points?|puan)\\h|\\[[^]\\n]++\\]\\h)*" AGO "(?:" GAP
    "[(*].*|" END ")" },
};

typedef struct
{
  const char *start;
  const char *text; /* after any indent and quote marks */
  const char *end;
  gboolean is_quoted;
} Line;

typedef struct
{
  PwMessage message;
  const char *start; /* of the heading */
  Layout layout;
  gboolean is_quoted;
} Heading;

struct PwSenders
{
  const char *text;
  const char *text_end;
  const char *unread; /* the start of a line */

  PwMessage current;
  Heading last;    /* the one that ends the current message; it has no body if the text does */
  Heading outside; /* the last one outside a quotation */

  /* Compiled on demand, since most texts need few or none. */
  GRegex *regexes[G_N_ELEMENTS (forms)];
  GRegex *tags;
  GRegex *chatter;
};

static GRegex *
compile (GRegex **regex, const char *pattern, GRegexCompileFlags flags)
{
  if (*regex == NULL)
    *regex = g_regex_new (pattern, flags | G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
  return *regex;
}

static gboolean
is_blank (const char *at)
{
  gunichar c = g_utf8_get_char (at);

  return c != '\n' && (g_unichar_isspace (c) || c == 0x200b || c == 0x200e || c == 0x200f);
}

static const char *
trim_end (const char *start, const char *end)
{
  while (end > start && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  return end;
}

static Line
read_line (const char *start)
{
  Line line = { start, start };

  for (; *line.text == '>' || is_blank (line.text); line.text = g_utf8_next_char (line.text))
    line.is_quoted = line.is_quoted || *line.text == '>';
  line.end = line.text + strcspn (line.text, "\n");
  return line;
}

/* Moves @line up by one, unless that is the last heading's line, or too long for a name. */
static gboolean
step_up (const PwSenders *self, Line *line)
{
  const char *start = line->start;

  if (start == self->text)
    return FALSE;
  for (start--; start > self->text && start[-1] != '\n'; start--)
    if (line->start - start > MAX_HEADING_SIZE)
      return FALSE;
  if (start < self->last.message.body)
    return FALSE;

  *line = read_line (start);
  return TRUE;
}

static gboolean
follows_blank_line (const PwSenders *self, Line line)
{
  return line.start == self->text || (step_up (self, &line) && line.text == line.end);
}

static Timing
find_timing (const char *start, const char *end)
{
  Timing timing = TIME_LAST;

  if (memchr (start, ':', end - start) == NULL)
    return UNTIMED;

  for (const char *at = end - 1; at > start; at--)
    {
      if (*at == ':' && g_ascii_isdigit (at[-1]) && g_ascii_isdigit (at[1]))
        return timing;
      if (timing == TIME_LAST && g_ascii_isgraph (*at) && strchr (AFTER_CLOCK, *at) == NULL)
        timing = TIMED;
    }
  return UNTIMED;
}

/* Makes the text from @start to @end the sender, less its tags. Returns whether any is left. */
static gboolean
set_sender (PwSenders *self, PwMessage *message, const char *start, const char *end)
{
  g_autoptr (GMatchInfo) match = NULL;
  int size = trim_end (start, end) - start;

  if (size > 0
      && g_regex_match_full (compile (&self->tags, TAGS, 0), start, size, 0, 0, &match, NULL))
    g_match_info_fetch_pos (match, 0, &size, NULL);

  message->sender = start;
  message->sender_size = trim_end (start, start + size) - start;
  return message->sender_size > 0;
}

/* Moves @line up to the sender's, past blank lines and tags. */
static gboolean
find_sender_above (PwSenders *self, PwMessage *message, Line *line)
{
  gboolean is_quoted = line->is_quoted;

  for (int i = 0; i < MAX_LINES_ABOVE && step_up (self, line) && line->is_quoted == is_quoted; i++)
    if (set_sender (self, message, line->text, line->end))
      return find_timing (line->text, line->end) == UNTIMED;
  return FALSE;
}

static gboolean
holds_code (const char *name)
{
  for (const char *at = name; (at = strstr (at, "PEG")) != NULL; at++)
    if (g_ascii_isdigit (at[3]) && !g_ascii_isalnum (at[4]) && at[4] != '\0')
      return TRUE;
  return FALSE;
}

static gboolean
is_chatter (PwSenders *self, const char *name)
{
  int n_words = 1;

  for (const char *at = name; *at != '\0'; at++)
    n_words += *at == ' ';
  return n_words > 5
         || (n_words > 1 && !pw_thread_is_capitalised (name)
             && g_regex_match (compile (&self->chatter, CHATTER, 0), name, 0, NULL));
}

static gboolean
is_plainly_name (const char *name)
{
  return strchr (name, ' ') == NULL || pw_thread_is_capitalised (name);
}

/* Whether @line, which holds @name and stands just above a time, is not the end of a message. */
static gboolean
stands_as_name (const PwSenders *self, Line line, const char *name, gboolean is_set_off)
{
  /* A message has at least one line. */
  if (self->last.layout != NO_HEADING && line.start - self->last.message.body <= 1)
    return FALSE;
  if (name[strspn (name, "0123456789")] == '\0' || strchr ("?!,", name[strlen (name) - 1]) != NULL)
    return FALSE;
  return is_set_off || is_plainly_name (name);
}

/* Completes @heading, whose @line matches @form, with its sender. Returns whether it is one. */
static gboolean
take_sender (PwSenders *self, const Form *form, GMatchInfo *match, Line line, Heading *heading)
{
  PwMessage *message = &heading->message;
  g_autofree char *name = NULL;
  const Line stamp = line;
  guint context = self->last.layout;
  int from = 0, to = 0;

  if (form->role != UNDER_NAME)
    g_match_info_fetch_pos (match, 1, &from, &to);
  if (form->role == LABELS)
    *message = (PwMessage){ line.text + from, to - from, message->body };
  else if (!set_sender (self, message, line.text + from, line.text + to)
           && !find_sender_above (self, message, &line))
    return FALSE;

  name = g_strndup (message->sender, message->sender_size);
  if (holds_code (name) || (form->role != LABELS && form->role != NAMES && is_chatter (self, name)))
    return FALSE;

  /* A quoted sentence may end in a colon too. */
  if (form->role == NAMES_QUOTED && context != TELEGRAM_QUOTE && !is_plainly_name (name))
    return FALSE;

  heading->start = line.start;
  if (follows_blank_line (self, line))
    context |= BLANK_LINE;
  if (form->role == UNDER_NAME)
    {
      /* Slack indents the time of a heading, but not that of a further message. */
      gboolean is_indented = stamp.text - stamp.start > line.text - line.start;

      if ((line.end + 1 != stamp.start && !is_indented)
          || !stands_as_name (self, line, name, is_indented || (context & BLANK_LINE) != 0))
        return FALSE;
      if (is_indented)
        {
          heading->layout = OTHER;
          return TRUE;
        }
    }
  return (form->after & context) != 0;
}

static gboolean
try_form (PwSenders *self, gsize index, Line line, Heading *heading)
{
  const Form *form = &forms[index];
  GRegex *regex = compile (&self->regexes[index], form->pattern, G_REGEX_ANCHORED);
  const char *end = form->timing == UNTIMED ? self->text_end : line.end;
  const char *limit = line.text + MIN (end - line.text, MAX_HEADING_SIZE);
  g_autoptr (GMatchInfo) match = NULL;
  int size;

  /* Not within a character. */
  while ((*limit & 0xc0) == 0x80)
    limit--;
  if (!g_regex_match_full (regex, line.text, limit - line.text, 0,
                           limit != end ? G_REGEX_MATCH_NOTEOL : 0, &match, NULL))
    return FALSE;

  g_match_info_fetch_pos (match, 0, NULL, &size);
  *heading = (Heading){
    .message.body = line.text + size,
    .start = line.start,
    .layout = form->layout,
    .is_quoted = line.is_quoted && form->role != NAMES_QUOTED,
  };
  if (form->role == CONTINUES)
    {
      heading->message.sender = self->last.message.sender;
      heading->message.sender_size = self->last.message.sender_size;
      heading->layout = self->last.layout;
      heading->is_quoted = self->last.is_quoted;
    }
  return form->role == CONTINUES || form->role == NOTICE
         || take_sender (self, form, match, line, heading);
}

/* The cheap part of what a role demands. */
static gboolean
can_stand_at (const PwSenders *self, const Form *form, Line line)
{
  if (form->role == NAMES_QUOTED)
    return line.is_quoted;
  if (form->role == UNDER_NAME && line.text == line.start)
    return step_up (self, &line) && line.text < line.end
           && memchr (line.text, ':', line.end - line.text) == NULL;
  if (form->role == CONTINUES || form->role == NOTICE)
    return self->last.layout != NO_HEADING;
  return TRUE;
}

static gboolean
read_heading (PwSenders *self, Line line, Heading *heading)
{
  char head[MAX_HEADING_SIZE + 1];
  gsize size = MIN (line.end - line.text, MAX_HEADING_SIZE);
  Timing timing = find_timing (line.text, line.text + size);

  memcpy (head, line.text, size);
  head[size] = '\0';
  for (gsize i = 0; i < G_N_ELEMENTS (forms) && size > 0; i++)
    if (timing >= forms[i].timing && strstr (head, forms[i].clue) != NULL
        && can_stand_at (self, &forms[i], line) && try_form (self, i, line, heading))
      return TRUE;
  return FALSE;
}

static Heading
find_next_heading (PwSenders *self)
{
  while (*self->unread != '\0')
    {
      Line line = read_line (self->unread);
      Heading heading = self->outside;

      /* A heading in a quotation lasts no longer than that. */
      if (self->last.is_quoted && !line.is_quoted)
        {
          heading.start = heading.message.body = line.start;
          return heading;
        }

      self->unread = line.end + (*line.end == '\n');
      if (read_heading (self, line, &heading))
        {
          const char *body = heading.message.body;

          if (body > line.end)
            self->unread = body + strcspn (body, "\n");
          return heading;
        }
    }
  return (Heading){ .start = self->text_end };
}

PwMessage
pw_senders_find_message (PwSenders *self, const char *place)
{
  while (self->last.message.body != NULL && self->last.message.body <= place)
    {
      if (!self->last.is_quoted)
        self->outside = self->last;
      self->current = self->last.message;
      self->last = find_next_heading (self);
      self->current.end = self->last.start;
    }
  return self->current;
}

PwSenders *
pw_senders_new (const char *text)
{
  PwSenders *self = g_new0 (PwSenders, 1);

  self->text = self->unread = text;
  self->text_end = text + strlen (text);
  self->last = (Heading){ .message.body = text, .start = text, .layout = NO_HEADING };
  return self;
}

void
pw_senders_free (PwSenders *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    g_clear_pointer (&self->regexes[i], g_regex_unref);
  g_clear_pointer (&self->tags, g_regex_unref);
  g_clear_pointer (&self->chatter, g_regex_unref);
  g_free (self);
}
