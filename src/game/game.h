// The running game: what every screen shares, the stack of screens, and the frame.
#pragma once

#include "audio/audio.h"
#include "campaign/campaign.h"
#include "game/pacer.h"
#include "game/resolution.h"
#include "game/screen.h"
#include "platform/folders.h"
#include "platform/window.h"
#include "render/scene/scene.h"
#include "save/profile.h"
#include "save/scores.h"
#include "save/settings.h"
#include "ui/ui.h"

typedef struct Routes Routes; // see game/routes.h
typedef struct Stack Stack;

typedef enum GameMode {
    GAME_PLAYED,
    GAME_MEASURED,  // a real window, but silent, uncapped, with default settings, and no player's file is touched
    GAME_OFFSCREEN, // the same with no display
} GameMode;

// What the command line asks for. It lasts for this run, and is not saved.
typedef struct GameOptions {
    GameMode mode;
    int width, height; // 0 for the settings'
    int quality;       // a Quality, or QUALITY_UNCHOSEN for the settings'
    const Routes *routes;
} GameOptions;

enum { MAX_REPORTS = 4 };

typedef struct Report {
    char title[PHRASE_SIZE];
    Error error;
} Report;

struct Game {
    GameOptions options;
    const Routes *routes; // to every screen
    Folders folders;
    Window window;
    Target target; // the window's picture, in the pixels that the pointer counts
    Input input;
    Scene *scene;
    Canvas *canvas;
    Ui *ui;
    Audio *audio; // NULL unless played

    Settings settings;
    bool settings_unsaved;
    Progress progress;
    Scores scores;
    Profile profile; // saves those three after any frame in which they change
    Campaign campaign;

    double time; // the sum of all frames' seconds
    int64_t frames;
    Pacer pacer;
    Resolution resolution;
    double last_press_time;
    const void *shown_view; // the view whose effects the scene holds
    Stack *stack;
    Report reports[MAX_REPORTS]; // that the player has yet to see
    int report_count;
    Text described; // the widgets, as the journal last listed them
};

// With no screen yet. NULL on failure.
Game *game_create(GameOptions options, Error *error);
// Closes every screen, and saves what is unsaved.
void game_destroy(Game *game);

// One frame by the clock, shown. Whoever owns the loop then waits `*rest` seconds and calls again.
// False once no screen is left. On a page the first step only finishes the start.
bool game_step(Game *game, double *rest);
// One frame, `seconds` after the last, left in game->target: input, screen changes, update and drawing.
// False once no screen is left.
bool game_frame(Game *game, double seconds);
// The same without drawing, and so without widgets: for playing ahead to a moment.
bool game_frame_unseen(Game *game, double seconds);
// Shows that frame, then does what can wait until it is seen.
void game_present(Game *game);

// These change the stack between frames, in the order asked, through a fade unless only pop-ups come and go.
// The first screen appears at once. The stack owns `self` from the call on.
void game_push(Game *game, const Screen *screen, void *self);
void game_pop(Game *game);

// Closes every screen without asking. Unless one is pushed in the same frame, the game ends.
void game_quit(Game *game);
// Changes the groups of actions that the highest screen that is no pop-up listens to.
void game_listen(Game *game, unsigned groups);

// Those groups.
unsigned game_base_groups(const Game *game);

// Tells the player, in a dialog over any screen, and on standard error.
void game_report(Game *game, const char *title, const Error *error);
// Makes the settings take effect, as far as they differ from `old`, or all for NULL.
void game_apply_settings(Game *game, const Settings *old);
// Builds the scene and the canvas anew, once OpenGL has lost all that it held. The screens stay as they are.
void game_restore_graphics(Game *game);
void game_save_settings(Game *game);
// Saves whichever of the player's files has changed.
void game_save_progress(Game *game);
// file_write, with its folder made and a failure reported. For what the player did not ask to save, use profile_write.
bool game_save(Game *game, const char *path, const Text *content);
