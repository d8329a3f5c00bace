// What the game runs in: a desktop, or a page in a browser.
#pragma once

#include <stdbool.h>

#include "base/text.h"

// A page cannot be quit or given a size, and its files are out of the player's reach but for downloads.
bool host_is_page(void);
// Whether it is known, before any input, that the player has a touch screen and no mouse.
bool host_has_only_touch(void);

// Has large blocks go back to the system as soon as they are freed. Call it before the window opens.
void host_return_freed_memory(void);

typedef struct FrameLoop {
    bool (*step)(void *data, double *rest); // false ends the loop; else `*rest` is the seconds to wait
    void (*end)(void *data);
    void *data;
} FrameLoop;

// On a desktop it returns after `end`. In a page it returns at once, and the browser asks for each frame.
void host_run(FrameLoop loop);

// Appends the address of the page that the game runs in, if it does.
void host_address(Text *out);
// Whether a file of the game's data can be read now. If not, it is on its way: ask again in a later frame.
bool host_has_data(const char *path);
// Lets the player choose a file, which then arrives as a dropped one does. False where there is no such dialog.
bool host_pick_file(void);

// Of a page, which the browser lets fill the screen only just after a click or a key. False if it refuses.
bool host_set_full_screen(bool full_screen);

// Something that the player should be told, translated; NULL if there is nothing.
const char *host_take_notice(void);
