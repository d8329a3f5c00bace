#include "edit/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void forget_oldest(History *history) {
    size_t size = 0;
    int first = history->count - 1;
    while (first > 0 && (size += strlen(history->steps[first])) < (size_t)HISTORY_MIB << 20)
        first--;
    for (int i = 0; i < first; i++)
        free(history->steps[i]);
    history->count -= first;
    memmove(history->steps, history->steps + first, (size_t)history->count * sizeof(char *));
}

bool history_record(History *history, const char *text) {
    if (history->count > 0 && strcmp(history_text(history), text) == 0)
        return false;
    while (history->count > history->present + 1)
        free(history->steps[--history->count]);
    history->steps = memory_reserve(history->steps, &history->capacity, history->count + 1, sizeof(char *));
    history->steps[history->count++] = string_copy(text);
    forget_oldest(history);
    history->present = history->count - 1;
    return true;
}

bool history_undo(History *history) {
    if (history->present == 0)
        return false;
    history->present--;
    return true;
}

bool history_redo(History *history) {
    if (history->present + 1 >= history->count)
        return false;
    history->present++;
    return true;
}

void history_free(History *history) {
    for (int i = 0; i < history->count; i++)
        free(history->steps[i]);
    free(history->steps);
    *history = (History){0};
}
