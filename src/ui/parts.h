// The inside of the interface, for the files of ui/ alone.
#pragma once

#include "ui/ui.h"

enum { MAX_WIDGETS = 512, MAX_EASED = 512, MAX_ENTRY = 2048, TIP_SIZE = 256 };

// One that could be worked in this frame.
typedef struct Widget {
    uint64_t id, name_hash;
    Rect rect;
    bool preferred;
    char name[40];
} Widget;

typedef struct Eased {
    uint64_t id;
    double value;
    int frame; // in which it was last asked for
} Eased;

// The text being typed.
typedef struct Draft {
    char text[MAX_ENTRY], title[TIP_SIZE];
    size_t size, cursor;
    int frame;
    bool capitals;
    uint64_t field; // the widget that it is for, or 0
    bool accepted;  // for that widget to take
} Draft;

struct Ui {
    Canvas *canvas;
    Input *input;
    int frame;
    double seconds, age;
    UiSound sound;

    Widget widgets[MAX_WIDGETS];
    int widget_count;
    uint64_t focus, focus_under_dialog, held;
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

    Draft draft;
    char tip[TIP_SIZE];
    Rect tip_for;
    uint64_t tip_id;
    double tip_wait;
    char toast[2 * TIP_SIZE];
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

// Edits `text` in a dialog for the latest widget, if `open`. True in the frame in which it changes.
bool ui_edit_field(Ui *ui, bool open, const char *title, char *text, size_t size);
// What floats above all else.
void ui_draw_field_dialog(Ui *ui);
void ui_draw_notes(Ui *ui);
