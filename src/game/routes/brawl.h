// What a round of Brawl is opened with.
#pragma once

#include "brawl/brawl.h"
#include "game/game.h"

typedef enum SeatKind { SEAT_EASY_BOT, SEAT_TOUGH_BOT, SEAT_MOUSE, SEAT_EMPTY, SEAT_DEVICE, SEAT_KIND_COUNT } SeatKind;

typedef struct BrawlSeat {
    SeatKind kind;
    ControllerId device; // of SEAT_DEVICE: a gamepad, or half of the keyboard
} BrawlSeat;

typedef struct BrawlOptions {
    BrawlSetup setup;
    BrawlSeat seats[MAX_PLAYERS]; // one for each player, none of them empty
} BrawlOptions;
