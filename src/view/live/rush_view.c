#include "view/live/rush_view.h"

#include <assert.h>

#include "ground/surface.h"
#include "rush/bot.h"
#include "view/attempt/overlays.h"
#include "view/ease.h"

#define CAMERA_DISTANCE 19.0
#define CAMERA_LEAD 0.6 // seconds ahead of the ball
enum { MAP_WIDTH = 190, MAP_HEIGHT = 130, MOST_MAP_LINES = 400 };

static const RushMedal BEST_FIRST[] = {RUSH_GOLD, RUSH_SILVER, RUSH_BRONZE};

Colour rush_medal_colour(RushMedal medal) {
    static const unsigned COLOURS[] = {
        [RUSH_NO_MEDAL] = 0x4a5390, [RUSH_BRONZE] = 0xe0915a, [RUSH_SILVER] = 0xdfe7f5, [RUSH_GOLD] = 0xffcf48};
    static_assert(COUNT_OF(COLOURS) == RUSH_MEDAL_COUNT, "every medal has a colour");
    return colour_hex(COLOURS[medal]);
}

void rush_medals_draw(Game *game, Rect row, double gold, double best) {
    RushMedal earned = rush_medal_for(gold, best);
    bool is_earned = false;
    for (int i = 0; i < COUNT_OF(BEST_FIRST); i++) {
        is_earned = is_earned || BEST_FIRST[i] == earned;
        Rect cell = rect_centred(rect_column(row, i, COUNT_OF(BEST_FIRST), 0), 104, row.h);
        Spot middle = rect_middle(rect_cut_left(&cell, 30, 4));
        canvas_icon(game->canvas, ICON_MEDAL, middle, 28,
                    colour_fade(rush_medal_colour(BEST_FIRST[i]), is_earned ? 1 : 0.55));
        if (is_earned)
            canvas_icon(game->canvas, ICON_CHECK, (Spot){middle.x + 10, middle.y + 9}, 16, UI_GREEN);
        ui_textf(game->ui, cell, text_coloured(TEXT_LABEL, is_earned ? UI_INK : UI_DIM), "%.1f",
                 rush_medal_time(gold, BEST_FIRST[i]));
    }
}

static Vec3 on_unbent_ground(const Rush *rush, Vec2 place) {
    return vec2_at_height(place, surface_height(&rush->live.level.lattice, place));
}

static Vec3 camera_target(const Rush *rush) {
    const Ball *ball = rush_ball(rush);
    const Level *level = &rush->live.level;
    if (ball->phase == BALL_IN_PIPE)
        return on_unbent_ground(rush, level->pipes[ball->pipe].to);
    if (rush->phase == RUSH_LOST)
        return on_unbent_ground(rush, rush->checkpoint >= 0 ? level->beacons[rush->checkpoint].at : level->tees[0].at);
    Vec2 velocity = vec3_on_map(ball->velocity);
    double lead = rush->phase == RUSH_ROLLING ? lesser(CAMERA_LEAD * vec2_length(velocity), 5) : 0;
    Vec2 ahead = vec2_add_scaled(vec3_on_map(ball->at), vec2_unit(velocity), lead);
    return vec2_at_height(ahead, on_unbent_ground(rush, vec3_on_map(ball->at)).y);
}

LiveView rush_view_make(Game *game, const Rush *rush) {
    LiveView view = live_view_make(game, rush->live.attempt);
    view.camera.pitch = 0.9;
    view.camera.distance = CAMERA_DISTANCE;
    view.camera.target = camera_target(rush);
    view.phase = rush->phase;
    return view;
}

void rush_view_notice(LiveView *view, const Rush *rush) {
    live_view_notice(view);
    if ((int)rush->phase == view->phase)
        return;
    view->phase = rush->phase;
    if (rush->phase == RUSH_LOST) {
        live_view_announce(view, loss_in_words(rush_ball(rush)->outcome));
        audio_cue(view->view.audio, CUE_LOST_BALL);
    } else if (rush->phase == RUSH_FINISHED) {
        audio_cue(view->view.audio, CUE_WIN);
    }
}

void rush_view_follow(LiveView *view, const Rush *rush, double seconds) {
    live_view_update(view, &rush->live, seconds);
    live_view_aim(view, camera_target(rush), rush->phase == RUSH_FINISHED ? 12 : CAMERA_DISTANCE, seconds);
    ease(&view->camera.shift.y, 0, 2.5, seconds);
}

void rush_view_draw(LiveView *view, const Rush *rush, const Camera *camera) {
    live_view_mark(view, &rush->live, camera);
    attempt_view_draw(&view->view, camera);
}

// The first beacon that is still dark, else the first guard, else the cup.
static void point_to_goal(const LiveView *view, const Rush *rush, const Camera *camera) {
    const Attempt *attempt = rush->live.attempt;
    for (int i = 0; i < rush->live.level.beacon_count; i++) {
        if (!attempt_has_lit(attempt, i)) {
            live_view_point_to(view, camera, attempt->playfield->beacons[i], ICON_BEACON, UI_GOLD);
            return;
        }
    }
    for (const Blob *blob = attempt->state.blobs; blob < attempt->state.blobs + attempt->state.blob_count; blob++) {
        if (blob->is_guard && blob_has_body(blob)) {
            live_view_point_to(view, camera, blob->at, ICON_CROWN, UI_GOLD);
            return;
        }
    }
    live_view_point_to(view, camera, on_unbent_ground(rush, attempt->state.cups[0]), ICON_FLAG, UI_GOLD);
}

typedef struct Map {
    Spot corner;
    double scale; // canvas units a metre
} Map;

static Spot on_map(Map map, Vec2 place) {
    return (Spot){map.corner.x + place.x * map.scale, map.corner.y + place.z * map.scale};
}

static void draw_edges(Canvas *canvas, Map map, const Segments *edges) {
    double shortest = greater(4 / map.scale, (double)edges->count / MOST_MAP_LINES / 2);
    for (int first = 0, last = 0; first < edges->count; first = ++last) {
        while (last + 1 < edges->count && vec2_distance(edges->items[last].to, edges->items[last + 1].from) < 0.01 &&
               vec2_distance(edges->items[first].from, edges->items[last].to) < shortest)
            last++;
        canvas_line(canvas, on_map(map, edges->items[first].from), on_map(map, edges->items[last].to), 1.5, UI_DIM);
    }
}

static void draw_route(Canvas *canvas, Map map, const Level *level, Places route, double width, Colour colour) {
    Vec2 from = level->tees[0].at;
    for (int i = 0; i <= route.count; i++) {
        Vec2 to = i < route.count ? route.items[i] : level->cups[0].at;
        canvas_line(canvas, on_map(map, from), on_map(map, to), width, colour);
        const Pipe *pipe = racing_line_pipe_at(level, to);
        from = pipe ? pipe->to : to;
    }
}

// An island's edges say little of a way that water or rails mark out, so the routes are shown where there are any.
static void draw_ways(Canvas *canvas, Map map, const Rush *rush) {
    const Level *level = &rush->live.level;
    if (level->rush.route.count == 0) {
        draw_edges(canvas, map, &rush->live.playfield->edges);
        return;
    }
    draw_route(canvas, map, level, level->rush.route, 2, UI_GOLD);
    draw_route(canvas, map, level, rush_route(level, true), 5, colour_mix(UI_NIGHT, UI_DIM, 0.7));
}

static void draw_map(const LiveView *view, const Rush *rush, Rect corner) {
    const Level *level = &rush->live.level;
    const Moment *moment = &view->view.moment;
    Canvas *canvas = view->view.game->canvas;
    Vec2 size = {level->lattice.wide * level->lattice.tile_size, level->lattice.deep * level->lattice.tile_size};
    Map map = {.scale = lesser(MAP_WIDTH / size.x, MAP_HEIGHT / size.z)};
    Rect box = {0, 0, size.x * map.scale, size.z * map.scale};
    box.x = map.corner.x = corner.x + corner.w - box.w;
    box.y = map.corner.y = corner.y + corner.h - box.h;
    canvas_box(canvas, rect_inset(box, -6, -6), 10, colour_fade(UI_NIGHT, 0.6));
    draw_ways(canvas, map, rush);
    for (int i = 0; i < level->beacon_count; i++)
        canvas_icon(canvas, attempt_has_lit(moment->attempt, i) ? ICON_CHECK : ICON_CIRCLE,
                    on_map(map, level->beacons[i].at), 11, attempt_has_lit(moment->attempt, i) ? UI_GREEN : UI_GOLD);
    for (int i = 0; i < level->cup_count; i++)
        canvas_icon(canvas, ICON_FLAG, on_map(map, level->cups[i].at), 15, UI_RED);
    for (int i = 0; i < moment->ghost_count; i++)
        canvas_disc(canvas, on_map(map, vec3_on_map(moment->ghosts[i].at)), 3, colour_fade(UI_BLUE, 0.9));
    canvas_disc(canvas, on_map(map, vec3_on_map(moment->balls[0].at)), 4, UI_INK);
}

// Its digits have places of their own, so that they do not jostle.
static void draw_time(Game *game, Rect box, double seconds) {
    char digits[16];
    int count = snprintf(digits, sizeof digits, "%.2f", seconds);
    double x = rect_middle(box).x - (count * 27 - 14) / 2.0;
    for (int i = 0; i < count; i++) {
        double width = digits[i] == '.' ? 13 : 27;
        canvas_text_at(game->canvas, (Spot){x + width / 2, rect_middle(box).y},
                       text_shadowed(text_centred(text_sized(TEXT_TITLE, 44 / game->settings.text_scale))),
                       (char[]){digits[i], '\0'});
        x += width;
    }
}

// The best medal that is still within reach, and the time that it needs.
static void draw_next_medal(Game *game, Rect box, double gold, double seconds) {
    RushMedal medal = rush_medal_for(gold, greater(seconds, TICK));
    if (medal == RUSH_NO_MEDAL)
        return;
    box = rect_centred(box, 84, box.h);
    canvas_icon(game->canvas, ICON_MEDAL, rect_middle(rect_cut_left(&box, 24, 4)), 22, rush_medal_colour(medal));
    ui_textf(game->ui, box, text_shadowed(text_coloured(TEXT_LABEL, rush_medal_colour(medal))), "%.1f",
             rush_medal_time(gold, medal));
}

static void draw_goals(Game *game, const Rush *rush, Rect box) {
    const AttemptState *state = &rush->live.attempt->state;
    int beacons = rush->live.level.beacon_count;
    TextStyle style = text_shadowed(TEXT_HEADING);
    if (beacons > 0) {
        canvas_icon(game->canvas, ICON_BEACON, rect_middle(rect_cut_left(&box, 30, 6)), 28, UI_GOLD);
        ui_textf(game->ui, rect_cut_left(&box, 80, 0), style, "%d/%d", beacons - state->beacons_left, beacons);
    }
    if (state->guards_left > 0) {
        canvas_icon(game->canvas, ICON_CROWN, rect_middle(rect_cut_left(&box, 30, 6)), 28, UI_GOLD);
        ui_textf(game->ui, box, style, "%d", state->guards_left);
    }
}

void rush_view_mark_ends(const LiveView *view, const Rush *rush, const Camera *camera) {
    const Level *level = &rush->live.level;
    Canvas *canvas = view->view.game->canvas;
    for (int i = 0; i < 2; i++) {
        Spot spot;
        Vec2 end = i == 0 ? level->tees[0].at : level->cups[0].at;
        if (!attempt_view_locate(&view->view, camera, on_unbent_ground(rush, end), &spot))
            continue;
        Spot head = {spot.x, spot.y - 40 - 3 * sin(4 * view->view.game->time)};
        canvas_line(canvas, (Spot){spot.x, spot.y - 6}, head, 3, UI_NIGHT);
        canvas_disc(canvas, head, 18, UI_NIGHT);
        canvas_icon(canvas, i == 0 ? ICON_BALL : ICON_FLAG, head, 23, i == 0 ? UI_INK : UI_RED);
    }
}

void rush_view_draw_hud(const LiveView *view, const Rush *rush, const Camera *camera) {
    Game *game = view->view.game;
    Rect screen = ui_screen(game->ui);
    if (rush->phase == RUSH_ROLLING) {
        overlay_toughness(&view->view, camera);
        point_to_goal(view, rush, camera);
    }
    live_view_draw_balls(view, camera);
    Rect top = rect_cut_top(&screen, 48, 0);
    ui_backing(game->ui, (Rect){rect_middle(top).x - 66, top.y, 132, 74});
    draw_time(game, top, rush_seconds(rush->tick));
    draw_goals(game, rush, rect_cut_left(&top, 260, 0));
    draw_next_medal(game, rect_cut_top(&screen, 26, 0), rush->live.level.rush.gold, rush->tick * TICK);
    rect_cut_bottom(&screen, view->bottom_room, 0);
    if (game->input.by_touch) // the right thumb has the corner
        screen.h = MAP_HEIGHT;
    draw_map(view, rush, screen);
    live_view_draw_banner(view);
}
