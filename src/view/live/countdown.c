#include "view/live/countdown.h"

#include "game/journal.h"
#include "game/ticker.h"

void countdown_start(Countdown *countdown, Game *game, double beat) {
    *countdown = (Countdown){.beats_left = 4, .beat = beat};
    audio_cue(game->audio, CUE_COUNTDOWN);
    journal("countdown");
}

void countdown_update(Countdown *countdown, Game *game, double seconds) {
    countdown->age += lesser(seconds, LONGEST_FRAME);
    if (countdown->beats_left == 0 || countdown->age < countdown->beat)
        return;
    countdown->age = 0;
    countdown->beats_left--;
    if (countdown_holds(countdown)) {
        audio_cue(game->audio, CUE_COUNTDOWN);
    } else if (countdown->beats_left == 1) {
        audio_cue(game->audio, CUE_GO);
        journal("go");
    }
}

void countdown_draw(const Countdown *countdown, Game *game) {
    if (countdown->beats_left == 0)
        return;
    double share = countdown->age / countdown->beat;
    Rect screen = ui_screen(game->ui);
    Rect box = {screen.x, screen.y + 0.2 * screen.h - 24 * exp(-8 * share), screen.w, 130};
    Colour colour = colour_fade(countdown_holds(countdown) ? UI_INK : UI_GREEN, 1 - smooth_step(3 * share - 2));
    TextStyle style = text_shadowed(text_centred(text_coloured(text_sized(TEXT_TITLE, 104), colour)));
    if (countdown_holds(countdown))
        ui_textf(game->ui, box, style, "%d", countdown->beats_left - 1);
    else
        ui_text(game->ui, box, style, tr("Go!"));
}
