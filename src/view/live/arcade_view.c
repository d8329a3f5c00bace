#include "view/live/arcade_view.h"

#include "view/attempt/overlays.h"
#include "view/ease.h"

static Vec3 middle_of(const Arcade *arcade) {
    const Lattice *lattice = &arcade->live.level.lattice;
    return (Vec3){lattice->wide * lattice->tile_size / 2, 0, lattice->deep * lattice->tile_size / 2};
}

LiveView arcade_view_make(Game *game, const Arcade *arcade) {
    LiveView view = live_view_make(game, arcade->live.attempt);
    view.camera.pitch = 0.85;
    view.camera.distance = 30;
    view.camera.target = vec2_at_height(arcade->live.level.tees[0].at, 0);
    view.shown_score = arcade->score;
    return view;
}

static void notice_wave(LiveView *view, const Arcade *arcade) {
    const char *text = phrase(arcade->boss >= 0 ? tr("Wave %d: boss!") : tr("Wave %d"), arcade->wave);
    attempt_view_show(&view->view, arcade->live.attempt);
    live_view_announce(view, text);
    audio_cue(view->view.audio, arcade->boss >= 0 ? CUE_BOSS : CUE_WAVE);
}

static void notice_phase(LiveView *view, const Arcade *arcade) {
    if (arcade->phase == ARCADE_LOST) {
        live_view_announce(view, loss_in_words(arcade->live.attempt->state.outcome));
        audio_cue(view->view.audio, CUE_LOST_BALL);
    } else if (arcade->phase == ARCADE_HOLED) {
        live_view_announce(view, tr("Wave cleared!"));
        audio_cue(view->view.audio, CUE_WIN);
    } else if (arcade->phase == ARCADE_OVER) {
        audio_cue(view->view.audio, CUE_GAME_OVER);
    }
}

void arcade_view_notice(LiveView *view, const Arcade *arcade) {
    if (arcade->wave != view->wave)
        notice_wave(view, arcade);
    live_view_notice(view);
    for (const Award *award = arcade->awards; award < arcade->awards + arcade->award_count; award++)
        attempt_view_float(&view->view, award->at, award->multiplier > 1 ? UI_GOLD : UI_INK,
                           22 + lesser(award->score / 30.0, 26), "+%d", award->score);
    if ((int)arcade->phase != view->phase)
        notice_phase(view, arcade);
    bool is_open = attempt_cups_are_open(arcade->live.attempt);
    if (is_open && !view->cups_were_open) {
        live_view_announce(view, tr("The cup is open!"));
        audio_cue(view->view.audio, CUE_CUP_OPENS);
    }
    if (arcade->phase == ARCADE_ROLLING)
        live_view_sound_clock(view, arcade->clock);
    view->wave = arcade->wave;
    view->phase = arcade->phase;
    view->cups_were_open = is_open;
}

// It looks a little ahead of the ball, and leans toward the middle, where the rest of the wave is.
void arcade_view_follow(LiveView *view, const Arcade *arcade, double seconds) {
    const Ball *ball = arcade_ball(arcade);
    double lead = arcade->phase == ARCADE_ROLLING ? 0.3 : 0;
    Vec2 ahead = vec2_add_scaled(vec3_on_map(ball->at), vec3_on_map(ball->velocity), lead);
    Vec3 target = vec3_lerp(vec2_at_height(ahead, 0), vec3_add(middle_of(arcade), (Vec3){0, 0, 1}), 0.3);
    live_view_update(view, &arcade->live, seconds);
    live_view_aim(view, target, arcade->phase == ARCADE_HOLED ? 14 : 19, seconds);
    ease(&view->shown_score, arcade->score, 10, seconds);
}

static void mark_dazed(const Blob *blob, Markers *markers, double time) {
    for (int star = 0; star < 3; star++) {
        Vec3 round_head = {0.4 * sin(6 * time + 2.1 * star), 1.1, 0.4 * cos(6 * time + 2.1 * star)};
        markers_badge(markers, vec3_add_scaled(blob->at, round_head, blob->size), SPRITE_SPARK, 14, UI_GOLD);
    }
}

void arcade_view_draw(LiveView *view, const Arcade *arcade, const Camera *camera) {
    const AttemptState *state = &arcade->live.attempt->state;
    const Lattice *ground = &arcade->live.attempt->ground.lattice;
    Markers *markers = live_view_mark(view, &arcade->live, camera);
    double time = view->view.moment.time;
    for (const Gap *gap = arcade->gaps.items; gap < arcade->gaps.items + arcade->gaps.count; gap++)
        markers_ground_line(markers, ground, gap->from, gap->to,
                            (Stroke){.colour = UI_RED, .width = 5, .dash = 0.6, .travel = 0.4 * time});
    if (arcade->phase == ARCADE_ROLLING && !state->cups_locked)
        markers_ground_line(markers, ground, vec3_on_map(view->view.moment.balls[0].at), state->cups[0],
                            (Stroke){.colour = colour_fade(UI_GOLD, 0.5), .width = 2, .dash = 0.5, .travel = time});
    for (int i = 0; i < state->blob_count; i++)
        if (arcade->dazed[i] > 0 && blob_has_body(&state->blobs[i]))
            mark_dazed(&state->blobs[i], markers, time);
    attempt_view_draw(&view->view, camera);
}

static void draw_standing(Game *game, const Arcade *arcade, Rect box) {
    ui_textf(game->ui, rect_cut_top(&box, 40, 0), text_shadowed(text_sized(TEXT_TITLE, 32)), tr("Wave %d"),
             arcade->wave);
    for (int i = 0; i < arcade->balls; i++)
        canvas_icon(game->canvas, ICON_BALL, rect_middle(rect_cut_left(&box, 26, 2)), 24, UI_INK);
    canvas_icon(game->canvas, ICON_BLOB, rect_middle(rect_cut_left(&box, 50, -6)), 24, UI_RED);
    ui_textf(game->ui, box, text_shadowed(TEXT_LABEL), "%d", arcade->foes);
}

static void draw_figures(const LiveView *view, const Arcade *arcade) {
    Game *game = view->view.game;
    Ui *ui = game->ui;
    Rect screen = ui_screen(ui);
    Rect top = rect_cut_top(&screen, 76, 0);
    double side = lesser(260, 0.41 * top.w);
    canvas_gradient(game->canvas, (Rect){0, 0, canvas_bounds(game->canvas).w, top.y + 1.6 * top.h}, 0,
                    colour_fade(UI_NIGHT, 0.7), colour_fade(UI_NIGHT, 0));
    draw_standing(game, arcade, rect_cut_left(&top, side, 0));
    Rect right = rect_cut_right(&top, side, 0);
    ui_textf(ui, rect_cut_top(&right, 44, 0), text_shadowed(text_aligned(TEXT_TITLE, ALIGN_RIGHT)), "%d",
             round_to_int(view->shown_score));
    int multiplier = arcade_multiplier(arcade);
    ui_textf(ui, right,
             text_shadowed(text_aligned(text_coloured(TEXT_HEADING, multiplier > 1 ? UI_GOLD : UI_DIM), ALIGN_RIGHT)),
             "×%d", multiplier);
    live_view_draw_clock(view, rect_cut_top(&top, 44, 6), arcade->clock);
    if (arcade->boss >= 0 && blob_has_body(&arcade->live.attempt->state.blobs[arcade->boss]))
        ui_meter(ui, rect_centred(top, lesser(240, 1.6 * top.w), 12),
                 ui_ease(ui, "boss", 0, (double)arcade->boss_hits / arcade->rules->boss_hits), UI_RED);
    rect_cut_bottom(&screen, view->bottom_room, 0);
    Rect meter = rect_centred(rect_cut_bottom(&screen, 24, 0), 300, 24);
    ui_backing(ui, meter);
    canvas_icon(game->canvas, ICON_HILL, rect_middle(rect_cut_left(&meter, 26, 8)), 26, UI_INK);
    ui_meter(ui, rect_inset(meter, 0, 5), 1 - ground_spent(&arcade->live.attempt->ground) / arcade->live.bending.budget,
             UI_GREEN);
}

void arcade_view_draw_hud(const LiveView *view, const Arcade *arcade, const Camera *camera) {
    const AttemptState *state = &arcade->live.attempt->state;
    if (arcade->phase == ARCADE_ROLLING) {
        overlay_toughness(&view->view, camera);
        for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++)
            if (blob_is_foe(blob))
                live_view_point_to(view, camera, blob->at, ICON_BLOB, colour_hex(blob_kind(blob)->kind.colour));
    }
    live_view_draw_balls(view, camera);
    draw_figures(view, arcade);
    live_view_draw_banner(view);
}
