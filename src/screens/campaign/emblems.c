#include "screens/campaign/emblems.h"

#include <assert.h>

static const struct {
    Icon icon;
    const char *welcome;
} LOOKS[] = {
    [WORLD_MEADOW] = {ICON_TREE, TRANSLATABLE("Rolling lawns, and things that graze on them.")},
    [WORLD_LAGOON] = {ICON_WAVE, TRANSLATABLE("Warm water, narrow ways, and jellies to bank off.")},
    [WORLD_EMBER] = {ICON_FLAME, TRANSLATABLE("Everything here goes off. Make that useful.")},
    [WORLD_AURORA] = {ICON_ICE, TRANSLATABLE("Cold light, and hunters in the snow.")},
    [WORLD_CLOCKWORK] = {ICON_GEAR, TRANSLATABLE("Pipes, doors and windmills, all in perfect time.")},
};
static_assert(COUNT_OF(LOOKS) == WORLD_COUNT, "each world has a look");

ChapterLook chapter_look(const Campaign *campaign, int chapter) {
    if (chapter == CHAPTER_TUTORIAL)
        return (ChapterLook){ICON_BULB, UI_BLUE, ""};
    World world = campaign->chapters[chapter].world;
    return (ChapterLook){LOOKS[world].icon, colour_hex(WORLDS[world].colour), LOOKS[world].welcome};
}

void tally_draw(Game *game, Rect box, Icon icon, int count, int most) {
    canvas_icon(game->canvas, icon, rect_middle(rect_cut_left(&box, 28, 6)), 26, UI_GOLD);
    TextStyle style = text_shadowed(text_sized(TEXT_LABEL, 22));
    if (most > 0)
        ui_textf(game->ui, box, style, "%d / %d", count, most);
    else
        ui_textf(game->ui, box, style, "%d", count);
}

void ball_draw(Canvas *canvas, const BallStyle *style, Spot middle, double size) {
    canvas_disc(canvas, middle, size / 2, style->colour);
    canvas_icon(canvas, style->icon, middle, size, style->second);
}
