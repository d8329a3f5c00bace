#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/read.h"
#include "support/check.h"

Level level_of(const char *text) {
    Level level;
    Error error;
    if (!level_parse("test.yaml", text, strlen(text), &level, NULL, &error))
        fail_msg("%s", error.text);
    return level;
}

Setup *setup_of(const char *text) {
    Setup *setup = NEW(Setup, 1);
    setup->level = level_of(text);
    setup->playfield = playfield_create(&setup->level, rules_of(RULES_VERSION));
    setup->attempt = attempt_create(setup->playfield);
    setup->state = &setup->attempt->state;
    return setup;
}

void setup_free(Setup *setup) {
    attempt_destroy(setup->attempt);
    playfield_destroy(setup->playfield);
    level_free(&setup->level);
    free(setup);
}

void setup_tick(Setup *setup) {
    attempt_tick(setup->attempt);
    for (int i = 0; i < setup->attempt->event_count; i++) {
        const Event *event = &setup->attempt->events[i];
        setup->seen[event->type]++;
        setup->last[event->type] = *event;
    }
}

void setup_roll(Setup *setup, double seconds) {
    for (int left = ticks_in(seconds); left > 0 && setup->state->outcome == OUTCOME_NONE; left--)
        setup_tick(setup);
}

Event setup_until(Setup *setup, EventType type) {
    for (int before = setup->seen[type]; setup->seen[type] == before; setup_tick(setup))
        assert_string_equal(OUTCOME_NAMES[setup->state->outcome], OUTCOME_NAMES[OUTCOME_NONE]);
    return setup->last[type];
}

void setup_move(Setup *setup, Point point, double metres) {
    Ground *ground = &setup->attempt->ground;
    Grip grip = handle_at(&ground->lattice, point);
    ground_set_offset(ground, grip.handle,
                      ground->offsets[grip.handle] + grip.sign * round_to_int(metres * OFFSET_PER_METRE));
    attempt_restart(setup->attempt);
}
