#include "screens/lab/breeding.h"

#include "base/memory.h"
#include "blob/breed.h"
#include "platform/fresh_seed.h"
#include "platform/language.h"
#include "screens/routes.h"
#include "ui/theme.h"
#include "view/blob_lineup.h"

enum { PARENTS = 2, BODIES = PARENTS + 5 };

typedef struct Nursery {
    Shape bodies[BODIES];
    Lineup lineup;
    int picks[PARENTS]; // the latest first
    Random random;
    void (*adopt)(void *owner, const Shape *child);
    void *owner;
} Nursery;

static void breed(Nursery *nursery, Shape mother, Shape father) {
    nursery->bodies[0] = mother;
    nursery->bodies[1] = father;
    nursery->lineup = (Lineup){.parents = PARENTS, .camera = nursery->lineup.camera};
    for (int i = 0; i < BODIES; i++) {
        if (i >= PARENTS)
            breed_child(&mother, &father, &nursery->random, &nursery->bodies[i]);
        lineup_add(&nursery->lineup, &nursery->bodies[i]);
    }
    nursery->picks[0] = 0;
    nursery->picks[1] = 1;
}

static void meet_stranger(Nursery *nursery, const Shape *mother) {
    Shape stranger;
    breed_founder(&nursery->random, &stranger);
    breed(nursery, *mother, stranger);
}

static void draw(Game *game, void *self) {
    lineup_draw(&((Nursery *)self)->lineup, game);
}

static void draw_ui(Game *game, void *self) {
    Nursery *nursery = self;
    Ui *ui = game->ui;
    int *picks = nursery->picks;
    Rect screen = ui_screen(ui), row = rect_cut_bottom(&screen, 52, 0);
    ui_text(ui, rect_cut_top(&screen, 38, 0), text_shadowed(TEXT_HEADING), tr("Pick two parents"));
    for (int i = 0; i < BODIES; i++) {
        const Traits *traits = nursery->lineup.traits;
        if (lineup_card(&nursery->lineup, game, i, i < PARENTS ? "" : lineup_change(&traits[i], &traits[0]),
                        i == picks[0] || i == picks[1]) &&
            i != picks[0]) {
            picks[1] = picks[0];
            picks[0] = i;
        }
    }
    const Shape *latest = &nursery->bodies[picks[0]];
    if (ui_button_with(ui, rect_column(row, 3, 4, UI_GAP),
                       (Button){.label = tr("Breed"), .icon = ICON_DICE, .look = BUTTON_PRIMARY, .preferred = true}))
        breed(nursery, *latest, nursery->bodies[picks[1]]);
    if (ui_button(ui, rect_column(row, 2, 4, UI_GAP), tr("Meet a stranger")))
        meet_stranger(nursery, latest);
    bool keeps = ui_button(ui, rect_column(row, 1, 4, UI_GAP), tr("Keep the last pick"));
    if (keeps)
        nursery->adopt(nursery->owner, latest);
    if (ui_button(ui, rect_column(row, 0, 4, UI_GAP), tr("Back")) || ui_back(ui) || keeps)
        game_pop(game);
}

static const Screen SCREEN = {
    .name = "nursery", .groups = GROUP_MENU, .draw = draw, .draw_ui = draw_ui, .close = screen_free};

void breeding_open(Game *game, const Shape *mother, void (*adopt)(void *owner, const Shape *child), void *owner) {
    Nursery *nursery = NEW(Nursery, 1);
    nursery->random = random_stream(fresh_seed(), 0);
    nursery->adopt = adopt;
    nursery->owner = owner;
    meet_stranger(nursery, mother);
    game_push(game, &SCREEN, nursery);
}
