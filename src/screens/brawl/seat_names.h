// What the player in a seat is called.
#pragma once

#include "game/routes/brawl.h"
#include "input/seats.h"

// By SeatKind, in English, for every kind that is chosen rather than joined.
enum { SEAT_CHOICE_COUNT = SEAT_KIND_COUNT - 1 };
extern const char *const SEAT_CHOICES[SEAT_CHOICE_COUNT];

// Translated.
BindingName brawl_seat_name(const Game *game, BrawlSeat seat);
