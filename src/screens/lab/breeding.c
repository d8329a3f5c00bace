#include "screens/lab/breeding.h"

#include "base/memory.h"
#include "blob/breed.h"
#include "language/language.h"
#include "platform/fresh_seed.h"
#include "screens/routes.h"
#include "ui/theme.h"
#include "view/menus/blob_lineup.h"

enum { PARENTS = 2, BODIES = PARENTS + 5, BUTTONS = 5 };

typedef struct Breeding {
    Shape bodies[BODIES];
    Lineup lineup;
    int picks[PARENTS]; // the latest first
    Random random;
    BodyTaker taker;
} Breeding;

// That share of the way from the mother's to the father's.
static void inherit_colour(Shape *child, const Shape *mother, const Shape *father, double share) {
    unsigned from = mother->has_colour ? mother->colour : father->colour;
    unsigned to = father->has_colour ? father->colour : from;
    child->has_colour = mother->has_colour || father->has_colour;
    child->colour = 0;
    for (int shift = 0; shift < 24; shift += 8)
        child->colour |= (unsigned)round_to_int(lerp(from >> shift & 0xff, to >> shift & 0xff, share)) << shift;
}

static void breed(Breeding *breeding, Shape mother, Shape father) {
    breeding->bodies[0] = mother;
    breeding->bodies[1] = father;
    breeding->lineup = (Lineup){.parents = PARENTS};
    for (int i = 0; i < BODIES; i++) {
        if (i >= PARENTS) {
            breed_child(&mother, &father, &breeding->random, &breeding->bodies[i]);
            inherit_colour(&breeding->bodies[i], &mother, &father, random_real(&breeding->random, 0, 1));
        }
        lineup_add(&breeding->lineup, &breeding->bodies[i]);
    }
    breeding->picks[0] = 0;
    breeding->picks[1] = 1;
}

static void meet_stranger(Breeding *breeding, const Shape *mother) {
    Shape stranger;
    breed_founder(&breeding->random, &stranger);
    breed(breeding, *mother, stranger);
}

static void meet_saved_body(void *owner, const Shape *father) {
    Breeding *breeding = owner;
    breed(breeding, breeding->bodies[breeding->picks[0]], *father);
}

static void draw(Game *game, void *self) {
    lineup_draw(&((Breeding *)self)->lineup, game);
}

// In one row, or on a narrow screen in two.
static void lay_out_buttons(const Ui *ui, Rect buttons[BUTTONS]) {
    Rect screen = ui_screen(ui);
    int in_row = ui_is_narrow(ui) ? 3 : BUTTONS;
    Rect row = {0};
    for (int i = 0; i < BUTTONS; i++) {
        if (i % in_row == 0)
            row = rect_cut_bottom(&screen, UI_ROW, UI_GAP);
        buttons[i] = rect_column(row, i % in_row, in_row, UI_GAP);
    }
}

static void draw_ui(Game *game, void *self) {
    Breeding *breeding = self;
    Ui *ui = game->ui;
    int *picks = breeding->picks;
    Rect screen = ui_screen(ui);
    ui_text(ui, rect_cut_top(&screen, 38, 0), text_shadowed(TEXT_HEADING), tr("Pick two parents"));
    for (int i = 0; i < BODIES; i++) {
        const Traits *traits = breeding->lineup.traits;
        if (lineup_card(&breeding->lineup, game, i, i < PARENTS ? "" : lineup_change(&traits[i], &traits[0]),
                        i == picks[0] || i == picks[1]) &&
            i != picks[0]) {
            picks[1] = picks[0];
            picks[0] = i;
        }
    }
    Rect buttons[BUTTONS];
    lay_out_buttons(ui, buttons);
    const Shape *latest = &breeding->bodies[picks[0]];
    if (ui_button_with(ui, buttons[4],
                       (Button){.label = tr("Breed"), .icon = ICON_DICE, .look = BUTTON_PRIMARY, .preferred = true}))
        breed(breeding, *latest, breeding->bodies[picks[1]]);
    if (ui_button(ui, buttons[3], tr("Meet a stranger")))
        meet_stranger(breeding, latest);
    if (ui_button(ui, buttons[2], tr("Meet a saved body")))
        saved_bodies_open(game, (BodyTaker){meet_saved_body, breeding});
    bool keeps = ui_button(ui, buttons[1], tr("Keep the last pick"));
    if (keeps)
        breeding->taker.take(breeding->taker.owner, latest);
    if (ui_button(ui, buttons[0], tr("Back")) || ui_back(ui) || keeps)
        game_pop(game);
}

static const Screen SCREEN = {
    .name = "breeding", .groups = GROUP_MENU, .draw = draw, .draw_ui = draw_ui, .close = screen_free};

void breeding_open(Game *game, const Shape *mother, BodyTaker taker) {
    Breeding *breeding = NEW(Breeding, 1);
    breeding->random = random_stream(fresh_seed(), 0);
    breeding->taker = taker;
    meet_stranger(breeding, mother);
    game_push(game, &SCREEN, breeding);
}
