// What a puzzle adds to the pause menu.
#include "screens/puzzle/puzzle.h"
#include "screens/puzzle/records.h"
#include "view/files/sharing.h"

static void clear_edit(Game *game, void *self) {
    (void)game;
    Puzzle *puzzle = self;
    puzzle_rewind(puzzle);
    if (puzzle->phase == PUZZLE_SCULPTING)
        puzzle_reset_ground(puzzle);
}

static void use_best_edit(Game *game, void *self) {
    Puzzle *puzzle = self;
    puzzle_rewind(puzzle);
    sculpt_replace(&puzzle->sculpt, &records_find(game, &puzzle->options)->best.moves);
}

static void watch_best(Game *game, void *self) {
    const Puzzle *puzzle = self;
    game->routes->replay_file(game, records_best_replay(game, puzzle->options.id).text);
}

static void copy_code(Game *game, void *self) {
    const Puzzle *puzzle = self;
    copy_hole_code(game, puzzle->options.id, &puzzle->options.level, NULL);
}

static void edit_level(Game *game, void *self) {
    const Puzzle *puzzle = self;
    game->routes->editor(game, puzzle->options.path);
}

void puzzle_save_clip(Puzzle *puzzle) {
    Game *game = puzzle->game;
    if (!puzzle->roll.has_trail) {
        ui_toast(game->ui, ICON_CAMERA, "%s", tr("Roll first: the GIF is of your last roll."));
        return;
    }
    replay_free(&puzzle->clip);
    puzzle->clip = replay_of_puzzle(&puzzle->options.level, &puzzle->roll.moves);
    game->routes->clip(game, &puzzle->clip, puzzle->clip.ticks);
}

static void save_clip(Game *game, void *self) {
    (void)game;
    puzzle_save_clip(self);
}

void puzzle_open_menu(Puzzle *puzzle) {
    Game *game = puzzle->game;
    const PuzzleOptions *options = &puzzle->options;
    if (options->is_test) {
        game_pop(game);
        return;
    }
    const Record *record = records_find(game, options);
    PauseMenu menu = {.owner = puzzle};
    PauseItem *item = menu.items;
    *item++ = (PauseItem){TRANSLATABLE("Reset the ground"), ICON_TRASH, clear_edit};
    *item++ = (PauseItem){TRANSLATABLE("Save a GIF"), ICON_CAMERA, save_clip};
    if (record && record->stars > 0) {
        *item++ = (PauseItem){TRANSLATABLE("Use my best edit"), ICON_TROPHY, use_best_edit};
        *item++ = (PauseItem){TRANSLATABLE("Watch my best roll"), ICON_EYE, watch_best};
    }
    if (options->rolls == 0)
        *item++ = (PauseItem){TRANSLATABLE("Copy as a code"), ICON_COPY, copy_code};
    if (options->rolls == 0 && options->path && !options->hole)
        *item = (PauseItem){TRANSLATABLE("Edit"), ICON_PENCIL, edit_level};
    game->routes->pause(game, menu);
}
