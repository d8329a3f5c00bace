// What the player in a seat is called.
#pragma once

#include "game/routes/brawl.h"
#include "input/seats.h"

// By SeatKind, in English, for every kind that is chosen rather than joined. Fingers play in the mouse's seat.
enum { SEAT_CHOICE_COUNT = SEAT_KIND_COUNT - 1 };
const char *const *brawl_seat_choices(const Input *input);

// Translated.
BindingName brawl_seat_name(const Game *game, BrawlSeat seat);
