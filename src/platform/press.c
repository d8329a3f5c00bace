#include "platform/press.h"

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

static bool is_heard(const Input *input, int action) {
    return ACTIONS[action].group & (input->groups | GROUP_GENERAL);
}

static bool is_ctrl(Binding source) {
    return source.kind == BIND_PLACE && (source.code == SDL_SCANCODE_LCTRL || source.code == SDL_SCANCODE_RCTRL);
}

static void set_held(Press *press, bool held) {
    if (held && !press->held) {
        press->pressed = press->repeated = true;
        press->wait = FIRST_REPEAT;
    }
    press->released |= press->held && !held;
    press->held = held;
}

// Presses every action that has a binding of this kind on the source. False if there is none.
static bool fire(Input *input, Binding source, BindingKind kind) {
    bool fired = false;
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < SLOT_COUNT && is_heard(input, action); slot++) {
            Binding binding = input->bindings->slots[action][slot];
            if (binding.kind != kind ||
                (source.kind == BIND_PLACE ? (int)binding_place(binding) : binding.code) != source.code)
                continue;
            input->sources[action][slot] = source;
            set_held(&input->actions[action], true);
            fired = true;
        }
    return fired;
}

void press_down(Input *input, Binding source, bool with_ctrl) {
    if (same(source, LEFT_BUTTON))
        set_held(&input->click, true);
    if (with_ctrl && fire(input, source, BIND_CHORD)) {
        press_up(input, (Binding){BIND_PLACE, SDL_SCANCODE_LCTRL});
        press_up(input, (Binding){BIND_PLACE, SDL_SCANCODE_RCTRL});
    } else if (!fire(input, source, source.kind) && source.kind == BIND_PLACE) {
        fire(input, source, BIND_LETTER);
    }
}

static bool has_source(const Input *input, int action) {
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (input->sources[action][slot].kind != BIND_NONE)
            return true;
    return false;
}

void press_up(Input *input, Binding source) {
    if (same(source, LEFT_BUTTON))
        set_held(&input->click, false);
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            if (same(input->sources[action][slot], source)) {
                input->sources[action][slot] = (Binding){0};
                set_held(&input->actions[action], has_source(input, action));
            }
}

static void age(Press *press) {
    press->pressed = press->released = press->repeated = false;
}

void presses_begin(Input *input) {
    age(&input->click);
    for (int action = 0; action < ACTION_COUNT; action++) {
        age(&input->actions[action]);
        if (!is_heard(input, action)) {
            input->actions[action] = (Press){0};
            SDL_zeroa(input->sources[action]);
        }
    }
}

// A stick's dead zone is round, so that it neither drifts nor sticks to its axes.
static double axis_amount(const Input *input, Binding binding) {
    if (binding.kind != BIND_AXIS_LOW && binding.kind != BIND_AXIS_HIGH)
        return 0;
    double along = input->axes[binding.code] * (binding.kind == BIND_AXIS_LOW ? -1 : 1);
    double across = binding.code < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? input->axes[binding.code ^ 1] : 0;
    double travel = sqrt(square(along) + square(across));
    if (along <= 0 || travel <= DEAD_ZONE)
        return 0;
    return along / travel * lesser(1, (travel - DEAD_ZONE) / (1 - DEAD_ZONE));
}

static double stick_amount(const Input *input, int action) {
    // Menus answer to the left stick as well as to their own bindings.
    static const Binding MENU_STICK[] = {{BIND_AXIS_LOW, SDL_CONTROLLER_AXIS_LEFTY},
                                         {BIND_AXIS_HIGH, SDL_CONTROLLER_AXIS_LEFTY},
                                         {BIND_AXIS_LOW, SDL_CONTROLLER_AXIS_LEFTX},
                                         {BIND_AXIS_HIGH, SDL_CONTROLLER_AXIS_LEFTX}};
    double amount = axis_amount(input, input->bindings->slots[action][SLOT_GAMEPAD]);
    if (action >= ACTION_MENU_UP && action <= ACTION_MENU_RIGHT)
        return greater(amount, axis_amount(input, MENU_STICK[action - ACTION_MENU_UP]));
    return amount;
}

static void repeat(Press *press, double seconds) {
    if (press->held && !press->pressed && (press->wait -= seconds) <= 0) {
        press->repeated = true;
        press->wait = NEXT_REPEAT;
    }
}

void presses_end(Input *input, double seconds) {
    bool ctrl_held = false;
    for (int action = 0; action < ACTION_COUNT; action++) {
        Press *press = &input->actions[action];
        bool by_ctrl = is_ctrl(input->sources[action][SLOT_FIRST]) || is_ctrl(input->sources[action][SLOT_SECOND]);
        bool by_button = has_source(input, action);
        double stick = is_heard(input, action) && !input->capturing ? stick_amount(input, action) : 0;
        set_held(press, by_button || stick > (press->held ? LET_GO : PUSHED));
        press->amount = by_button && !(by_ctrl && input->ctrl_seconds < CHORD_GRACE) ? 1 : stick;
        repeat(press, seconds);
        ctrl_held |= by_ctrl;
    }
    repeat(&input->click, seconds);
    input->ctrl_seconds = ctrl_held ? input->ctrl_seconds + seconds : 0;
}
