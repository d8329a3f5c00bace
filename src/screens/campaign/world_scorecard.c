// A world's scorecard: every hole's par, and the player's best on it.
#include <stdlib.h>

#include "base/memory.h"
#include "level/read.h"
#include "screens/campaign/map.h"
#include "view/menus/backdrop.h"
#include "view/menus/scorecard.h"

typedef struct WorldCard {
    const Chapter *chapter;
    ScorecardHole *holes; // their names are owned
    HoleScore *scores;
    Scroll scroll;
} WorldCard;

static void draw(Game *game, void *self) {
    backdrop_draw(game, ((WorldCard *)self)->chapter->world);
}

static void draw_ui(Game *game, void *self) {
    WorldCard *world = self;
    Scorecard card = {.holes = world->holes,
                      .hole_count = world->chapter->hole_count,
                      .player_count = 1,
                      .scores = world->scores,
                      .marked_hole = -1};
    bool back;
    Rect body = ui_page(game->ui, tr(world->chapter->title), NULL, &back);
    scorecard_draw(game, ui_box(body, 820, scorecard_height(game->ui, &card)), &card, &world->scroll, false);
    if (back)
        game_pop(game);
}

static void close_card(Game *game, void *self) {
    (void)game;
    WorldCard *world = self;
    for (int i = 0; i < world->chapter->hole_count; i++)
        free((char *)world->holes[i].name);
    free(world->holes);
    free(world->scores);
    free(world);
}

static const Screen SCREEN = {
    .name = "scorecard", .groups = GROUP_MENU, .draw = draw, .draw_ui = draw_ui, .close = close_card};

static ScorecardHole read_hole(const Hole *hole) {
    Level level;
    Error error;
    if (!level_load(hole->path, &level, NULL, &error))
        return (ScorecardHole){string_copy(hole->id), 0};
    ScorecardHole line = {string_copy(*level.name ? tr(level.name) : hole->id), level_par(&level)};
    level_free(&level);
    return line;
}

void world_scorecard_open(Game *game, int chapter) {
    WorldCard *world = NEW(WorldCard, 1);
    world->chapter = &game->campaign.chapters[chapter];
    int count = world->chapter->hole_count;
    world->holes = NEW(ScorecardHole, count);
    world->scores = NEW(HoleScore, count);
    for (int i = 0; i < count; i++) {
        const Hole *hole = &world->chapter->holes[i];
        const Record *record = progress_find(&game->progress, hole->id);
        world->holes[i] = read_hole(hole);
        if (record)
            world->scores[i] = (HoleScore){record->stars, record->score, record->spent};
    }
    game_push(game, &SCREEN, world);
}
