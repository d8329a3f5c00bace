// Each player shaped a ground of their own. One of those is on show, and the other balls' ways are laid over it.
#include "screens/party/reveal.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "game/routes.h"
#include "ground/surface.h"
#include "platform/jobs/job.h"
#include "replay/replay.h"
#include "screens/party/badge.h"
#include "screens/party/judge.h"
#include "view/attempt/attempt_view.h"
#include "view/attempt/orbit_camera.h"
#include "view/menus/backdrop.h"

enum { TICKS_ON_THE_TEE = TICKS_PER_SECOND, MOST_TRAIL_POINTS = 400, CARD_HEIGHT = 76 };

typedef struct Reveal {
    Party *party;
    Judge *judge;
    Job *job; // NULL once the judge has finished
    AttemptView view;
    Orbit orbit;
    int host; // the player whose ground is on show
    int tick; // below 0 while the balls wait on the tee
    Replay clip;
} Reveal;

static void start_rolls(Reveal *reveal, int host) {
    reveal->host = host;
    reveal->tick = -TICKS_ON_THE_TEE;
    judge_tee_up(reveal->judge, reveal->judge->counted[host].moves);
    attempt_view_show(&reveal->view, reveal->judge->attempt);
}

static void take_verdict(Game *game, Reveal *reveal) {
    Party *party = reveal->party;
    job_end(reveal->job);
    reveal->job = NULL;
    int host = party_player_up(party);
    for (int player = 0; player < party->player_count; player++) {
        Result result = reveal->judge->counted[player].result;
        if (result.won)
            *party_score(party, player) = (HoleScore){result.stars, result.score, result.spent};
        if (!reveal->judge->counted[host].moves)
            host = player;
        journal("party: %s scores %d", party->names[player], party_score(party, player)->score);
    }
    Camera home = orbit_view_of(&party->levels[party->hole], game->target.width, game->target.height, 0.8);
    reveal->orbit = orbit_make(home);
    start_rolls(reveal, host);
}

static void run_tick(Game *game, Reveal *reveal) {
    Judge *judge = reveal->judge;
    reveal->tick++;
    if (reveal->tick == 0)
        audio_cue(game->audio, CUE_RELEASE);
    if (reveal->tick > 0 && reveal->tick <= judge->counted[reveal->host].ticks) {
        attempt_tick(judge->attempt);
        attempt_view_notice(&reveal->view);
    }
    for (int player = 0; player < reveal->party->player_count; player++)
        if (judge->counted[player].result.won && reveal->tick == judge->counted[player].ticks)
            audio_cue_step(game->audio, CUE_STAR, judge->counted[player].result.stars - 1);
}

static void advance(Game *game, Reveal *reveal, double seconds, double speed) {
    for (int due = attempt_view_begin_frame(&reveal->view, seconds, speed); due > 0; due--)
        run_tick(game, reveal);
    orbit_update(&reveal->orbit, game->target.width, game->target.height, seconds);
    attempt_view_end_frame(&reveal->view, &reveal->orbit.camera);
}

static void update(Game *game, void *self, double seconds) {
    Reveal *reveal = self;
    if (reveal->job && job_is_done(reveal->job))
        take_verdict(game, reveal);
    if (reveal->job)
        return;
    // Keys and sticks work the buttons here, so only the mouse turns the view.
    if (game->input.click.held && !ui_has_pointer(game->ui))
        orbit_drag(&reveal->orbit, &game->settings, game->input.motion);
    orbit_steer(&reveal->orbit, &game->input, &game->settings, !ui_has_pointer(game->ui), seconds);
    advance(game, reveal, seconds, 1);
}

static void idle(Game *game, void *self, double seconds) {
    Reveal *reveal = self;
    if (!reveal->job)
        advance(game, reveal, seconds, 0);
}

// `along` counts the track's points, with fractions between them.
static Vec3 place_on_show(const Reveal *reveal, const Track *track, double along) {
    int before = int_min((int)along, track->count - 1);
    int after = int_min(before + 1, track->count - 1);
    Vec3 place = vec3_lerp(track->points[before], track->points[after], lesser(along - before, 1));
    place.y += surface_height(&reveal->judge->attempt->ground.lattice, vec3_on_map(place));
    return place;
}

static double progress_along(const Reveal *reveal, const Track *track) {
    return clamp((reveal->tick - 1 + reveal->view.ticker.owed) / TICKS_PER_TRACK_POINT, 0, track->count - 1);
}

static void draw_track(const Reveal *reveal, Markers *markers, int player, const Track *track) {
    Vec3 trail[MOST_TRAIL_POINTS + 1];
    double along = progress_along(reveal, track);
    int stride = 1 + track->count / MOST_TRAIL_POINTS;
    int count = 0;
    for (int point = 0; point < along; point += stride)
        trail[count++] = place_on_show(reveal, track, point);
    Vec3 ball = place_on_show(reveal, track, along);
    trail[count++] = ball;
    // Where ways coincide, a later player's thinner line leaves the earlier ones showing.
    if (count > 1)
        markers_path(markers, trail, count, (Stroke){.colour = badge_colour(player), .width = 7 - 1.5 * player});
    if (player != reveal->host) {
        markers_badge(markers, ball, SPRITE_DISC, 17, UI_NIGHT);
        markers_badge(markers, ball, SPRITE_DISC, 13, badge_colour(player));
    }
}

static void draw(Game *game, void *self) {
    Reveal *reveal = self;
    if (reveal->job) {
        backdrop_draw(game, reveal->party->levels[reveal->party->hole].world);
        return;
    }
    Markers *markers = scene_markers(game->scene, &reveal->orbit.camera);
    for (int player = 0; player < reveal->party->player_count; player++)
        for (int ball = 0; ball < MAX_TEES; ball++)
            if (reveal->judge->counted[player].tracks[ball].count > 0)
                draw_track(reveal, markers, player, &reveal->judge->counted[player].tracks[ball]);
    attempt_view_draw(&reveal->view, &reveal->orbit.camera);
}

// The badges fan out, so that balls in one place hide no one.
static void draw_badge_over_ball(Game *game, const Reveal *reveal, int player, const Track *track) {
    Spot ball;
    Vec3 place = place_on_show(reveal, track, progress_along(reveal, track));
    if (!attempt_view_locate(&reveal->view, &reveal->orbit.camera, place, &ball))
        return;
    Spot badge = {ball.x + 32 * (player - (reveal->party->player_count - 1) / 2.0), ball.y - 46};
    canvas_line(game->canvas, (Spot){lerp(ball.x, badge.x, 0.2), ball.y - 9}, badge, 2, badge_colour(player));
    canvas_disc(game->canvas, badge, 16, UI_NIGHT);
    badge_draw(game, player, badge, 14);
}

static void draw_outcome(Game *game, const Reveal *reveal, Rect line, const JudgedRoll *roll) {
    Ui *ui = game->ui;
    if (!roll->moves) {
        ui_text(ui, line, TEXT_CAPTION, tr("Passed"));
    } else if (reveal->tick < roll->ticks) {
        ui_textf(ui, line, TEXT_CAPTION, tr("Spent %.1f"), roll->result.spent);
    } else if (!roll->result.won) {
        ui_text(ui, line, text_coloured(TEXT_CAPTION, UI_RED),
                roll->result.outcome == OUTCOME_OVERDRAWN ? tr("Overdrawn") : tr("Missed"));
    } else {
        double earned = lesser(4 * TICK * (reveal->tick - roll->ticks), roll->result.stars);
        ui_stars(ui, rect_centred(rect_cut_right(&line, 60, 4), 60, 18), earned);
        ui_textf(ui, line, text_coloured(TEXT_LABEL, UI_GOLD), "%d", roll->result.score);
    }
}

static void draw_card(Game *game, Reveal *reveal, Rect card, int player) {
    const JudgedRoll *roll = &reveal->judge->counted[player];
    Touch touch = ui_touch(game->ui, card, reveal->party->names[player], false);
    ui_tip(game->ui, tr("Watch on this player's ground"));
    Rect body = rect_inset(ui_panel(game->ui, card), -8, 0);
    if (player == reveal->host)
        canvas_outline(game->canvas, card, UI_RADIUS + 4, 3, badge_colour(player));
    ui_focus_ring(game->ui, card, UI_RADIUS + 4, touch);
    badge_draw(game, player, rect_middle(rect_cut_left(&body, 40, 8)), 19);
    ui_text(game->ui, rect_cut_top(&body, body.h / 2, 0), TEXT_LABEL, reveal->party->names[player]);
    draw_outcome(game, reveal, body, roll);
    if (touch.pressed && roll->moves)
        start_rolls(reveal, player);
}

static void draw_buttons(Game *game, Reveal *reveal, Rect row) {
    Ui *ui = game->ui;
    const Level *level = reveal->judge->playfield->level;
    const Moves *moves = reveal->judge->counted[reveal->host].moves;
    double wide = lesser(220, (row.w - 3 * UI_GAP) / 2 - 56);
    Button onward = {.label = tr("Scorecard"), .icon = ICON_TROPHY, .look = BUTTON_PRIMARY, .preferred = true};
    if (ui_button_with(ui, rect_cut_right(&row, wide, UI_GAP), onward) || ui_back(ui))
        game_pop(game);
    if (ui_button_with(ui, rect_cut_left(&row, wide, UI_GAP), (Button){.label = tr("Watch again"), .icon = ICON_RETRY}))
        start_rolls(reveal, reveal->host);
    if (!moves)
        return;
    if (ui_button_with(ui, rect_cut_left(&row, 56, UI_GAP), (Button){.icon = ICON_EYE, .tip = tr("Replay")}))
        game->routes->replay_viewer(game, replay_of_puzzle(level, moves), level->name);
    Button save = {.icon = ICON_CAMERA, .tip = tr("Save a GIF"), .shortcut = ACTION_SAVE_CLIP};
    if (ui_button_with(ui, rect_cut_left(&row, 56, UI_GAP), save) || input_pressed(&game->input, ACTION_SAVE_CLIP)) {
        replay_free(&reveal->clip);
        reveal->clip = replay_of_puzzle(level, moves);
        game->routes->clip(game, &reveal->clip, reveal->clip.ticks);
    }
}

static void draw_ui(Game *game, void *self) {
    Reveal *reveal = self;
    const Party *party = reveal->party;
    Rect screen = ui_screen(game->ui);
    if (reveal->job) {
        ui_spinner(game->ui, rect_middle(screen), 16);
        return;
    }
    for (int player = 0; player < party->player_count; player++)
        for (int ball = 0; ball < MAX_TEES; ball++)
            if (reveal->judge->counted[player].tracks[ball].count > 0)
                draw_badge_over_ball(game, reveal, player, &reveal->judge->counted[player].tracks[ball]);
    int in_row = ui_is_narrow(game->ui) ? 2 : party->player_count;
    Cells cards = ui_cells(game->ui, &screen, party->player_count, in_row, CARD_HEIGHT);
    cards.area = ui_box(cards.area, 260 * in_row, cards.area.h);
    for (int player = 0; player < party->player_count; player++)
        draw_card(game, reveal, ui_cell(cards, player), player);
    ui_textf(game->ui, rect_cut_top(&screen, 26, 0), text_shadowed(text_centred(TEXT_LABEL)),
             tr("Every ball, on the ground as %s shaped it"), party->names[reveal->host]);
    draw_buttons(game, reveal, rect_cut_bottom(&screen, 52, 0));
}

static void close_reveal(Game *game, void *self) {
    (void)game;
    Reveal *reveal = self;
    job_end(reveal->job);
    judge_destroy(reveal->judge);
    replay_free(&reveal->clip);
    free(reveal);
}

static const Screen SCREEN = {.name = "party reveal",
                              .groups = GROUP_MENU,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .close = close_reveal};

void reveal_open(Game *game, Party *party) {
    Reveal *reveal = NEW(Reveal, 1);
    *reveal = (Reveal){.party = party, .judge = judge_create(party), .view = attempt_view_make(game)};
    reveal->job = job_start_search(judge_step, reveal->judge);
    game_push(game, &SCREEN, reveal);
}
