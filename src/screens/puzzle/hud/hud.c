#include "screens/puzzle/hud/hud.h"

enum {
    MARGIN = 14,
    GAP = 6,
    TOP_ROW = 62,
    BUDGET_WIDTH = 330,
    GOALS_WIDTH = 230,
    MOST_TEXT_HEIGHT = 66,
    TEACHING_ROW = 44,
    MESSAGE_ROW = 46,
    BUTTON_ROW = 46,
};

#define LEVEL_TEXT text_sized(TEXT_BODY, 17)

static bool has_goals(const Level *level) {
    for (int i = 0; i < level->blob_count; i++)
        if (level->blobs[i].guard)
            return true;
    return level->beacon_count > 0;
}

static Rect cut_text(const Puzzle *puzzle, Rect *screen) {
    Canvas *canvas = puzzle->game->canvas;
    const char *text = puzzle_words(puzzle, puzzle->options.level.text);
    if (!*text)
        return rect_cut_top(screen, 0, 0);
    double width = lesser(canvas_text_width(canvas, LEVEL_TEXT, text) + 4, screen->w - 20);
    double height = lesser(canvas_text_height(canvas, LEVEL_TEXT, width, text) + 1,
                           (ui_is_narrow(puzzle->game->ui) ? 2 : 1) * MOST_TEXT_HEIGHT);
    Rect box = rect_cut_top(screen, height + 8, GAP);
    box.w = width + 20;
    return box;
}

HudLayout hud_layout(const Puzzle *puzzle) {
    HudLayout layout = {0};
    Rect screen = rect_inset(canvas_bounds(puzzle->game->canvas), MARGIN, MARGIN - 2);
    layout.title = rect_cut_top(&screen, TOP_ROW, GAP);
    bool is_narrow = ui_is_narrow(puzzle->game->ui);
    layout.budget = is_narrow ? rect_cut_top(&screen, TOP_ROW, GAP) : rect_cut_right(&layout.title, BUDGET_WIDTH, GAP);
    if (has_goals(&puzzle->options.level))
        layout.goals = rect_cut_right(is_narrow ? &layout.budget : &layout.title,
                                      is_narrow ? 0.75 * GOALS_WIDTH : GOALS_WIDTH, GAP);
    layout.text = cut_text(puzzle, &screen);
    int rows = is_narrow ? 2 : 1;
    bool teaches =
        puzzle->lesson.plan || puzzle->new_things.due.count > 0; // all through the visit, or the view would jump
    layout.teaching = rect_cut_top(&screen, teaches ? rows * TEACHING_ROW : 0, 0);
    double button_row = is_narrow ? ui_finger_size(puzzle->game->ui, BUTTON_ROW, GAP) : BUTTON_ROW;
    layout.buttons = rect_cut_bottom(&screen, rows * (button_row + GAP) - GAP, GAP);
    Rect over_buttons = screen;
    layout.messages = rect_cut_bottom(&screen, rows * (MESSAGE_ROW + GAP) - GAP, 0);
    layout.scene = ui_is_low(puzzle->game->ui) ? over_buttons : screen;
    return layout;
}

Rect hud_plate(Canvas *canvas, Rect box) {
    canvas_box(canvas, box, UI_RADIUS - 2, colour_fade(colour_mix(UI_PANEL, UI_NIGHT, 0.4), 0.88));
    return rect_inset(box, 12, 4);
}

// The line over the hole's name.
static const char *caption_of(const Puzzle *puzzle) {
    const PuzzleOptions *options = &puzzle->options;
    if (options->caption)
        return options->caption;
    if (options->hole)
        return phrase("%s · %d", tr(puzzle->game->campaign.chapters[options->hole->chapter].title),
                      options->hole->number);
    return options->level.author;
}

static void draw_title(const Puzzle *puzzle, Rect box) {
    Game *game = puzzle->game;
    TextStyle small = text_coloured(TEXT_CAPTION, UI_GOLD);
    TextStyle large = text_sized(TEXT_HEADING, 30);
    const char *caption = caption_of(puzzle);
    const char *name = puzzle_words(puzzle, puzzle->options.level.name);
    double width =
        greater(canvas_text_width(game->canvas, small, caption), canvas_text_width(game->canvas, large, name));
    if (width == 0)
        return;
    box.w = lesser(width + 26, box.w);
    Rect body = hud_plate(game->canvas, box);
    if (*caption)
        canvas_text_start(game->canvas, rect_cut_top(&body, 19, 0), small, caption);
    ui_text(game->ui, body, large, name);
}

static void draw_text(const Puzzle *puzzle, Rect box) {
    Canvas *canvas = puzzle->game->canvas;
    canvas_box(canvas, box, UI_RADIUS - 2, colour_fade(UI_NIGHT, 0.55));
    canvas_text(canvas, rect_inset(box, 10, 4), LEVEL_TEXT, puzzle_words(puzzle, puzzle->options.level.text));
}

// The player can move the camera until something that matters lies under any part.
static void draw_part(const Puzzle *puzzle, const Labels *labels, const char *name, Rect box, double opacity,
                      void (*draw)(const Puzzle *puzzle, Rect box)) {
    Game *game = puzzle->game;
    if (box.h == 0)
        return;
    bool is_in_the_way = puzzle->orbit.flight == 0 && puzzle->orbit.following < 0.05 && labels_hidden_by(labels, box);
    double old = canvas_opacity(game->canvas, opacity * ui_ease(game->ui, name, 1, is_in_the_way ? 0.55 : 1));
    draw(puzzle, box);
    canvas_opacity(game->canvas, old);
}

HudRequest hud_draw(const Puzzle *puzzle, const HudLayout *layout, const Labels *labels) {
    double sculpting = puzzle->view.moment.sculpting;
    draw_part(puzzle, labels, "title", layout->title, 1, draw_title);
    draw_part(puzzle, labels, "goals", layout->goals, 1, hud_draw_goals);
    draw_part(puzzle, labels, "budget", layout->budget, 1, hud_draw_budget);
    draw_part(puzzle, labels, "text", layout->text, sculpting, draw_text);
    draw_part(puzzle, labels, "messages", layout->messages, 1, hud_draw_messages);
    HudRequest request = hud_draw_buttons(puzzle, layout->buttons);
    if (puzzle->lesson.plan)
        lesson_draw(&puzzle->lesson, puzzle->game, layout->teaching);
    else if (puzzle->phase == PUZZLE_SCULPTING && new_things_draw(&puzzle->new_things, puzzle->game, layout->teaching))
        request.command = COMMAND_NEXT_CARD;
    return request;
}
