#include "screens/puzzle/lesson.h"

#include "game/journal.h"
#include "screens/puzzle/hud/hud.h"

#define LOOK_AROUND 0.3 // radians

enum { TICK_BOX = 30, KEY_ROOM = 104, GAP = 6 };

Lesson lesson_named(const char *name) {
    return (Lesson){.plan = lesson_plan(name)};
}

bool lesson_shows_net(const Lesson *lesson) {
    return lesson->plan && lesson->plan->shows_net;
}

void lesson_note(Lesson *lesson, unsigned goals) {
    lesson->met |= goals;
}

void lesson_note_turn(Lesson *lesson, double radians) {
    lesson->turned += radians;
    if (lesson->turned > LOOK_AROUND)
        lesson_note(lesson, 1U << GOAL_TURN);
}

void lesson_update(Lesson *lesson, Audio *audio) {
    for (int i = 0; i < lesson_goal_count(lesson->plan); i++) {
        const Goal *goal = &lesson->plan->goals[i];
        if (goals_include(lesson->met & ~lesson->heard, goal->kind)) {
            audio_cue(audio, CUE_GOAL);
            journal("goal %s", goal->text);
        }
    }
    lesson->heard = lesson->met;
}

static void draw_key(Game *game, Rect box, const Goal *goal) {
    if ((game->input.device == DEVICE_KEYBOARD && goal->other) || ui_key(game->ui, box, goal->action) == 0)
        ui_key(game->ui, box, goal->other);
}

// Cuts its plate off the left of the strip.
static void draw_goal(Game *game, Rect *strip, double most_width, const Goal *goal, bool is_met) {
    double share = ui_ease(game->ui, goal->text, is_met, is_met);
    TextStyle style = {.size = 16, .colour = colour_mix(UI_INK, UI_DIM, share), .bold = true, .middle = true};
    double key_room = goal->action && !game->input.by_touch ? KEY_ROOM * (1 - share) : 0;
    double width = canvas_text_width(game->canvas, style, tr(goal->text)) + TICK_BOX + key_room + 28;
    Rect body = hud_plate(game->canvas, rect_cut_left(strip, lesser(width, most_width), GAP));
    Spot box = rect_middle(rect_cut_left(&body, TICK_BOX - 8, 8));
    canvas_outline(game->canvas, rect_around(box, 20, 20), 10, 2, UI_DIM);
    canvas_disc(game->canvas, box, 11 * share + 6 * sin(PI * share), UI_GREEN);
    canvas_icon(game->canvas, ICON_CHECK, box, 15, colour_fade(UI_NIGHT, share));
    Rect key = rect_cut_right(&body, key_room, 0);
    ui_text(game->ui, body, style, tr(goal->text));
    if (!is_met)
        draw_key(game, rect_inset(key, 4, 0), goal);
}

void lesson_draw(const Lesson *lesson, Game *game, Rect strip) {
    int count = lesson_goal_count(lesson->plan);
    for (int i = 0; i < count; i++) {
        const Goal *goal = &lesson->plan->goals[i];
        bool is_met = goals_include(lesson->met, goal->kind);
        if (ui_is_narrow(game->ui)) {
            Rect row = rect_cut_top(&strip, lesser(strip.h / (count - i) - 2, 38), 2);
            draw_goal(game, &row, row.w, goal, is_met);
        } else {
            draw_goal(game, &strip, strip.w / (count - i), goal, is_met);
        }
    }
}
