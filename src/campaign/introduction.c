#include "campaign/introduction.h"

#include <assert.h>
#include <string.h>

#include "base/file.h"
#include "language/language.h"

static const char *const BLOB_TEXTS[] = {
    [BLOB_GRAZER] = TRANSLATABLE("It eats a slow ball, and pops under a fast one. Dodge it, or gather speed."),
    [BLOB_HUNTER] = TRANSLATABLE("It chases a ball that comes near, but cannot climb a steep slope."),
    [BLOB_SPLITTER] = TRANSLATABLE("Pop it and it becomes two hunters. Plan the way out."),
    [BLOB_BOMBER] = TRANSLATABLE("Any touch sets it off. The blast shoves the ball, pops blobs and digs a crater."),
    [BLOB_JELLY] = TRANSLATABLE("It neither eats nor pops. The ball bounces off it, so bank your shots."),
    [BLOB_MOLE] = TRANSLATABLE("It pushes a mound along its path. Time the roll, or ride the mound."),
};
static_assert(COUNT_OF(BLOB_TEXTS) == BLOB_KIND_COUNT, "each kind of blob is taught");

static const char *const PAD_TEXTS[] = {
    [PAD_BOOST] = TRANSLATABLE("This pad speeds the ball up. If its arrows stand still, it pushes their way."),
    [PAD_BRAKE] = TRANSLATABLE("This pad slows the ball down. A ball that is too fast skips the cup."),
    [PAD_JUMP] = TRANSLATABLE("This pad throws the ball up, high enough to clear a wall."),
};
static_assert(COUNT_OF(PAD_TEXTS) == PAD_KIND_COUNT, "each kind of pad is taught");

static const char *const SURFACE_TEXTS[] = {
    [SURFACE_SAND] = TRANSLATABLE("It drags at the ball. Keep off it, or use it to slow down for the cup."),
    [SURFACE_ICE] = TRANSLATABLE("The ball loses no speed on it, and blobs slide down its slightest slope."),
    [SURFACE_POND] = TRANSLATABLE("It drowns the ball, and blobs too. Ground that you raise out of it is dry."),
};
static_assert(COUNT_OF(SURFACE_TEXTS) == SURFACE_KIND_COUNT, "each kind of surface is taught");

static bool has_guard(const Level *level) {
    for (int i = 0; i < level->blob_count; i++)
        if (level->blobs[i].guard)
            return true;
    return false;
}

static bool has_boss(const Level *level) {
    for (int i = 0; i < level->blob_count; i++)
        if (level->blobs[i].hits > 1)
            return true;
    return false;
}

static bool has_floating_beacon(const Level *level) {
    for (int i = 0; i < level->beacon_count; i++)
        if (level->beacons[i].has_height)
            return true;
    return false;
}

static bool has_sliding_wall(const Level *level) {
    for (int i = 0; i < level->wall_count; i++)
        if (wall_slides(&level->walls[i]))
            return true;
    return false;
}

typedef struct Gathering {
    const Progress *progress;
    Introductions due;
} Gathering;

static Path flag_of(const char *name) {
    return path_format("met/%s", name);
}

static void add(Gathering *gathering, bool is_present, Introduction card) {
    Introductions *due = &gathering->due;
    if (!is_present || progress_has_flag(gathering->progress, flag_of(card.name).text))
        return;
    for (int i = 0; i < due->count; i++)
        if (strcmp(due->items[i].name, card.name) == 0)
            return;
    assert(due->count < MAX_INTRODUCTIONS);
    due->items[due->count++] = card;
}

static void add_kind(Gathering *gathering, const Kind *kind, Icon icon, const char *text) {
    add(gathering, true, (Introduction){kind->name, icon, kind->colour, kind->title, text});
}

static void add_goals(Gathering *gathering, const Level *level) {
    add(gathering, level->tee_count > 1,
        (Introduction){"balls", ICON_BALL, 0xfff8ec, TRANSLATABLE("Several balls"),
                       TRANSLATABLE("They share the ground and the budget, and every one must drop.")});
    add(gathering, has_boss(level),
        (Introduction){
            "boss", ICON_BOSS, 0xff8f88, TRANSLATABLE("Boss"),
            TRANSLATABLE("It takes several blows to pop: fast touches, or blasts. Each throws the ball back.")});
    add(gathering, has_guard(level),
        (Introduction){"guard", ICON_CROWN, 0xffcf48, TRANSLATABLE("Guard"),
                       TRANSLATABLE("The cup stays shut until every crowned blob is popped, drowned or tipped off.")});
    add(gathering, level->beacon_count > 0,
        (Introduction){"beacon", ICON_BEACON, 0x62c8ff, TRANSLATABLE("Beacon"),
                       TRANSLATABLE("The cup stays shut until the ball has lit every beacon, in any order.")});
    add(gathering, has_floating_beacon(level),
        (Introduction){"floating-beacon", ICON_BEACON, 0x62c8ff, TRANSLATABLE("Floating beacon"),
                       TRANSLATABLE("It hangs in the air. Lift the ground to it, or throw the ball through.")});
}

static void add_machines(Gathering *gathering, const Level *level) {
    add(gathering, level->pipe_count > 0,
        (Introduction){"pipe", ICON_PIPE, 0x7be05a, TRANSLATABLE("Pipe"),
                       TRANSLATABLE("It takes a ball at any speed, and sends it out of its far end.")});
    add(gathering, level->switch_count > 0,
        (Introduction){"switch", ICON_SWITCH, 0xff8f88, TRANSLATABLE("Switch and door"),
                       TRANSLATABLE("Roll over the switch to open the door of its colour. Some shut again.")});
    add(gathering, has_sliding_wall(level),
        (Introduction){
            "sliding-wall", ICON_SLIDE, 0xe0b050, TRANSLATABLE("Sliding wall"),
            TRANSLATABLE("It moves the same way on every roll. A dip brings the ball there sooner, a hump later.")});
    add(gathering, level->spinner_count > 0,
        (Introduction){
            "spinner", ICON_SPINNER, 0xe0b050, TRANSLATABLE("Spinner"),
            TRANSLATABLE("Its arms turn the same way on every roll. Slip between them, or let one strike the ball.")});
    add(gathering, level->swell_count > 0,
        (Introduction){"swell", ICON_SWELL, 0x35c6d0, TRANSLATABLE("Swell"),
                       TRANSLATABLE("This ground rises and falls by itself, free of charge. Ride it.")});
}

Introductions introductions_due(const Level *level, const Progress *progress) {
    Gathering gathering = {.progress = progress};
    add_goals(&gathering, level);
    for (int i = 0; i < level->blob_count; i++) {
        const Spawn *blob = &level->blobs[i];
        add_kind(&gathering, &BLOB_KINDS[blob->kind].kind, ICON_BLOB, BLOB_TEXTS[blob->kind]);
    }
    add_machines(&gathering, level);
    for (int i = 0; i < level->pad_count; i++) {
        const Pad *pad = &level->pads[i];
        add_kind(&gathering, &PAD_KINDS[pad->kind].kind, ICON_BOLT, PAD_TEXTS[pad->kind]);
    }
    for (int i = 0; i < level->surface_count; i++) {
        const Area *area = &level->surfaces[i];
        add_kind(&gathering, &SURFACE_KINDS[area->kind].kind, ICON_SURFACE, SURFACE_TEXTS[area->kind]);
    }
    add(&gathering, level->has_water,
        (Introduction){"water", ICON_WAVE, 0x3aa7e0, TRANSLATABLE("The deep"),
                       TRANSLATABLE("A ball that goes under is lost. Ground that you raise out of it is dry.")});
    add(&gathering, level->coin_count > 0,
        (Introduction){"coin", ICON_COIN, 0xffcf48, TRANSLATABLE("Coin"),
                       TRANSLATABLE("Each repays 5 points. Take them all in one win for a medal.")});
    return gathering.due;
}

void introduction_note_seen(const Introduction *introduction, Progress *progress) {
    progress_set_flag(progress, flag_of(introduction->name).text);
}
