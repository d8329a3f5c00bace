// The My levels screen, as its files share it. One page shows the player's own folder, or a course.
#pragma once

#include "save/bin.h"
#include "screens/my_levels/contents.h"
#include "screens/my_levels/packing.h"
#include "screens/routes.h"
#include "view/menus/thumbnails.h"

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_ITEM_MENU,
    DIALOG_RENAME,
    DIALOG_MOVE,
    DIALOG_REORDER,
    DIALOG_NEW_COURSE,
    DIALOG_DETAILS,
    DIALOG_ADD_HOLE,
    DIALOG_BIN,
    DIALOG_PACKING,
    DIALOG_PACKED,
    DIALOG_COUNT
} Dialog;

// A course's words, as they are being typed.
typedef struct Details {
    char name[128];
    char author[128];
    char text[512];
} Details;

typedef struct Page {
    Game *game;
    Path levels;     // the player's own folder
    bool is_top;     // it shows that folder, which has no order and is not played as a course
    bool is_outside; // it shows a course from elsewhere, as one dropped on the window
    bool was_shown;
    Contents contents;
    Thumbnails thumbnails;
    Scroll scroll;
    double next_look; // at the files
    bool has_changed; // it is listed afresh before the next frame
    int deleted;      // the number in the bin of what can be undone, or 0

    Dialog dialog;
    bool dialog_is_new; // it is yet to be drawn
    int chosen;         // the item that the dialog is about
    Details details;    // for a hole, only its name
    Contents top;       // the player's own folder, for the dialogs that choose from it
    BinEntries bin;
    Scroll dialog_scroll;
    Packing packing;
} Page;

// cards.c
void page_draw_cards(Page *page, Rect view);
// Draws one picture that the cards have asked for.
void page_make_picture(Page *page);

// dialogs.c
void page_open_dialog(Page *page, Dialog dialog, int chosen);
void page_close_dialog(Page *page);
void page_draw_dialog(Page *page);

// actions.c. Each tells the player if it fails.
void page_play(Page *page, int item);
void page_new_hole(Page *page);
void page_new_course(Page *page);
void page_save_details(Page *page);
void page_reorder(Page *page, int hole, int place);
void page_rename(Page *page, int item, const char *name);
void page_duplicate(Page *page, int item);
// Moves a level's file between folders. From a pack, it is copied.
void page_move_hole(Page *page, const Contents *from, int hole, const char *to_folder);
void page_copy_code(Page *page, int hole);
void page_delete(Page *page, int item);
void page_restore(Page *page, int bin_number);
void page_keep_course(Page *page);
void page_start_packing(Page *page);
void page_show_folder(Page *page, const char *folder);
Path page_bin(const Page *page);
