#include "view/menus/awards_view.h"

#include <assert.h>

#include "game/journal.h"
#include "render/things/styles.h"

static const struct {
    const char *title;
    unsigned colour;
} TIERS[] = {[TIER_NONE] = {TRANSLATABLE("Par"), 0xaab4dc},
             [TIER_BIRDIE] = {TRANSLATABLE("Birdie"), 0x7fdcff},
             [TIER_EAGLE] = {TRANSLATABLE("Eagle"), 0xffb45e},
             [TIER_ALBATROSS] = {TRANSLATABLE("Albatross"), 0xf3a6ff}};
static_assert(COUNT_OF(TIERS) == TIER_COUNT, "each tier has a look");

static const struct {
    const char *title;
    Icon icon;
    unsigned colour;
} MEDALS[] = {[MEDAL_ALL_COINS] = {TRANSLATABLE("All coins"), ICON_COIN, 0xffcf48},
              [MEDAL_ALL_POPS] = {TRANSLATABLE("All pops"), ICON_BLOB, 0xff8fc8},
              [MEDAL_NO_HINTS] = {TRANSLATABLE("No hints"), ICON_BULB, 0x62c8ff}};
static_assert(COUNT_OF(MEDALS) == MEDAL_COUNT, "each medal has a look");

void medal_draw(Canvas *canvas, Medal medal, Spot middle, double radius, bool is_held) {
    Colour colour = colour_hex(MEDALS[medal].colour);
    Rect disc = rect_around(middle, 2 * radius, 2 * radius);
    canvas_disc(canvas, middle, radius + 1.5, UI_NIGHT);
    if (is_held)
        canvas_gradient(canvas, disc, radius, colour_mix(colour, UI_INK, 0.35), colour_shade(colour, 0.85));
    else
        canvas_outline(canvas, disc, radius, 1.5, colour_fade(UI_DIM, 0.4));
    canvas_icon(canvas, MEDALS[medal].icon, middle, 1.25 * radius, is_held ? UI_NIGHT : colour_fade(UI_DIM, 0.55));
}

void tier_draw(Game *game, Rect box, Tier tier) {
    if (tier == TIER_NONE)
        return;
    Colour colour = colour_hex(TIERS[tier].colour);
    TextStyle style = text_centred(text_coloured(text_sized(TEXT_LABEL, 0.66 * box.h), UI_NIGHT));
    const char *title = tr(TIERS[tier].title);
    Rect ribbon = rect_centred(box, lesser(canvas_text_width(game->canvas, style, title) + box.h, box.w), box.h);
    canvas_gradient(game->canvas, ribbon, box.h / 2, colour_mix(colour, UI_INK, 0.3), colour);
    ui_text(game->ui, ribbon, style, title);
}

static void tell_unlocked(Game *game, int before, int after) {
    for (int i = 0; i < BALL_STYLE_COUNT; i++)
        if (before < medals_for_ball(i) && medals_for_ball(i) <= after) {
            ui_toast(game->ui, ICON_BALL, tr("A new ball: %s. Choose it under Balls and trails."),
                     tr(BALL_STYLES[i].title));
            audio_cue(game->audio, CUE_UNLOCK);
        }
    for (int i = 0; i < TRAIL_STYLE_COUNT; i++)
        if (before < medals_for_trail(i) && medals_for_trail(i) <= after) {
            ui_toast(game->ui, ICON_BALL, tr("A new trail: %s. Choose it under Balls and trails."),
                     tr(TRAIL_STYLES[i].title));
            audio_cue(game->audio, CUE_UNLOCK);
        }
}

Awards awards_grant(Game *game, const char *id, const Attempt *attempt) {
    int before = campaign_medals(&game->campaign, &game->progress);
    Awards awards = awards_note_win(&game->progress, id, attempt);
    if (awards.fresh)
        audio_cue(game->audio, CUE_MEDAL);
    tell_unlocked(game, before, campaign_medals(&game->campaign, &game->progress));
    journal("awards: tier %d, medals %u", awards.tier, awards.earned);
    return awards;
}

static void draw_tier_row(Game *game, Rect row, Tier tier, double par) {
    Tier next = tier + 1;
    bool has_next = next < TIER_COUNT && tier_limit(next, par) > 0;
    if (tier != TIER_NONE)
        tier_draw(game, has_next ? rect_cut_left(&row, row.w / 2, 0) : row, tier);
    if (has_next)
        ui_textf(game->ui, row, text_centred(TEXT_CAPTION), tr("%s at %.1f"), tr(TIERS[next].title),
                 tier_limit(next, par));
}

void awards_draw(Game *game, Rect box, const Awards *awards, double par, double age) {
    draw_tier_row(game, rect_cut_top(&box, 26, 6), awards->tier, par);
    int count = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        if (medals_include(awards->offered, medal))
            count++;
    int place = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (!medals_include(awards->offered, medal))
            continue;
        Rect cell = rect_column(rect_centred(box, box.w * count / MEDAL_COUNT, box.h), place++, count, 0);
        bool is_fresh = medals_include(awards->fresh, medal);
        double share = is_fresh ? clamp(4 * (age - 0.8) - place, 0, 1) : 1;
        bool is_held = medals_include(awards->held, medal) && share > 0;
        medal_draw(game->canvas, medal, rect_middle(rect_cut_top(&cell, 36, 0)), 16 + 8 * sin(PI * share), is_held);
        ui_text(game->ui, cell,
                text_centred(text_coloured(text_sized(TEXT_CAPTION, 14), is_held && is_fresh ? UI_GREEN : UI_DIM)),
                tr(MEDALS[medal].title));
    }
}
