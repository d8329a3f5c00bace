#include "solve/search/frail_wins.h"

#include <string.h>

void frail_wins_add(FrailWins *wins, FrailWin win) {
    int place = wins->count++;
    for (; place > 0 && wins->items[place - 1].frailty < win.frailty; place--)
        wins->items[place] = wins->items[place - 1];
    wins->items[place] = win;
    if (wins->count > MAX_FRAIL_WINS)
        memmove(wins->items, wins->items + 1, (size_t)--wins->count * sizeof win);
}
