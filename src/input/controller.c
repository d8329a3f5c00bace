#include "input/controller.h"

#include "base/maths.h"

#define FIRST_REPEAT 0.35 // seconds
#define NEXT_REPEAT 0.07
#define CHORD_GRACE 0.3 // Ctrl moves nothing for this long, as a letter may follow
#define DEAD_ZONE 0.2   // of a stick's travel
#define PUSHED 0.55     // a stick counts as a press from here,
#define LET_GO 0.35     // until it is back here

static const Binding LEFT_BUTTON = {BIND_MOUSE, SDL_BUTTON_LEFT};

static bool same(Binding a, Binding b) {
    return a.kind == b.kind && a.code == b.code;
}

static bool is_heard(const Controller *controller, int action) {
    return ACTIONS[action].group & controller->groups;
}

static bool is_ctrl(Binding source) {
    return source.kind == BIND_PLACE && (source.code == SDL_SCANCODE_LCTRL || source.code == SDL_SCANCODE_RCTRL);
}

void press_set_held(Press *press, bool held) {
    if (held && !press->held) {
        press->pressed = press->repeated = true;
        press->wait = FIRST_REPEAT;
    }
    press->released |= press->held && !held;
    press->held = held;
}

// Presses every action that has a binding of this kind on the source. False if there is none.
static bool fire(Controller *controller, Binding source, BindingKind kind) {
    bool fired = false;
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < SLOT_COUNT && is_heard(controller, action); slot++) {
            Binding binding = controller->bindings->slots[action][slot];
            if (binding.kind != kind ||
                (source.kind == BIND_PLACE ? (int)binding_place(binding) : binding.code) != source.code)
                continue;
            controller->sources[action][slot] = source;
            press_set_held(&controller->actions[action], true);
            fired = true;
        }
    return fired;
}

void controller_press(Controller *controller, Binding source, bool with_ctrl) {
    if (same(source, LEFT_BUTTON))
        press_set_held(&controller->click, true);
    if (with_ctrl && fire(controller, source, BIND_CHORD)) {
        controller_release(controller, (Binding){BIND_PLACE, SDL_SCANCODE_LCTRL});
        controller_release(controller, (Binding){BIND_PLACE, SDL_SCANCODE_RCTRL});
    } else if (!fire(controller, source, source.kind) && source.kind == BIND_PLACE) {
        fire(controller, source, BIND_LETTER);
    }
}

static bool has_source(const Controller *controller, int action) {
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (controller->sources[action][slot].kind != BIND_NONE)
            return true;
    return false;
}

void controller_release(Controller *controller, Binding source) {
    if (same(source, LEFT_BUTTON))
        press_set_held(&controller->click, false);
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            if (same(controller->sources[action][slot], source)) {
                controller->sources[action][slot] = (Binding){0};
                press_set_held(&controller->actions[action], has_source(controller, action));
            }
}

// Clears what is true for one frame only.
static void press_age(Press *press) {
    press->pressed = press->released = press->repeated = false;
}

void controller_begin_frame(Controller *controller, unsigned groups) {
    controller->groups = groups;
    press_age(&controller->click);
    for (int action = 0; action < ACTION_COUNT; action++) {
        press_age(&controller->actions[action]);
        if (!is_heard(controller, action)) {
            controller->actions[action] = (Press){0};
            SDL_zeroa(controller->sources[action]);
        }
    }
}

// A stick's dead zone is round, so that it neither drifts nor sticks to its axes.
static double axis_amount(const Controller *controller, Binding binding) {
    if (binding.kind != BIND_AXIS_LOW && binding.kind != BIND_AXIS_HIGH)
        return 0;
    double along = binding.kind == BIND_AXIS_LOW ? -controller->axes[binding.code] : controller->axes[binding.code];
    int other_axis = binding.code ^ 1; // SDL numbers each stick's two axes 2n and 2n + 1
    double across = binding.code < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? controller->axes[other_axis] : 0;
    double travel = sqrt(square(along) + square(across));
    if (along <= 0 || travel <= DEAD_ZONE)
        return 0;
    return along / travel * lesser(1, (travel - DEAD_ZONE) / (1 - DEAD_ZONE));
}

// Menus answer to the left stick as well as to their own bindings.
static const Binding MENU_STICK[ACTION_COUNT] = {
    [ACTION_MENU_UP] = {BIND_AXIS_LOW, SDL_CONTROLLER_AXIS_LEFTY},
    [ACTION_MENU_DOWN] = {BIND_AXIS_HIGH, SDL_CONTROLLER_AXIS_LEFTY},
    [ACTION_MENU_LEFT] = {BIND_AXIS_LOW, SDL_CONTROLLER_AXIS_LEFTX},
    [ACTION_MENU_RIGHT] = {BIND_AXIS_HIGH, SDL_CONTROLLER_AXIS_LEFTX},
};

static double stick_amount(const Controller *controller, int action) {
    double pushed = greater(axis_amount(controller, controller->bindings->slots[action][SLOT_GAMEPAD]),
                            axis_amount(controller, MENU_STICK[action]));
    return greater(pushed, controller->touched[action]);
}

static void repeat(Press *press, double seconds) {
    if (!press->held || press->pressed)
        return;
    press->wait -= seconds;
    if (press->wait <= 0) {
        press->repeated = true;
        press->wait = NEXT_REPEAT;
    }
}

void controller_end_frame(Controller *controller, double seconds) {
    bool ctrl_held = false;
    for (int action = 0; action < ACTION_COUNT; action++) {
        Press *press = &controller->actions[action];
        bool by_ctrl =
            is_ctrl(controller->sources[action][SLOT_FIRST]) || is_ctrl(controller->sources[action][SLOT_SECOND]);
        bool by_button = has_source(controller, action);
        double stick = is_heard(controller, action) ? stick_amount(controller, action) : 0;
        press_set_held(press, by_button || stick > (press->held ? LET_GO : PUSHED));
        press->amount = by_button && !(by_ctrl && controller->ctrl_seconds < CHORD_GRACE) ? 1 : stick;
        repeat(press, seconds);
        ctrl_held |= by_ctrl;
    }
    repeat(&controller->click, seconds);
    controller->ctrl_seconds = ctrl_held ? controller->ctrl_seconds + seconds : 0;
}

void controller_forget(Controller *controller) {
    *controller = (Controller){.bindings = controller->bindings, .groups = controller->groups};
}

Press press_merged(Press a, Press b) {
    bool held = a.held || b.held;
    return (Press){.held = held,
                   .pressed = a.pressed || b.pressed,
                   .released = (a.released && !b.held) || (b.released && !a.held),
                   .repeated = a.repeated || b.repeated,
                   .amount = greater(a.amount, b.amount)};
}
