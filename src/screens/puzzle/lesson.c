#include "screens/puzzle/lesson.h"

#include <string.h>

#include "game/journal.h"
#include "platform/language.h"

enum { MAX_GOALS = 4 };

typedef struct Goal {
    Deed deed;
    const char *text;
    Action action, other; // the key to show: the first that the present device has
} Goal;

struct LessonPlan {
    const char *name;
    Goal goals[MAX_GOALS];
};

// clang-format off
#define SINK {DEED_WON, TRANSLATABLE("Roll the ball into the cup"), ACTION_RELEASE, ACTION_NONE}
#define MOVE(deed, text) {deed, text, ACTION_GRAB, ACTION_RAISE}
#define GOAL(deed, text, action) {deed, text, action, ACTION_NONE}
static const LessonPlan PLANS[] = {
    {"camera", {{DEED_TURNED, TRANSLATABLE("Drag to look around"), ACTION_ORBIT, ACTION_TURN_LEFT},
                GOAL(DEED_ZOOMED, TRANSLATABLE("Zoom with the wheel, or"), ACTION_ZOOM_IN),
                MOVE(DEED_SINGLE, TRANSLATABLE("Drag the round point up")), SINK}},
    {"single", {MOVE(DEED_SINGLE, TRANSLATABLE("Move a round point")),
                GOAL(DEED_UNDID, TRANSLATABLE("Undo a move"), ACTION_UNDO),
                GOAL(DEED_HURRIED, TRANSLATABLE("Hold to hurry a roll"), ACTION_FAST_FORWARD), SINK}},
    {"shared", {MOVE(DEED_SHARED, TRANSLATABLE("Move a blue square")),
                GOAL(DEED_HINTED, TRANSLATABLE("Ask for a hint"), ACTION_HINT), SINK}},
    {"glued", {MOVE(DEED_GLUED, TRANSLATABLE("Move a red triangle")), SINK}},
    {"corner", {MOVE(DEED_SHARED, TRANSLATABLE("Move the middle square")),
                MOVE(DEED_SHARED_GLUED, TRANSLATABLE("Move a yellow diamond")), SINK}},
    {"net", {MOVE(DEED_SINGLE, TRANSLATABLE("Bend the net by a point")),
             GOAL(DEED_PANNED, TRANSLATABLE("Pan for a closer look"), ACTION_PAN_FORWARD), SINK}},
    {"budget", {MOVE(DEED_OVERSPENT, TRANSLATABLE("Spend more than you have")),
                GOAL(DEED_COIN, TRANSLATABLE("Take a coin"), ACTION_NONE), SINK}},
    {"pads", {GOAL(DEED_PAD, TRANSLATABLE("Roll over a pad"), ACTION_NONE), SINK}},
    {"popping", {GOAL(DEED_POPPED, TRANSLATABLE("Pop the grazer"), ACTION_NONE), SINK}},
    {"hunters", {GOAL(DEED_STALLED, TRANSLATABLE("Stop the hunter with a slope"), ACTION_NONE), SINK}},
};
// clang-format on

Lesson lesson_named(const char *name) {
    for (int i = 0; i < COUNT_OF(PLANS); i++)
        if (strcmp(PLANS[i].name, name) == 0)
            return (Lesson){.plan = &PLANS[i]};
    return (Lesson){0};
}

bool lesson_shows_net(const Lesson *lesson) {
    return lesson->plan && strcmp(lesson->plan->name, "net") == 0;
}

void lesson_note(Lesson *lesson, Deed deed) {
    lesson->done |= 1U << deed;
}

void lesson_steer(Lesson *lesson, Steering steering) {
    Steering *sum = &lesson->steered;
    *sum = (Steering){sum->turned + steering.turned, sum->panned + steering.panned, sum->zoomed + steering.zoomed};
    lesson->done |= (unsigned)(sum->turned > 0.3) << DEED_TURNED | (unsigned)(sum->panned > 0.08) << DEED_PANNED |
                    (unsigned)(sum->zoomed > 0.1) << DEED_ZOOMED;
}

void lesson_follow(Lesson *lesson, const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    lesson->done |= (unsigned)(state->coins > 0) << DEED_COIN | (unsigned)(state->popped > 0) << DEED_POPPED |
                    (unsigned)(state->balls[0].pad >= 0) << DEED_PAD |
                    (unsigned)(state->outcome == OUTCOME_HOLED) << DEED_WON;
    for (int i = 0; lesson->plan && i < state->blob_count; i++)
        if (state->blobs[i].phase == PHASE_STALLED || state->blobs[i].phase == PHASE_SLIDING)
            lesson_note(lesson, DEED_STALLED);
}

static void draw_goal(Lesson *lesson, Game *game, Rect row, const Goal *goal) {
    Ui *ui = game->ui;
    unsigned bit = 1U << goal->deed;
    if (lesson->done & ~lesson->heard & bit) {
        lesson->heard |= bit;
        audio_cue(game->audio, CUE_GOAL);
        journal("goal %s", goal->text);
    }
    bool done = lesson->done & bit;
    double share = ui_ease(ui, goal->text, done, done);
    Spot box = rect_middle(rect_cut_left(&row, 22, 8));
    canvas_outline(game->canvas, rect_around(box, 20, 20), 10, 2, UI_DIM);
    canvas_disc(game->canvas, box, 11 * share + 6 * sin(PI * share), UI_GREEN);
    canvas_icon(game->canvas, ICON_CHECK, box, 15, colour_fade(UI_NIGHT, share));
    TextStyle style = text_coloured(TEXT_CAPTION, colour_mix(UI_INK, UI_DIM, share));
    ui_text(
        ui,
        rect_cut_left(
            &row, lesser(canvas_text_width(game->canvas, style, tr(goal->text)), row.w - (goal->action ? 96 : 0)), 8),
        style, tr(goal->text));
    if (!done && ((game->input.device == DEVICE_KEYBOARD && goal->other) || ui_key(ui, row, goal->action) == 0))
        ui_key(ui, row, goal->other);
}

void lesson_draw(Lesson *lesson, Game *game, Rect room) {
    int count = 0;
    while (lesson->plan && count < MAX_GOALS && lesson->plan->goals[count].text)
        count++;
    if (count == 0)
        return;
    Rect body = rect_cut_top(&room, 30 * count + 16, 0);
    canvas_box(game->canvas, body, UI_RADIUS, colour_fade(UI_PANEL, 0.8));
    body = rect_inset(body, 12, 8);
    for (int i = 0; i < count; i++)
        draw_goal(lesson, game, rect_cut_top(&body, 30, 0), &lesson->plan->goals[i]);
}

double lesson_height(const Lesson *lesson) {
    return lesson->plan ? 44 : 0;
}
