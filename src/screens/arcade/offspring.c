#include "screens/arcade/offspring.h"

#include "view/files/file_saving.h"

enum { CHILDREN_SHOWN = 5 };

static const Hunter *hunter_at(const Generation *generation, int index) {
    if (index < generation->parent_count)
        return &generation->parents[index];
    return &generation->hunters[index - generation->parent_count];
}

Lineup offspring_lineup(const Arcade *arcade) {
    const Generation *generation = &arcade->generation;
    Lineup lineup = {.parents = generation->parent_count};
    for (int i = 0; i < generation->parent_count + int_min(generation->count, CHILDREN_SHOWN); i++)
        lineup_add(&lineup, &hunter_at(generation, i)->shape);
    return lineup;
}

bool offspring_draw_ui(Game *game, const Lineup *lineup, const Arcade *arcade) {
    Ui *ui = game->ui;
    Rect screen = ui_screen(ui);
    Rect bottom = rect_cut_bottom(&screen, 52, 0);
    ui_text(ui, rect_cut_top(&screen, 40, 0), text_shadowed(text_centred(text_sized(TEXT_TITLE, 32))),
            tr("Those that did best against you have bred"));
    bool goes_on = ui_button_with(
        ui, rect_cut_right(&bottom, 240, UI_GAP),
        (Button){.label = tr("Next wave"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY, .preferred = true});
    TextStyle advice = text_centred(text_coloured(TEXT_CAPTION, UI_INK));
    advice.wrap = advice.middle = true;
    Rect plate = rect_inset(rect_cut_left(&bottom, lesser(bottom.w, 640), 0), 10, 6);
    ui_backing(ui, plate);
    ui_textf(ui, plate, advice, tr("Bonus %d, score %d. Choose a blob to save it for the lab."), arcade->bonus,
             arcade->score);
    for (int i = 0; i < lineup->count; i++) {
        const Hunter *hunter = hunter_at(&arcade->generation, i);
        const char *note;
        if (i < lineup->parents)
            note = phrase(tr("Lived %d s, ate %d"), hunter->ticks_alive / TICKS_PER_SECOND, hunter->meals);
        else
            note = phrase("%s", lineup_change(&hunter->traits, &lineup->traits[hunter->mother]));
        if (lineup_card(lineup, game, i, note, false))
            keep_blob(game, &hunter->shape);
    }
    return goes_on || ui_back(ui);
}
