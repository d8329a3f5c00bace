#include "screens/campaign/play_hole.h"

#include "campaign/occasion.h"
#include "level/read.h"
#include "screens/campaign/celebration.h"
#include "screens/routes.h"

static void go_on(Game *game, void *owner) {
    play_after_events(game, campaign_next(&game->campaign, &game->progress, owner));
}

bool play_hole(Game *game, const Hole *hole) {
    PuzzleOptions options = {.id = hole->id, .hole = hole, .flies = true, .next = go_on, .owner = (Hole *)hole};
    Error error;
    if (!level_load(hole->path, &options.level, NULL, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return false;
    }
    game->routes->puzzle(game, options);
    return true;
}

void play_after_events(Game *game, const Hole *hole) {
    Occasion occasion = occasion_due(&game->campaign, &game->progress);
    if (occasion.kind != OCCASION_NONE)
        celebration_open(game, occasion, hole);
    else if (hole)
        play_hole(game, hole);
}
