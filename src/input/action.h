// All that a player can ask for, and the keys and buttons that ask for it.
#pragma once

#include <stdbool.h>

// A screen listens to some groups; only their actions fire. GROUP_GENERAL always does.
typedef enum ActionGroup {
    GROUP_GENERAL = 1 << 0,
    GROUP_MENU = 1 << 1, // moves the focus between widgets
    GROUP_PLAY = 1 << 2,
    GROUP_CAMERA = 1 << 3,
    GROUP_SCULPT = 1 << 4,
    GROUP_PUZZLE = 1 << 5,
    GROUP_ARCADE = 1 << 6,
    GROUP_REPLAY = 1 << 7,
    GROUP_EDITOR = 1 << 8,
    GROUP_POINTER = 1 << 9,    // keys and the gamepad work the pointer and its left button, as a mouse would
    GROUP_LEFT_KEYS = 1 << 20, // the two halves of a shared keyboard: see ControllerId
    GROUP_RIGHT_KEYS = 1 << 21,
} ActionGroup;

// What each kind of screen listens to. Actions that meet in one of these cannot share a binding.
enum {
    GROUPS_PUZZLE = GROUP_PLAY | GROUP_CAMERA | GROUP_SCULPT | GROUP_PUZZLE,
    GROUPS_ARCADE = GROUP_PLAY | GROUP_ARCADE,
    GROUPS_SHARED_KEYS = GROUP_PLAY | GROUP_LEFT_KEYS | GROUP_RIGHT_KEYS,
    GROUPS_REPLAY = GROUP_PLAY | GROUP_CAMERA | GROUP_REPLAY,
    GROUPS_EDITOR = GROUP_PLAY | GROUP_CAMERA | GROUP_SCULPT | GROUP_EDITOR | GROUP_POINTER,
};

// A new action needs a name here and a row in action.c.
typedef enum Action {
    ACTION_NONE,

    ACTION_CONTROLS,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_SAVE_CLIP,
    ACTION_PAUSE, // GROUP_PLAY

    ACTION_MENU_UP,
    ACTION_MENU_DOWN,
    ACTION_MENU_LEFT,
    ACTION_MENU_RIGHT,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_PREVIOUS_TAB,
    ACTION_NEXT_TAB,
    ACTION_PASTE_CODE,

    ACTION_ORBIT,    // held while the pointer moves
    ACTION_DRAG_PAN, // likewise
    ACTION_PAN_FORWARD,
    ACTION_PAN_BACK,
    ACTION_PAN_LEFT,
    ACTION_PAN_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_TILT_UP,
    ACTION_TILT_DOWN,
    ACTION_CAMERA_UP,
    ACTION_CAMERA_DOWN,
    ACTION_ZOOM_IN, // the wheel zooms as well: see Input.wheel
    ACTION_ZOOM_OUT,
    ACTION_CAMERA_RESET,

    ACTION_GRAB, // GROUP_SCULPT
    ACTION_RAISE,
    ACTION_LOWER,
    ACTION_RESET_POINT, // in the editor, also deletes what is selected
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_NEAR_POINTS,

    ACTION_PICK_UP, // GROUP_PUZZLE
    ACTION_PICK_DOWN,
    ACTION_PICK_LEFT,
    ACTION_PICK_RIGHT,
    ACTION_RELEASE,
    ACTION_FAST_FORWARD,
    ACTION_HINT,
    ACTION_EARLIER,
    ACTION_LATER,

    ACTION_LEAN_TO_POINTER, // GROUP_ARCADE
    ACTION_LEAN_UP,
    ACTION_LEAN_DOWN,
    ACTION_LEAN_LEFT,
    ACTION_LEAN_RIGHT,
    ACTION_HEAVE_AT_POINTER,
    ACTION_HEAVE_AHEAD,
    ACTION_HEAVE_UP,
    ACTION_HEAVE_DOWN,
    ACTION_HEAVE_LEFT,
    ACTION_HEAVE_RIGHT,
    ACTION_RETRY,

    ACTION_REPLAY_PAUSE,
    ACTION_REPLAY_SLOWER,
    ACTION_REPLAY_FASTER,
    ACTION_REPLAY_RESTART,
    ACTION_REPLAY_CAMERA,
    ACTION_REPLAY_BACK,
    ACTION_REPLAY_FORWARD,

    ACTION_TEST, // GROUP_EDITOR
    ACTION_SOLVE,
    ACTION_SAVE,
    ACTION_NEXT_TOOL,
    ACTION_PREVIOUS_TOOL,
    ACTION_SELECT_ALL,
    ACTION_CUT_THINGS,
    ACTION_COPY_THINGS,
    ACTION_PASTE_THINGS,
    ACTION_DUPLICATE,
    ACTION_MIRROR,

    ACTION_POINTER_UP,
    ACTION_POINTER_DOWN,
    ACTION_POINTER_LEFT,
    ACTION_POINTER_RIGHT,
    ACTION_POINTER_CLICK,

    ACTION_LEFT_KEYS_UP,
    ACTION_LEFT_KEYS_DOWN,
    ACTION_LEFT_KEYS_LEFT,
    ACTION_LEFT_KEYS_RIGHT,
    ACTION_LEFT_KEYS_HEAVE,
    ACTION_RIGHT_KEYS_UP,
    ACTION_RIGHT_KEYS_DOWN,
    ACTION_RIGHT_KEYS_LEFT,
    ACTION_RIGHT_KEYS_RIGHT,
    ACTION_RIGHT_KEYS_HEAVE,

    ACTION_COUNT
} Action;

typedef enum BindingKind {
    BIND_NONE,
    BIND_PLACE,    // a key by its place on the keyboard: an SDL_Scancode
    BIND_LETTER,   // a key by what is printed on it: an SDL_Keycode
    BIND_CHORD,    // a letter with Ctrl
    BIND_MOUSE,    // an SDL_BUTTON_
    BIND_BUTTON,   // an SDL_GameControllerButton
    BIND_AXIS_LOW, // an SDL_GameControllerAxis, pushed left or up
    BIND_AXIS_HIGH,
} BindingKind;

typedef struct Binding {
    BindingKind kind;
    int code;
} Binding;

// Keys and mouse buttons go in the first two slots.
typedef enum Slot { SLOT_FIRST, SLOT_SECOND, SLOT_GAMEPAD, SLOT_COUNT } Slot;

typedef struct ActionInfo {
    const char *key;   // the settings file spells it in lower case
    const char *title; // in English
    ActionGroup group;
    Binding defaults[SLOT_COUNT];
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];

// Whether some screen listens to both.
bool actions_meet(Action a, Action b);
