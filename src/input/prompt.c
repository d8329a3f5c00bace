#include "input/prompt.h"

#include "base/maths.h"
#include "language/language.h"

static const char *key_name(SDL_Scancode place) {
    static const struct {
        SDL_Scancode place;
        const char *name;
    } NAMED[] = {
        {SDL_SCANCODE_SPACE, TRANSLATABLE("Space")},
        {SDL_SCANCODE_RETURN, TRANSLATABLE("Enter")},
        {SDL_SCANCODE_ESCAPE, "Esc"},
        {SDL_SCANCODE_DELETE, TRANSLATABLE("Del")},
        {SDL_SCANCODE_PAGEUP, TRANSLATABLE("Page Up")},
        {SDL_SCANCODE_PAGEDOWN, TRANSLATABLE("Page Down")},
        {SDL_SCANCODE_LSHIFT, TRANSLATABLE("Shift")},
        {SDL_SCANCODE_RSHIFT, TRANSLATABLE("Right Shift")},
        {SDL_SCANCODE_LCTRL, "Ctrl"},
        {SDL_SCANCODE_RCTRL, TRANSLATABLE("Right Ctrl")},
        {SDL_SCANCODE_KP_PLUS, "Num +"},
        {SDL_SCANCODE_KP_MINUS, "Num -"},
        {SDL_SCANCODE_UP, "↑"},
        {SDL_SCANCODE_DOWN, "↓"},
        {SDL_SCANCODE_LEFT, "←"},
        {SDL_SCANCODE_RIGHT, "→"},
    };
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (NAMED[i].place == place)
            return tr(NAMED[i].name);
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
    return *printed ? printed : SDL_GetScancodeName(place);
}

static const char *mouse_name(int button) {
    static const char *const NAMES[] = {TRANSLATABLE("Left button"), TRANSLATABLE("Middle button"),
                                        TRANSLATABLE("Right button"), TRANSLATABLE("Side button 1"),
                                        TRANSLATABLE("Side button 2")};
    return tr(NAMES[int_clamp(button - SDL_BUTTON_LEFT, 0, COUNT_OF(NAMES) - 1)]);
}

typedef enum Maker { MAKER_MICROSOFT, MAKER_SONY, MAKER_NINTENDO, MAKER_COUNT } Maker;

static Maker maker_of(SDL_GameControllerType type) {
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5)
        return MAKER_SONY;
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? MAKER_NINTENDO : MAKER_MICROSOFT;
}

static const char *button_name(Maker maker, int button) {
    static const char *const PRINTED[][MAKER_COUNT] = {
        {"A", TRANSLATABLE("Cross"), "A"},
        {"B", TRANSLATABLE("Circle"), "B"},
        {"X", TRANSLATABLE("Square"), "X"},
        {"Y", TRANSLATABLE("Triangle"), "Y"},
        {"View", "Share", "-"},
        {"Xbox", "PS", "Home"},
        {"Menu", "Options", "+"},
        {"L3", "L3", "L3"},
        {"R3", "R3", "R3"},
        {"LB", "L1", "L"},
        {"RB", "R1", "R"},
    };
    static const char *const CROSS[] = {TRANSLATABLE("D-pad ↑"), TRANSLATABLE("D-pad ↓"), TRANSLATABLE("D-pad ←"),
                                        TRANSLATABLE("D-pad →")};
    if (button < COUNT_OF(PRINTED))
        return maker == MAKER_SONY && button <= SDL_CONTROLLER_BUTTON_Y ? tr(PRINTED[button][maker])
                                                                        : PRINTED[button][maker];
    if (button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        return tr(CROSS[button - SDL_CONTROLLER_BUTTON_DPAD_UP]);
    return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)button);
}

static const char *axis_name(Maker maker, int axis, bool high) {
    static const char *const TRIGGERS[][MAKER_COUNT] = {{"LT", "L2", "ZL"}, {"RT", "R2", "ZR"}};
    static const char *const STICKS[][2] = {
        {TRANSLATABLE("L stick ←"), TRANSLATABLE("L stick →")},
        {TRANSLATABLE("L stick ↑"), TRANSLATABLE("L stick ↓")},
        {TRANSLATABLE("R stick ←"), TRANSLATABLE("R stick →")},
        {TRANSLATABLE("R stick ↑"), TRANSLATABLE("R stick ↓")},
    };
    return axis < COUNT_OF(STICKS) ? tr(STICKS[axis][high]) : TRIGGERS[axis - COUNT_OF(STICKS)][maker];
}

static const char *plain_name(Maker maker, Binding binding) {
    switch (binding.kind) {
    case BIND_PLACE:
        return key_name((SDL_Scancode)binding.code);
    case BIND_LETTER:
    case BIND_CHORD:
        return SDL_GetKeyName(binding.code);
    case BIND_MOUSE:
        return mouse_name(binding.code);
    case BIND_BUTTON:
        return button_name(maker, binding.code);
    case BIND_AXIS_LOW:
    case BIND_AXIS_HIGH:
        return axis_name(maker, binding.code, binding.kind == BIND_AXIS_HIGH);
    default:
        return "";
    }
}

BindingName input_binding_name(const Input *input, Binding binding) {
    BindingName name;
    snprintf(name.text, sizeof name.text, "%s%s", binding.kind == BIND_CHORD ? "Ctrl+" : "",
             plain_name(maker_of(input->gamepad_type), binding));
    return name;
}

BindingName input_prompt(const Input *input, Action action) {
    const Binding *slots = input->bindings->slots[action];
    if (input->by_touch)
        return (BindingName){""};
    if (input->device == DEVICE_GAMEPAD)
        return input_binding_name(input, slots[SLOT_GAMEPAD]);
    for (Slot slot = SLOT_FIRST; slot < SLOT_GAMEPAD; slot++)
        if (slots[slot].kind != BIND_NONE && !bindings_hide(input->bindings, action, slot))
            return input_binding_name(input, slots[slot]);
    return (BindingName){""};
}
