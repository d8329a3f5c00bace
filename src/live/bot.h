// What the bots of all live modes share. A bot says only what a player can, and is heard only after a player's delay.
// Nothing here is part of the rules: a replay holds what a bot said.
#pragma once

#include "base/random.h"
#include "live/live_attempt.h"

// A clumsy one has eight-way keys, aims roughly, and changes its mind less often.
typedef enum BotKind { BOT_IDLE, BOT_CLUMSY, BOT_SKILLED, BOT_KIND_COUNT } BotKind;
extern const char *const BOT_NAMES[BOT_KIND_COUNT];

enum { BOT_DELAY = 15 };   // steers: a quarter of a second
#define FULL_LEAN_PULL 6.0 // m/s^2, as it feels

typedef struct Decision {
    Vec2 lean;
    bool heaves;
    Vec2 hill; // a place on the map
} Decision;

// Start from a kind and zeros.
typedef struct Bot {
    BotKind kind;
    bool no_hill;
    Random luck;
    Decision pending[BOT_DELAY]; // decided and not yet done, the oldest first
    Steer done;
    Vec2 hill;
    int hill_time; // steers since the last hill ended; below 0 while it is held
} Bot;

// Where a ball is, and how it moves, as a bot reckons.
typedef struct Guess {
    Vec2 at, velocity;
} Guess;

// Whether it makes up its mind afresh at this tick, which is a steer's. If not, it keeps its last lean.
bool bot_thinks(const Bot *bot, int tick);
Vec2 bot_last_lean(const Bot *bot);
// The lean that comes out when this bot means that one.
Vec2 bot_fumble(Bot *bot, Vec2 lean);
// Queues a decision, and sets `done` to the one whose time has come.
void bot_decide(Bot *bot, const Ball *ball, Decision decision);

// Moves a guess on by so many seconds of a lean, on level ground.
void guess_roll(Guess *guess, const LiveRules *rules, Vec2 lean, double seconds);
// How the unbent ground speeds a ball that rolls there, in m/s^2.
Vec2 pull_of_slope(const LiveAttempt *live, Vec2 place);
// Where the ball will be when a decision made now takes hold.
Guess bot_foresee(const Bot *bot, const LiveAttempt *live, const Ball *ball);
// The lean that brings a ball to that velocity, turning it before speeding it, against the slope of the unbent ground.
Vec2 lean_toward_velocity(const LiveAttempt *live, Guess guess, Vec2 velocity);
// Where a blob will be if it keeps on, for a short while.
Vec2 blob_ahead(const Blob *blob, double seconds);
