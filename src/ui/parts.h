// The inside of the interface, for the files of ui/ alone.
#pragma once

#include "ui/line_edit.h"
#include "ui/ui.h"

enum { MAX_WIDGETS = 512, MAX_EASED = 512, FIELD_PADDING = 8 };

// One that could be worked in this frame.
typedef struct Widget {
    uint64_t id, name_hash;
    Rect rect;
    bool preferred;
    bool is_out_of_view; // scrolled away, wholly or in part
    bool is_field;       // Tab leads from one to the next
    char name[128];
} Widget;

typedef struct Eased {
    uint64_t id;
    double value;
    int frame; // in which it was last asked for
} Eased;

// The text being typed.
typedef struct TextEntry {
    LineEdit line;
    char title[PHRASE_SIZE];
    int frame;      // in which it was last on show
    uint64_t field; // the widget that it is for, or 0
    bool is_in_dialog;
    Rect well;         // where it was last on show
    double slid;       // long text slides out to the left
    bool is_selecting; // by a drag
    double moved_at;   // the caret's blink starts from here
    bool capitals;     // on the keyboard on screen
} TextEntry;

struct Ui {
    Canvas *canvas;
    Input *input;
    int frame;
    double seconds, age;
    UiSound sound;
    double pixels_per_point;
    Spot room_needed; // by the last frame

    Widget widgets[MAX_WIDGETS];
    int widget_count;
    uint64_t focus, focus_under_dialog, held;
    uint64_t near_finger; // the widget that a finger means, or 0
    Spot pressed_at;
    uint64_t last_id; // of the latest widget
    Touch last_touch;
    Rect last_rect;
    bool took_sideways, took_back, adjusting;
    bool covers_pointer, covered_pointer; // in this frame so far, and in the last
    bool focus_moved;                     // by keys, in the last frame
    Eased eased[MAX_EASED];
    int eased_count;

    int layer;              // 0 outside dialogs, else which of this frame's it is
    int dialogs, top_layer; // in this frame so far, and in the last

    Scroll *scroll; // the one that is open
    Rect view;

    TextEntry entry;
    bool was_typing; // in the last frame
    uint64_t field_to_open;
    bool opens_next_field;
    uint64_t accepted_field; // that has yet to take `accepted_text`
    char accepted_text[MAX_LINE];

    char tip[PHRASE_SIZE];
    Rect tip_for;
    uint64_t tip_id;
    double tip_wait;
    char toast[2 * PHRASE_SIZE];
    Icon toast_icon;
    double toast_left;
};

static inline bool ui_is_live(const Ui *ui) {
    return ui->layer == ui->top_layer;
}

double ui_ease_id(Ui *ui, uint64_t id, double start, double target);
void ui_cover(Ui *ui, Rect rect);
// -1, 0 or 1, if the latest widget has the focus and keys push it sideways. The focus then stays.
int ui_sideways(Ui *ui);
void ui_move_focus(Ui *ui);

typedef struct FieldLayout {
    bool opens; // in this frame
    const char *title;
    Rect well; // where the text is typed
    TextStyle style;
} FieldLayout;

// Makes the latest widget a field for `text`. True in the frame in which that changes.
bool ui_edit_field(Ui *ui, FieldLayout field, char *text, size_t size);
bool ui_is_typing_in(const Ui *ui, uint64_t widget);
// Gives the frame's keys to the field that is being typed in. It needs the last frame's widgets.
void ui_type_in_place(Ui *ui);
// Both work on ui->entry.
void ui_show_line(Ui *ui, Rect well, TextStyle style);
void ui_screen_keyboard(Ui *ui, Rect *body);

void ui_keep_widgets_from_stick(Ui *ui);
// Of the last frame's widgets.
uint64_t ui_widget_near_finger(const Ui *ui);

// What floats above all else.
void ui_draw_thumb_controls(Ui *ui);
void ui_draw_field_dialog(Ui *ui);
void ui_draw_notes(Ui *ui);
