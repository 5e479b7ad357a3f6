/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/archive/pw-daily-wording.h"

#include "model/pw-archive.h"

#include <glib/gi18n.h>

static char *
word_turn (PwToday *today)
{
  g_autoptr (GDateTime) turn = pw_today_get_turn (today);

  return g_date_time_format (turn, "%R");
}

void
pw_daily_wording_add_next_board (PwPhrases *phrases, PwToday *today)
{
  g_autofree char *turn = word_turn (today);
  int minutes = pw_today_get_minutes_left (today);

  if (minutes < 60)
    /* Translators: %s is a time of day, such as “08:00”. */
    pw_phrases_add (phrases, _ ("next board at %s, in %d min"), turn, minutes);
  else
    /* Translators: %s is a time of day, such as “08:00”. */
    pw_phrases_add (phrases, _ ("next board at %s"), turn);
}

char *
pw_daily_wording_mending (PwProfile *profile)
{
  PwToday *today = pw_profile_get_today (profile);
  int length = pw_profile_count_mendable_streak (profile);
  g_autofree char *turn = word_turn (today);

  if (length == 0)
    return NULL;
  return g_strdup_printf (
      /* Translators: %s is a time of day, such as “08:00”. */
      ngettext ("Yesterday’s board can still mend your %d-day streak. The day turns at %s.",
                "Yesterday’s board can still mend your %d-day streak. The day turns at %s.",
                length),
      length, turn);
}

char *
pw_daily_wording_overdue (PwProfile *profile, int day)
{
  g_autofree char *turn = NULL;

  if (day < 1 || !pw_archive_get_day (profile, day).is_overdue)
    return NULL;
  if (pw_streak_is_begun (pw_profile_get_streak (profile), day))
    return g_strdup (_ ("Finish this game, and its day still joins your streak"));

  turn = word_turn (pw_profile_get_today (profile));
  return g_strdup_printf (
      /* Translators: %s is a time of day, such as “08:00”. */
      _ ("Finish this game before the day turns at %s, and it still joins your streak"), turn);
}
