#include "view/live/score_sheet.h"

#include <assert.h>

static void add_line(ScoreSheet *sheet, const char *label, const char *format, double value) {
    ScoreLine *line = &sheet->lines[sheet->count++];
    utf8_copy(line->label, sizeof line->label, label);
    utf8_copy(line->value, sizeof line->value, phrase(format, value));
}

ScoreSheet score_sheet_of_puzzle(const Attempt *attempt) {
    const Rules *rules = &attempt->playfield->rules;
    Result result = attempt_result(attempt);
    ScoreSheet sheet = {0};
    add_line(&sheet, tr("Budget"), "%.0f", rules->score_per_point * attempt->playfield->level->budget);
    add_line(&sheet, tr("Spent"), "%.0f", 0 - rules->score_per_point * result.spent);
    add_line(&sheet, tr("Coins"), "%.0f", rules->score_per_point * rules->coin_value * result.coins);
    add_line(&sheet, tr("Pops"), "%.0f", attempt->state.pop_score);
    if (result.outcome == OUTCOME_NONE)
        add_line(&sheet, tr("At stake"), "%.0f", rules->score_per_point * result.balance + attempt->state.pop_score);
    else
        add_line(&sheet, result.won ? tr("Score") : tr("Not won"), "%.0f", result.score);
    return sheet;
}

ScoreSheet score_sheet_of_arcade(const Arcade *arcade) {
    static const char *const LABELS[] = {[ARCADE_PART_POPS] = TRANSLATABLE("Pops"),
                                         [ARCADE_PART_DAZED] = TRANSLATABLE("Dazed blobs"),
                                         [ARCADE_PART_BOSSES] = TRANSLATABLE("Bosses"),
                                         [ARCADE_PART_COINS] = TRANSLATABLE("Coins"),
                                         [ARCADE_PART_BONUSES] = TRANSLATABLE("Waves cleared")};
    static_assert(COUNT_OF(LABELS) == ARCADE_PART_COUNT, "every part has a label");
    ScoreSheet sheet = {0};
    for (int part = 0; part < ARCADE_PART_COUNT; part++)
        add_line(&sheet, tr(LABELS[part]), "%.0f", arcade->parts[part]);
    add_line(&sheet, tr("Score"), "%.0f", arcade->score);
    return sheet;
}

// The first tick after that one at which a beacon was lit, or 0.
static int next_split(const Rush *rush, int after) {
    int next = 0;
    for (int i = 0; i < rush->live.level.beacon_count; i++)
        if (rush->splits[i] > after && (next == 0 || rush->splits[i] < next))
            next = rush->splits[i];
    return next;
}

ScoreSheet score_sheet_of_rush(const Rush *rush) {
    ScoreSheet sheet = {0};
    int start = 0;
    for (int end = next_split(rush, 0); end > 0 && sheet.count < MAX_SCORE_LINES - 2; end = next_split(rush, end)) {
        const char *label = phrase(tr("To beacon %d"), sheet.count + 1);
        add_line(&sheet, label, "%.2f", rush_seconds(end) - rush_seconds(start));
        start = end;
    }
    add_line(&sheet, rush->phase == RUSH_FINISHED ? tr("To the cup") : tr("This stretch"), "%.2f",
             rush_seconds(rush->tick) - rush_seconds(start));
    add_line(&sheet, tr("Time"), "%.2f", rush_seconds(rush->tick));
    return sheet;
}

void score_sheet_draw(const ScoreSheet *sheet, Game *game, Rect *body) {
    for (int i = 0; i < sheet->count; i++) {
        bool is_total = i == sheet->count - 1;
        TextStyle style = text_sized(TEXT_LABEL, 18);
        Rect row = rect_cut_top(body, SCORE_LINE_HEIGHT, 0);
        if (is_total)
            canvas_box(game->canvas, (Rect){row.x, row.y, row.w, 1.5}, 0, colour_fade(UI_DIM, 0.6));
        ui_text(game->ui, rect_cut_right(&row, 76, 4),
                text_aligned(text_coloured(style, is_total ? UI_GOLD : UI_INK), ALIGN_RIGHT), sheet->lines[i].value);
        ui_text(game->ui, row, text_coloured(style, is_total ? UI_INK : UI_DIM), sheet->lines[i].label);
    }
}
