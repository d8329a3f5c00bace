// The puzzle screen's figures, words and buttons. They keep to a band above the hole and a band below it.
#pragma once

#include "screens/puzzle/puzzle.h"

// In canvas units.
typedef struct HudLayout {
    Rect title, goals, budget; // the top row
    Rect text, teaching; // the level's words, and a lesson's goals or a new thing's card; either may have no height
    Rect scene;          // what is left for the hole
    Rect messages, buttons;
} HudLayout;

HudLayout hud_layout(const Puzzle *puzzle);
// `labels` knows what must not be hidden: a panel over any of it turns faint.
HudRequest hud_draw(const Puzzle *puzzle, const HudLayout *layout, const Labels *labels);

// The hint as the screen words it; empty if there is none.
Words hud_hint(const Puzzle *puzzle);

// Where that goes, given the row of messages. A long tip reaches up into the scene.
Rect hud_hint_room(const Puzzle *puzzle, Rect row);

// The parts, each in the file of its name.
void hud_draw_goals(const Puzzle *puzzle, Rect box);
void hud_draw_budget(const Puzzle *puzzle, Rect box);
void hud_draw_messages(const Puzzle *puzzle, Rect row);
HudRequest hud_draw_buttons(const Puzzle *puzzle, Rect row);
// Returns the tick that the player is pointing it at, or -1.
int hud_draw_time_slider(const Puzzle *puzzle, Rect box);
// What takes the slider's place during a roll.
void hud_draw_clock(const Puzzle *puzzle, Rect box);

// A dark plate that lets the pointer through. Returns the room inside.
Rect hud_plate(Canvas *canvas, Rect box);
