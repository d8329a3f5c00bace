#include "view/live/steer_input.h"

#include "input/seats.h"

#define REACH 3.0 // metres: to a full lean by the pointer, and to a hill by keys or a stick

typedef struct Request {
    Vec2 lean;
    bool heaves;
    Vec2 hill; // from the ball
} Request;

static bool is_down(Press press) {
    return press.held || press.pressed;
}

static Press press_of(const Input *input, ControllerId seat, Action action) {
    return seat == CONTROLLER_NONE ? input->actions[action] : seat_press(input, seat, action);
}

static double axis_of(const Input *input, ControllerId seat, Action negative, Action positive) {
    return press_of(input, seat, positive).amount - press_of(input, seat, negative).amount;
}

// CONTROLLER_NONE stands for all devices.
static Request read_keys(const Input *input, ControllerId seat, const Ball *ball) {
    Request request = {.lean = {axis_of(input, seat, ACTION_LEAN_LEFT, ACTION_LEAN_RIGHT),
                                axis_of(input, seat, ACTION_LEAN_UP, ACTION_LEAN_DOWN)}};
    Vec2 way = {axis_of(input, seat, ACTION_HEAVE_LEFT, ACTION_HEAVE_RIGHT),
                axis_of(input, seat, ACTION_HEAVE_UP, ACTION_HEAVE_DOWN)};
    Vec2 velocity = vec3_on_map(ball->velocity);
    request.heaves = vec2_length(way) > 0.5;
    if (!request.heaves) {
        request.heaves = is_down(press_of(input, seat, ACTION_HEAVE_AHEAD));
        way = vec2_length(velocity) > 0.3 ? velocity : (Vec2){0, -1};
    }
    // It is measured from where the ball will be once the hill has risen.
    request.hill = vec2_add_scaled(vec2_scale(velocity, 0.25), vec2_unit(way), REACH);
    return request;
}

static void add_mouse(Request *request, const Game *game, const Camera *camera, const Ball *ball) {
    const Input *input = &game->input;
    Vec3 pointed = ball->at;
    ray_meets_plane(camera_ray(camera, input->pointer), ball->at, (Vec3){0, 1, 0}, &pointed);
    Vec2 way = vec3_on_map(vec3_sub(pointed, ball->at));
    if (input_held(input, ACTION_LEAN_TO_POINTER) && !ui_has_pointer(game->ui))
        request->lean = vec2_scale(way, 1 / REACH);
    if (is_down(input->actions[ACTION_HEAVE_AT_POINTER])) {
        request->heaves = true;
        request->hill = way;
    }
}

static Steer steer_of(Request request) {
    return steer_make(request.lean, request.heaves ? &request.hill : NULL);
}

Steer steer_from_all(const Game *game, const Camera *camera, const Ball *ball) {
    Request request = read_keys(&game->input, CONTROLLER_NONE, ball);
    add_mouse(&request, game, camera, ball);
    return steer_of(request);
}

Steer steer_from_mouse(const Game *game, const Camera *camera, const Ball *ball) {
    Request request = game->input.by_touch ? read_keys(&game->input, CONTROLLER_KEYBOARD, ball) : (Request){0};
    add_mouse(&request, game, camera, ball);
    return steer_of(request);
}

Steer steer_from_seat(const Game *game, ControllerId seat, const Ball *ball) {
    return steer_of(read_keys(&game->input, seat, ball));
}

void steer_prompts_draw(Game *game, Rect box, const char *heave_label) {
    if (game->input.by_touch) {
        ui_text(game->ui, box, text_centred(text_coloured(text_sized(TEXT_BODY, 18), UI_DIM)),
                tr("Drag on the left to lean the ground. Tap on the right to heave a hill."));
        return;
    }
    bool by_mouse = game->input.device == DEVICE_MOUSE;
    Prompt lean = {ACTION_LEAN_UP, tr("Lean the ground to steer")};
    Prompt heave = {ACTION_HEAVE_AHEAD, heave_label};
    if (by_mouse) {
        lean = (Prompt){ACTION_LEAN_TO_POINTER, tr("Hold to lean the ground toward the pointer")};
        heave.action = ACTION_HEAVE_AT_POINTER;
    }
    // A line each, as prompts that do not fit are left out.
    ui_prompts(game->ui, rect_cut_top(&box, box.h / 2, 0), ALIGN_CENTRE, &lean, 1);
    ui_prompts(game->ui, box, ALIGN_CENTRE, &heave, 1);
}
