#include "campaign/daily.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FIRST_YEAR = 1970, FIRST_WEEKDAY = 3, MONTHS = 12 };

static int leap_days_before(int year) {
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

int day_of_date(Date date) {
    static const int DAYS_BEFORE[MONTHS] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    int leap_days = leap_days_before(date.month > 2 ? date.year + 1 : date.year) - leap_days_before(FIRST_YEAR);
    return 365 * (date.year - FIRST_YEAR) + leap_days + DAYS_BEFORE[date.month - 1] + date.day - 1;
}

Date date_of_day(int day) {
    Date date = {FIRST_YEAR + day / 365 + 1, MONTHS, 1};
    while (day_of_date((Date){date.year, 1, 1}) > day)
        date.year--;
    while (day_of_date(date) > day)
        date.month--;
    date.day += day - day_of_date(date);
    return date;
}

int weekday_of_day(int day) {
    return ((day + FIRST_WEEKDAY) % 7 + 7) % 7;
}

int day_today(void) {
    const struct tm *now = localtime(&(time_t){time(NULL)});
    return now ? day_of_date((Date){1900 + now->tm_year, 1 + now->tm_mon, now->tm_mday}) : 0;
}

DailyId daily_id(int day) {
    Date date = date_of_day(day);
    DailyId id;
    snprintf(id.text, sizeof id.text, "daily/%04d-%02d-%02d", date.year % 10000, date.month % 100, date.day % 100);
    return id;
}

bool daily_is_won(const Progress *progress, int day) {
    const Record *record = progress_find(progress, daily_id(day).text);
    return record && record->stars > 0;
}

int daily_tries(const Progress *progress, int day) {
    const Record *record = progress_find(progress, daily_id(day).text);
    return record ? record->tries : 0;
}

int daily_streak(const Progress *progress, int today) {
    int last = daily_is_won(progress, today) ? today : today - 1;
    int streak = 0;
    while (daily_is_won(progress, last - streak))
        streak++;
    return streak;
}

// False unless it is a daily hole's.
static bool day_of_id(const char *id, int *day) {
    if (strlen(id) != strlen("daily/2026-03-01") || strncmp(id, "daily/", strlen("daily/")) != 0)
        return false;
    const char *digits = id + strlen("daily/");
    Date date = {(int)strtol(digits, NULL, 10), (int)strtol(digits + 5, NULL, 10), (int)strtol(digits + 8, NULL, 10)};
    if (date.year < FIRST_YEAR || date.year > 9999 || date.month < 1 || date.month > MONTHS)
        return false;
    *day = day_of_date(date);
    return strcmp(daily_id(*day).text, id) == 0;
}

int daily_longest_streak(const Progress *progress) {
    const Record *records = progress->holes.items;
    int longest = 0;
    int streak = 0;
    int last_day = 0;
    for (int i = 0; i < progress->holes.count; i++) { // sorted by id, and so by date
        int day;
        if (records[i].stars == 0 || !day_of_id(records[i].id, &day))
            continue;
        streak = day == last_day + 1 ? streak + 1 : 1;
        last_day = day;
        longest = int_max(longest, streak);
    }
    return longest;
}
