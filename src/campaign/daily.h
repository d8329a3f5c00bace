// The daily hole: its id, and the player's streak. A day is counted from 1 January 1970 by the player's own calendar.
#pragma once

#include "save/progress.h"

typedef struct Date {
    int year, month, day; // the month and the day from 1
} Date;

int day_of_date(Date date);
Date date_of_day(int day);
// From 0 for Monday.
int weekday_of_day(int day);
// By the clock.
int day_today(void);

typedef struct DailyId {
    char text[32];
} DailyId;

// "daily/2026-03-01": the hole's id in progress, and its seed.
DailyId daily_id(int day);
bool daily_is_won(const Progress *progress, int day);
int daily_tries(const Progress *progress, int day);
// The days in a row that were won, up to today. While today's hole is still to win, up to yesterday.
int daily_streak(const Progress *progress, int today);
int daily_longest_streak(const Progress *progress);
