// The routes by which one screen asks for another without including it: game->routes->arcade(game, seed).
#pragma once

#include "game/game.h"
#include "game/routes/brawl.h"
#include "game/routes/lab.h"
#include "game/routes/pause.h"
#include "game/routes/puzzle.h"

typedef struct Replay Replay;

// A row is ROUTE(result, name, parameters). The screen's own folder defines `name_open`, which pushes the screen.
// A route that returns bool can fail: it then tells the player, pushes nothing, and returns false.
// Types that only a route needs are in game/routes/.
// clang-format off
#define EVERY_ROUTE(ROUTE) \
    /* Menus. The title is the bottom of the stack, and costs nothing until it is shown. */ \
    ROUTE(void, title, (Game *game)) \
    ROUTE(void, options, (Game *game)) \
    ROUTE(void, credits, (Game *game)) \
    ROUTE(void, controls, (Game *game, unsigned groups)) \
    ROUTE(void, pause, (Game *game, PauseMenu menu)) \
    /* The campaign. */ \
    ROUTE(void, map, (Game *game)) \
    ROUTE(void, styles, (Game *game)) \
    /* Puzzles. From a file come the level, the id and the path; the other options are used as they are. */ \
    ROUTE(void, puzzle, (Game *game, PuzzleOptions options)) \
    ROUTE(bool, puzzle_file, (Game *game, const char *path, PuzzleOptions options)) \
    /* Generated holes. */ \
    ROUTE(void, endless, (Game *game)) \
    ROUTE(void, daily, (Game *game)) \
    /* The player's own levels, for "", or else the course in a folder or a zip, or a hole in a zip. */ \
    ROUTE(bool, my_levels, (Game *game, const char *course)) \
    /* The code in a text, or on the clipboard. The hole can be kept in `folder`, or for NULL in My levels. */ \
    ROUTE(bool, code, (Game *game, const char *text)) \
    ROUTE(void, paste, (Game *game, const char *folder)) \
    /* Live play. */ \
    ROUTE(void, arcade, (Game *game, uint64_t seed)) \
    ROUTE(void, brawl, (Game *game, uint64_t seed)) \
    ROUTE(void, brawl_round, (Game *game, BrawlOptions options)) \
    ROUTE(void, rush_courses, (Game *game)) \
    /* For a level with a `rush` key, which `puzzle` passes on. It heeds level, id, caption, is_test, next and owner. */ \
    ROUTE(void, rush, (Game *game, PuzzleOptions options)) \
    ROUTE(void, high_scores, (Game *game, bool slow)) \
    /* Replays. The screen takes the replay over, and copies the name that it shows. */ \
    ROUTE(void, replay_viewer, (Game *game, Replay replay, const char *name)) \
    ROUTE(bool, replay_file, (Game *game, const char *path)) \
    /* Saves as a GIF the seconds that lead up to a tick. The replay is borrowed from the screen that asks. */ \
    ROUTE(void, clip, (Game *game, const Replay *replay, int last_tick)) \
    /* Party, with a choice of courses, or on one folder or pack. */ \
    ROUTE(void, party, (Game *game)) \
    ROUTE(bool, party_on_course, (Game *game, const char *path)) \
    /* The editor, on a file that need not exist yet or for NULL on a new level. */ \
    ROUTE(bool, editor, (Game *game, const char *path)) \
    /* The lab, on a blob file, or for a level, or for neither on a new body. Then a choice among saved bodies. */ \
    ROUTE(bool, lab, (Game *game, const char *path, const LabOptions *options)) \
    ROUTE(void, saved_bodies, (Game *game, BodyTaker taker)) \
    /* Whichever screen plays a file, and whichever edits it (for NULL, a new level). */ \
    ROUTE(bool, any_file, (Game *game, const char *path)) \
    ROUTE(bool, edit_file, (Game *game, const char *path))
// clang-format on

// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are parts of a declaration
#define ROUTE_FIELD(result, name, parameters) result(*name) parameters;

struct Routes {
    EVERY_ROUTE(ROUTE_FIELD)
};
