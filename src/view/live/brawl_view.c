#include "view/live/brawl_view.h"

#include <assert.h>

enum { CARD_WIDTH = 184, CARD_HEIGHT = 104 };

static void frame_island(Camera *camera, const Brawl *brawl) {
    double radius = brawl->rules->radius;
    double across = 1.06 * radius / (CAMERA_SPREAD * camera->width / camera->height);
    camera->pitch = 0.95;
    camera->distance = greater(across, 1.03 * radius / CAMERA_SPREAD);
    camera->target = vec2_at_height(vec2_add(brawl->middle, (Vec2){0, 1.2}), 0);
}

LiveView brawl_view_make(Game *game, const Brawl *brawl) {
    LiveView view = live_view_make(game, brawl->live.attempt);
    frame_island(&view.camera, brawl);
    return view;
}

void brawl_view_notice(LiveView *view, const Brawl *brawl) {
    const Attempt *attempt = brawl->live.attempt;
    live_view_notice(view);
    live_view_sound_clock(view, brawl_ticks_left(brawl));
    for (const BrawlAward *award = brawl->awards; award < brawl->awards + brawl->award_count; award++) {
        int points = brawl->rules->points[award->feat];
        Vec3 at = vec3_lerp(award->at, vec2_at_height(brawl->middle, 0), 0.25); // clear of the clock and the cards
        attempt_view_float(&view->view, at, numbered_ball(award->player)->colour, 26 + 4 * points,
                           award->feat == FEAT_KNOCK ? tr("Knocked off! +%d") : "+%d", points);
        if (award->feat != FEAT_POP)
            audio_cue(view->view.audio, CUE_GOAL);
    }
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++)
        if (event->type == EVENT_BALL_END && event->outcome != OUTCOME_HOLED)
            audio_cue(view->view.audio, CUE_LOST_BALL);
}

void brawl_view_follow(LiveView *view, const Brawl *brawl, double seconds) {
    live_view_update(view, &brawl->live, seconds);
    frame_island(&view->camera, brawl);
}

void brawl_view_draw(LiveView *view, const Brawl *brawl, const Camera *camera) {
    const Attempt *attempt = brawl->live.attempt;
    Markers *markers = live_view_mark(view, &brawl->live, camera);
    // A ring closes in on a ball that has just come back, to draw its player's eye.
    for (int i = 0; i < brawl->setup.players; i++) {
        double left = 1 - (brawl->tick - brawl->players[i].returns_at) * TICK / 0.7;
        if (attempt->state.balls[i].phase == BALL_ROLLING && left > 0)
            markers_ground_ring(markers, &attempt->ground.lattice, vec3_on_map(view->view.moment.balls[i].at),
                                0.5 + 1.2 * square(left), (Stroke){.colour = numbered_ball(i)->colour, .width = 4});
    }
    attempt_view_draw(&view->view, camera);
}

Icon brawl_feat_icon(BrawlFeat feat) {
    static const Icon ICONS[] = {[FEAT_CUP] = ICON_FLAG, [FEAT_KNOCK] = ICON_BOLT, [FEAT_POP] = ICON_BLOB};
    static_assert(COUNT_OF(ICONS) == FEAT_COUNT, "every feat has an icon");
    return ICONS[feat];
}

void brawl_feats_draw(Game *game, Rect row, const BrawlPlayer *player) {
    for (BrawlFeat feat = 0; feat < FEAT_COUNT; feat++) {
        Rect cell = rect_centred(rect_column(row, (int)feat, FEAT_COUNT, 0), 46, row.h);
        canvas_icon(game->canvas, brawl_feat_icon(feat), rect_middle(rect_cut_left(&cell, 18, 4)), 17, UI_DIM);
        ui_textf(game->ui, cell, text_coloured(TEXT_CAPTION, UI_INK), "%d", player->feats[feat]);
    }
}

static double hill_readiness(const Brawl *brawl, int player) {
    const Bender *bender = &brawl->live.bending.players[player];
    return bender->heave > 0 ? 0 : 1 - bender->rest_left * TICK / brawl->rules->hill_rest;
}

static void draw_card(Game *game, const Brawl *brawl, int index, Rect card, const char *name) {
    Ui *ui = game->ui;
    const BrawlPlayer *player = &brawl->players[index];
    const BallStyle *style = numbered_ball(index);
    canvas_box(game->canvas, card, UI_RADIUS, colour_fade(UI_NIGHT, 0.72));
    canvas_outline(game->canvas, card, UI_RADIUS, 2, style->colour);
    Rect body = rect_inset(card, 10, 6);
    ui_text(ui, rect_cut_top(&body, 20, 0), text_coloured(TEXT_CAPTION, UI_INK), name);
    Rect row = rect_cut_top(&body, 40, 0);
    ball_icon_draw(game->canvas, style, rect_middle(rect_cut_left(&row, 34, 8)), 32);
    if (player->score > 0 && brawl_place_of(brawl, index) == 1)
        canvas_icon(game->canvas, ICON_CROWN, rect_middle(rect_cut_right(&row, 30, 0)), 28, UI_GOLD);
    ui_textf(ui, row, text_sized(TEXT_TITLE, 36), "%d", player->score);
    brawl_feats_draw(game, rect_cut_top(&body, 20, 0), player);
    double readiness = hill_readiness(brawl, index);
    Colour colour = readiness < 1 ? UI_DIM : style->colour;
    canvas_icon(game->canvas, ICON_HILL, rect_middle(rect_cut_left(&body, 16, 6)), 16, colour);
    ui_meter(ui, rect_centred(body, body.w, 6), readiness, colour);
}

// Clockwise from the top left, as the tees are.
static Rect card_place(Rect screen, int player) {
    bool is_right = player == 1 || player == 2;
    return (Rect){is_right ? screen.x + screen.w - CARD_WIDTH : screen.x,
                  player >= 2 ? screen.y + screen.h - CARD_HEIGHT : screen.y, CARD_WIDTH, CARD_HEIGHT};
}

static Rect card_place_above_thumbs(Rect screen, int player) {
    if (screen.w < screen.h)
        return card_place(rect_cut_top(&screen, 2 * CARD_HEIGHT + UI_ROW + 2 * UI_GAP, 0), player);
    double inset = player >= 2 ? CARD_WIDTH + UI_GAP : 0;
    return card_place(rect_inset(rect_cut_top(&screen, CARD_HEIGHT, 0), inset, 0), player);
}

static void draw_tag(const LiveView *view, const Camera *camera, int player) {
    Canvas *canvas = view->view.game->canvas;
    Spot spot;
    if (!attempt_view_locate(&view->view, camera, view->view.moment.balls[player].at, &spot))
        return;
    spot.y -= 30;
    canvas_disc(canvas, spot, 12, colour_fade(UI_NIGHT, 0.8));
    canvas_disc(canvas, spot, 10.5, numbered_ball(player)->colour);
    canvas_text_at(canvas, spot, text_centred(text_coloured(TEXT_CAPTION, UI_NIGHT)),
                   (char[]){(char)('1' + player), '\0'});
}

void brawl_view_draw_hud(const LiveView *view, const Brawl *brawl, const Camera *camera, const char *const *names) {
    Game *game = view->view.game;
    Rect screen = ui_screen(game->ui);
    rect_cut_bottom(&screen, view->bottom_room, 0);
    for (int i = 0; i < brawl->setup.players; i++) {
        const char *name;
        if (names)
            name = phrase("%d · %s", i + 1, names[i]);
        else
            name = phrase(tr("Player %d"), i + 1);
        draw_card(game, brawl, i, game->input.by_touch ? card_place_above_thumbs(screen, i) : card_place(screen, i),
                  name);
        if (brawl->live.attempt->state.balls[i].phase == BALL_ROLLING)
            draw_tag(view, camera, i);
    }
    live_view_draw_balls(view, camera);
    live_view_draw_clock(view, rect_cut_top(&screen, 40, 0), brawl_ticks_left(brawl));
    live_view_draw_banner(view);
}
