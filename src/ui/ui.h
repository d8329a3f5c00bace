// Immediate-mode widgets. A screen calls them every frame, with boxes in canvas units and text already translated:
//
//     Rect body = ui_window(ui, 420, 300, tr("Paused"));
//     if (ui_button(ui, ui_row(&body), tr("Resume")))
//         game_pop(game);
//
// A widget is known by its label and by how many of that label came before it. Where the screen listens to GROUP_MENU,
// keys and the gamepad move a focus between widgets by their places; elsewhere only the pointer works them.
#pragma once

#include "base/maths.h"

#include "input/prompt.h"
#include "language/language.h"
#include "ui/theme.h"

typedef struct Ui Ui;

// The frame, for the loop.

typedef enum UiSound { UI_SILENT, UI_MOVED, UI_ACCEPTED, UI_WENT_BACK, UI_REFUSED } UiSound;

Ui *ui_create(Canvas *canvas, Input *input);
void ui_destroy(Ui *ui);
// After canvas_resize. On a screen too small for fingers to work the usual layout, it enlarges the canvas's units, so
// that one side is as short as UI_PHONE_SIDE. A point is the system's own unit, which a finger is about 44 of.
void ui_fit(Ui *ui, int width, int height, double pixels_per_point);
void ui_begin(Ui *ui, double seconds);
// Draws what floats above all else, and returns the sound that the frame calls for.
UiSound ui_end(Ui *ui);
// For a new screen: drops any edit, and puts the focus back where ui_focus_mark found it, or for 0 at the start.
void ui_reset(Ui *ui, uint64_t focus_mark);
uint64_t ui_focus_mark(const Ui *ui);
// Whether a dialog takes all input, and whether keys go to a line of text.
bool ui_is_modal(const Ui *ui);
bool ui_is_typing(const Ui *ui);

// Appends the name and the middle, in pixels, of every widget that could be worked in this frame.
void ui_describe(const Ui *ui, Text *out);

// What a screen can ask.

// The canvas inside its margin.
Rect ui_screen(const Ui *ui);
// Whether it is a phone's, upright or on its side. It is never both.
bool ui_is_narrow(const Ui *ui);
bool ui_is_low(const Ui *ui);
bool ui_is_phone(const Ui *ui); // either
// The size of widgets that stand `gap` apart. On a phone it grows, so that each has a finger's room to itself.
double ui_finger_size(const Ui *ui, double usual, double gap);
// Call it in every frame, for a layout that a phone's canvas cannot hold: all is then drawn smaller.
void ui_need_room(Ui *ui, double width, double height);
// What is left of a box at the screen's foot, clear of the stick and the button that a touch screen shows there.
Rect ui_above_thumbs(const Ui *ui, Rect room);
Spot ui_pointer(const Ui *ui);
// Whether the pointer is on a panel or a widget, or holds one: clicks and the wheel are then not the scene's.
bool ui_has_pointer(const Ui *ui);
// Whether the player asked to go back, and no dialog or field took it.
bool ui_back(Ui *ui);
// A value that follows `target` smoothly, at first from `start`. It is forgotten when a frame does not ask for it.
double ui_ease(Ui *ui, const char *name, double start, double target);

// Layout and plain drawing. See also base/rect.h.

// A box in the middle of `room`: of that size, or smaller where the room is.
Rect ui_box(Rect room, double width, double height);
// Cuts a widget's row off the top.
Rect ui_row(Rect *body);
Rect ui_small_row(const Ui *ui, Rect *body);
// Each returns the room inside.
Rect ui_panel(Ui *ui, Rect rect);
// A panel in the middle of a dimmed screen, with a heading. It is never wider than the screen.
Rect ui_window(Ui *ui, double width, double height, const char *title);
// A whole dimmed screen with a title, and a button that sets `*back`, as ui_back does. Widgets may be put in `*header`,
// the room beside the title, unless it is NULL.
Rect ui_page(Ui *ui, const char *title, Rect *header, bool *back);
void ui_text(Ui *ui, Rect box, TextStyle style, const char *text);
PRINTF_LIKE(4) void ui_textf(Ui *ui, Rect box, TextStyle style, const char *format, ...);
// Wrapped text, cut off the top of `body` with the height that it needs.
void ui_paragraph(Ui *ui, Rect *body, TextStyle style, const char *text);
// Shades the scene behind a box and a little way round it, so that words there read on any ground.
void ui_backing(Ui *ui, Rect box);
// Three stars, as tall as the box. A fraction of `earned` is a star that is still popping in.
void ui_stars(Ui *ui, Rect box, double earned);
void ui_meter(Ui *ui, Rect rect, double share, Colour colour);
void ui_spinner(Ui *ui, Spot middle, double radius);

// A key cap with the action's present binding, from the left of `box`. Returns its width: 0 if there is no binding.
double ui_key(Ui *ui, Rect box, Action action);

typedef struct Prompt {
    Action action;
    const char *label;
} Prompt;

// A line of key caps with what they do. Those that the present device lacks are left out.
void ui_prompts(Ui *ui, Rect box, Align align, const Prompt *prompts, int count);

// Widgets. Each returns whether it was pressed, or changed its value, in this frame.

typedef enum ButtonLook { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_DANGER, BUTTON_QUIET } ButtonLook;

typedef struct Button {
    const char *label; // NULL for an icon alone, which should have a tip
    Icon icon;
    ButtonLook look;
    const char *tip;
    Action shortcut; // is shown on the button or in its tip; the screen itself acts on it
    bool disabled, selected;
    bool preferred; // has the focus at first
    bool *held;     // if given, tells whether it is being held down
} Button;

bool ui_button(Ui *ui, Rect rect, const char *label);
bool ui_button_with(Ui *ui, Rect rect, Button button);

// These are rows, with the label on the left and the control on the right; a label of "" leaves the control all of it.
bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value);
// `choices` are in English, marked TRANSLATABLE.
bool ui_choice(Ui *ui, Rect rect, const char *label, const char *const *choices, int count, int *value);

typedef struct Scale {
    double low, high, step;
    const char *format; // for one double, as "%.1f m"; NULL for "%g"
} Scale;

bool ui_slider(Ui *ui, Rect rect, const char *label, Scale scale, double *value);
// Stepped by its buttons, or typed.
bool ui_number(Ui *ui, Rect rect, const char *label, Scale scale, double *value);
// `text` holds `size` bytes, and is typed in place, or by a gamepad on a keyboard on screen. It changes when the edit
// is accepted: by Enter, Tab or a click elsewhere.
bool ui_field(Ui *ui, Rect rect, const char *label, char *text, size_t size);
// Starts typing in the next field of this frame, as a click on it would. A gamepad is left to choose.
void ui_open_next_field(Ui *ui);
// Whether a slider or a number is still held: changes until then are one step to undo.
bool ui_is_adjusting(const Ui *ui);

// `names` are in English, marked TRANSLATABLE. The tab actions turn them.
bool ui_tabs(Ui *ui, Rect rect, const char *const *names, int count, int *value);
// Explains the widget before it, when the pointer or the focus rests there.
void ui_tip(Ui *ui, const char *text);

// For widgets of a screen's own, such as cards.
typedef struct Touch {
    bool pressed, held;
    bool lit;    // under the pointer, or focused
    double glow; // follows `lit` from 0 to 1
} Touch;

Touch ui_touch(Ui *ui, Rect rect, const char *name, bool preferred);
void ui_focus_ring(Ui *ui, Rect rect, double radius, Touch touch);

// Scrolling. Start from {0}, and keep it between frames.
typedef struct Scroll {
    double at, target;
    double speed;  // of a finger that drags it
    double height; // of the content, as last seen
} Scroll;

// Returns a body to cut rows from, as tall as need be. Give what is left of it to ui_scroll_end. They do not nest.
Rect ui_scroll_begin(Ui *ui, Rect view, Scroll *scroll);
void ui_scroll_end(Ui *ui, Rect rest);

// Equal cells, of which only those in and next to the view need be drawn; one column makes a list.
//     Cells cells = ui_cells(ui, &body, count, 3, 180);
//     for (int i = cells.first; i < cells.end; i++) draw(ui_cell(cells, i));
typedef struct Cells {
    Rect area;
    int columns, first, end;
    double height;
} Cells;

Cells ui_cells(Ui *ui, Rect *body, int count, int columns, double height);
Rect ui_cell(Cells cells, int index);

// Dialogs. Call one last, in every frame for which it is open: all other widgets and actions then rest.

// Returns the room inside; ui_back tells when to close it.
Rect ui_dialog_begin(Ui *ui, double width, double height, const char *title);
void ui_dialog_end(Ui *ui);
// Returns the answer chosen, or -1 until then. The first is preferred, and going back chooses the last.
int ui_ask(Ui *ui, const char *title, const char *text, const char *const *answers, int count);

typedef enum Entry { ENTRY_OPEN, ENTRY_ACCEPTED, ENTRY_CANCELLED } Entry;

// Asks for a line of text. `text` holds `size` bytes, and changes only if accepted.
Entry ui_enter_text(Ui *ui, const char *title, char *text, size_t size);

// A short message that goes away by itself, and outlives the screen. It may be called at any time.
PRINTF_LIKE(3) void ui_toast(Ui *ui, Icon icon, const char *format, ...);
