#include "input/bindings.h"

#include <stdio.h>
#include <string.h>

void bindings_reset(Bindings *bindings) {
    for (int action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings->slots[action], ACTIONS[action].defaults, sizeof bindings->slots[action]);
}

SDL_Scancode binding_place(Binding binding) {
    if (binding.kind == BIND_PLACE)
        return (SDL_Scancode)binding.code;
    if (binding.kind != BIND_LETTER && binding.kind != BIND_CHORD)
        return SDL_SCANCODE_UNKNOWN;
    SDL_Scancode place = SDL_GetScancodeFromKey(binding.code);
    // A layout of another script has no Latin letters, but its keys have them printed where QWERTY does.
    if (place == SDL_SCANCODE_UNKNOWN && binding.code >= 'a' && binding.code <= 'z')
        return (SDL_Scancode)(SDL_SCANCODE_A + binding.code - 'a');
    return place;
}

static bool same_press(Binding a, Binding b) {
    if ((a.kind == BIND_PLACE && b.kind == BIND_LETTER) || (a.kind == BIND_LETTER && b.kind == BIND_PLACE))
        return binding_place(a) == binding_place(b);
    return a.kind != BIND_NONE && a.kind == b.kind && a.code == b.code;
}

bool bindings_hide(const Bindings *bindings, Action action, Slot slot) {
    Binding letter = bindings->slots[action][slot];
    if (letter.kind != BIND_LETTER)
        return false;
    Binding place = {BIND_PLACE, (int)binding_place(letter)};
    for (int other = 0; other < ACTION_COUNT; other++)
        for (int i = 0; i < SLOT_GAMEPAD; i++) {
            Binding held = bindings->slots[other][i];
            if (held.kind == BIND_PLACE && held.code == place.code && actions_meet(action, (Action)other))
                return true;
        }
    return false;
}

// Whether giving `binding` to `action` would make one press fire two actions.
static bool is_taken(const Bindings *bindings, Action action, Binding binding) {
    for (int other = 0; other < ACTION_COUNT; other++)
        for (int i = 0; i < SLOT_COUNT; i++)
            if (same_press(bindings->slots[other][i], binding) && actions_meet(action, (Action)other))
                return true;
    return false;
}

Action bindings_assign(Bindings *bindings, Action action, Slot slot, Binding binding) {
    Binding old = bindings->slots[action][slot];
    Action displaced = ACTION_NONE;
    bindings->slots[action][slot] = (Binding){0};
    for (int other = 0; other < ACTION_COUNT; other++)
        for (int i = 0; i < SLOT_COUNT; i++) {
            Binding *held = &bindings->slots[other][i];
            if (!same_press(*held, binding) || !actions_meet(action, (Action)other))
                continue;
            *held = is_taken(bindings, (Action)other, old) ? (Binding){0} : old;
            if (other != (int)action)
                displaced = (Action)other;
        }
    bindings->slots[action][slot] = binding;
    return displaced;
}

static const char *const KIND_WORDS[] = {"none", "key", "letter", "ctrl", "mouse", "button", "low", "high"};
static const char *const MOUSE_WORDS[] = {"", "left", "middle", "right", "back", "forward"};

static const char *code_word(Binding binding) {
    switch (binding.kind) {
    case BIND_PLACE:
        return SDL_GetScancodeName((SDL_Scancode)binding.code);
    case BIND_LETTER:
    case BIND_CHORD:
        return SDL_GetKeyName(binding.code);
    case BIND_MOUSE:
        return binding.code <= SDL_BUTTON_X2 ? MOUSE_WORDS[binding.code] : "";
    case BIND_BUTTON:
        return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)binding.code);
    case BIND_AXIS_LOW:
    case BIND_AXIS_HIGH:
        return SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)binding.code);
    default:
        return "";
    }
}

BindingName binding_spell(Binding binding) {
    BindingName name;
    const char *word = code_word(binding);
    if (word && *word)
        snprintf(name.text, sizeof name.text, "%s %s", KIND_WORDS[binding.kind], word);
    else
        snprintf(name.text, sizeof name.text, "%s", KIND_WORDS[BIND_NONE]);
    return name;
}

// Below 0 if the word names nothing of that kind.
static int word_code(BindingKind kind, const char *word) {
    int code = 0;
    switch (kind) {
    case BIND_BUTTON:
        return SDL_GameControllerGetButtonFromString(word);
    case BIND_AXIS_LOW:
    case BIND_AXIS_HIGH:
        return SDL_GameControllerGetAxisFromString(word);
    case BIND_MOUSE:
        for (int button = SDL_BUTTON_LEFT; button <= SDL_BUTTON_X2; button++)
            code = SDL_strcasecmp(word, MOUSE_WORDS[button]) == 0 ? button : code;
        break;
    case BIND_PLACE:
        code = (int)SDL_GetScancodeFromName(word);
        break;
    default:
        code = SDL_GetKeyFromName(word);
    }
    return code ? code : -1;
}

bool binding_parse(const char *spelling, Binding *binding) {
    *binding = (Binding){0};
    for (int kind = BIND_PLACE; kind <= BIND_AXIS_HIGH; kind++) {
        size_t length = strlen(KIND_WORDS[kind]);
        if (SDL_strncasecmp(spelling, KIND_WORDS[kind], length) != 0 || spelling[length] != ' ')
            continue;
        int code = word_code((BindingKind)kind, spelling + length + 1);
        if (code >= 0)
            *binding = (Binding){(BindingKind)kind, code};
        return code >= 0;
    }
    return SDL_strcasecmp(spelling, KIND_WORDS[BIND_NONE]) == 0;
}
