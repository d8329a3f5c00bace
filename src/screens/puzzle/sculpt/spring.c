#include "screens/puzzle/sculpt/spring.h"

#include "base/maths.h"

#define FREQUENCY 24.0 // radians a second
#define DECAY 9.0      // a second
#define SETTLED 0.001  // metres

void spring_undent(Spring *spring, Ground *ground) {
    for (Wobble *wobble = spring->wobbles; wobble < spring->wobbles + spring->count; wobble++) {
        ground_dent(ground, wobble->handle, -wobble->dent);
        wobble->dent = 0;
    }
}

static void kick(Spring *spring, int handle, double metres) {
    int index = 0;
    while (index < spring->count && spring->wobbles[index].handle != handle)
        index++;
    if (index == MAX_WOBBLES)
        return;
    if (index == spring->count)
        spring->wobbles[spring->count++] = (Wobble){.handle = handle};
    spring->wobbles[index].lag -= metres;
}

void spring_notice(Spring *spring, const Ground *ground, const Ground *edit) {
    for (int handle = 0; handle < lattice_count(&ground->lattice); handle++)
        if (edit->offsets[handle] != ground->offsets[handle])
            kick(spring, handle, (double)(edit->offsets[handle] - ground->offsets[handle]) / OFFSET_PER_METRE);
}

// The exact motion of a damped spring, so that a frame may be of any length.
static void swing(Wobble *wobble, double seconds) {
    double fade = exp(-DECAY * seconds);
    double sine = sin(FREQUENCY * seconds);
    double cosine = cos(FREQUENCY * seconds);
    double reach = (wobble->speed + DECAY * wobble->lag) / FREQUENCY;
    double lag = fade * (wobble->lag * cosine + reach * sine);
    wobble->speed = fade * FREQUENCY * (reach * cosine - wobble->lag * sine) - DECAY * lag;
    wobble->lag = lag;
}

void spring_dent(Spring *spring, Ground *ground, double seconds) {
    int kept = 0;
    for (int i = 0; i < spring->count; i++) {
        Wobble wobble = spring->wobbles[i];
        swing(&wobble, seconds);
        if (hypot(wobble.lag, wobble.speed / FREQUENCY) < SETTLED)
            continue;
        wobble.dent = round_to_int(wobble.lag * OFFSET_PER_METRE);
        ground_dent(ground, wobble.handle, wobble.dent);
        spring->wobbles[kept++] = wobble;
    }
    spring->count = kept;
}
