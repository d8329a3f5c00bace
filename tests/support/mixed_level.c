#include "support/mixed_level.h"

#include "base/text.h"
#include "support/scene.h"

static void print_pair(Text *text, const char *before, Random *random, double low, double high) {
    double x = random_real(random, low, high);
    text_print(text, "%s[%.3f, %.3f]", before, x, random_real(random, low, high));
}

static void print_place(Text *text, const char *before, Random *random) {
    print_pair(text, before, random, 2.5, 9.5);
}

static void print_number(Text *text, const char *before, Random *random, double low, double high) {
    text_print(text, "%s%.3f", before, random_real(random, low, high));
}

static void print_ground(Text *text, Random *random) {
    text_print(text,
               "degree: 3\ntile_size: 3\ntiles: [4, 4]\nrails: true\ntime_limit: 5\ncup: {at: [6, 6]}\nheights: |");
    for (int corner = 0; corner < 25; corner++)
        print_number(text, corner % 5 == 0 ? "\n  " : " ", random, -0.4, 0.4);
    if (random_chance(random, 0.5))
        text_print(text, "\noutline: [[0.2, 6], [1.5, 1.5], [6, -0.5], [10.5, 1.5], [11.8, 6], [10.5, 10.5], [6, "
                         "11.8], [1.5, 10.5]]");
}

static void print_tees(Text *text, Random *random) {
    double speed = random_chance(random, 0.3) ? 27 : 4;
    text_print(text, "\ntees:");
    for (int left = random_int(random, 2, MAX_TEES); left > 0; left--) {
        print_place(text, "\n- {at: ", random);
        print_pair(text, ", velocity: ", random, -speed, speed);
        text_print(text, "}");
    }
}

static void print_still_things(Text *text, Random *random) {
    print_place(text, "\nbeacons: [{at: ", random);
    print_place(text, "}, {height: 9, at: ", random);
    print_place(text, "}]\nsurfaces: [{kind: sand, radius: 1, at: ", random);
    print_place(text, "}, {kind: ice, radius: 2, at: ", random);
    print_place(text, "}]\nswitches: [{door: red, seconds: 0.5, at: ", random);
    print_place(text, "}]\nwalls:\n- {door: red, from: ", random);
    print_place(text, ", to: ", random);
    for (int wall = 0; wall < 3; wall++) {
        print_place(text, wall == 0 ? "}\n- {smooth: true, path: [" : "}\n- {path: [", random);
        print_place(text, ", ", random);
        print_place(text, ", ", random);
        text_print(text, "]");
    }
    text_print(text, "}");
}

static void print_powered_things(Text *text, Random *random) {
    print_place(text, "\n- {from: ", random);
    print_place(text, ", to: ", random);
    print_pair(text, ", slide: ", random, -5, 5);
    print_number(text, ", period: ", random, 0.6, 5);
    print_place(text, "}\nspinners: [{length: 2, at: ", random);
    print_number(text, ", period: ", random, 0.4, 5);
    print_number(text, "}]\nswells: [{point: [6, 6], period: 2, by: ", random, -1, 1);
    print_place(text, "}]\npipes: [{from: ", random);
    print_place(text, ", to: ", random);
    print_place(text, "}]\npads: [{kind: boost, at: ", random);
    print_place(text, "}]\nblobs:\n- {kind: mole, at: ", random);
    print_place(text, ", path: [", random);
    print_place(text, "]}\n- {kind: jelly, speed: 3, at: ", random);
    print_place(text, ", path: [", random);
    print_place(text, "]}\n- {kind: bomber, hits: 2, guard: true, at: ", random);
    print_place(text, "}\n- {kind: splitter, size: 0.3, at: ", random);
    text_print(text, "}");
}

Level mixed_level(Random *random, bool powered) {
    Text text = {0};
    print_ground(&text, random);
    print_tees(&text, random);
    print_still_things(&text, random);
    if (powered)
        print_powered_things(&text, random);
    Level level = level_of(text_string(&text));
    text_free(&text);
    return level;
}
