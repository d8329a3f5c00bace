#include "game/ticker.h"

#include "base/maths.h"
#include "sim/rules.h"

int ticker_advance(Ticker *ticker, double seconds, double speed) {
    double due = ticker->owed + clamp(seconds, 0, LONGEST_FRAME) * speed * TICKS_PER_SECOND;
    int ticks = (int)due;
    ticker->owed = due - ticks;
    return ticks;
}
