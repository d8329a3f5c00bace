// The calls between the game and the page around it, for the _web.c files of platform/ alone.
#pragma once

#include "platform/jobs/worker.h"

// What web/bridge.js does for the game. A `char *` that it returns is the caller's to free.

char *browser_address(void);
bool browser_has_only_touch(void);
bool browser_has_data(const char *path);
void browser_pick_file(void);
bool browser_set_full_screen(bool full_screen);
// The number of a notice, or -1.
int browser_take_notice(void);
void browser_show_folder(const char *path, const char *title, const char *add_label, const char *close_label);
// Where the browser keeps the clipboard from the page, each shows a box with these words.
void browser_copy(const char *text, const char *title, const char *close_label);
char *browser_paste(const char *title);
// Has a Worker call worker_run, on a copy of the memory up to the heap's end.
void browser_start_worker(Worker *worker, const void *heap_start, const void *heap_end);
void browser_stop_worker(Worker *worker);

// The same in a Worker.

// Brings the page's heap up to date with the Worker's.
void browser_send_changes(void);
// Has the page free a block, along with the next changes.
void browser_free_later(void *block);
// Gives up all since the last changes that were sent.
_Noreturn void browser_ask_for_room(void);

// What the page asks of the game; cmake/web.cmake exports these.

// The seconds to wait before the next frame, or -1 if the game has ended.
double host_frame(void);
// Closes every screen, and so saves.
void host_end(void);
// As if that file had been dropped on the window.
void host_open_file(const char *path);
void host_graphics_restored(void);
void worker_run(Worker *worker);
void worker_has_stopped(Worker *worker, bool needs_room);
