#include "campaign/first_release.h"

#include <assert.h>

const char *const FIRST_RELEASE_HOLES[] = {
    "aurora/fence",
    "aurora/trapdoor",
    "aurora/overboard",
    "aurora/bait",
    "aurora/pincer",
    "aurora/giant-slayer",
    "aurora/gauntlet",
    "aurora/moon-hop",
    "aurora/last-light",
    "ember/short-fuse",
    "ember/two-for-one",
    "ember/dig-here",
    "ember/powder-trail",
    "ember/minefield",
    "ember/kick-start",
    "ember/caldera",
    "ember/leapfrog",
    "ember/eruption",
    "lagoon/causeway",
    "lagoon/bank-shot",
    "lagoon/high-tide",
    "lagoon/mind-the-gap",
    "lagoon/twin-tides",
    "lagoon/atoll",
    "lagoon/drifters",
    "lagoon/stepping-stones",
    "lagoon/whirlpool",
    "meadow/dogleg",
    "meadow/gatekeeper",
    "meadow/sheep-crossing",
    "meadow/slalom",
    "meadow/over-the-hedge",
    "meadow/boomerang",
    "meadow/toll-road",
    "meadow/whoa-there",
    "meadow/skittles",
    "tutorial/the-ground-moves",
    "tutorial/hills-and-hollows",
    "tutorial/seams",
    "tutorial/see-saw",
    "tutorial/four-corners",
    "tutorial/the-net",
    "tutorial/overdraft",
    "tutorial/pads",
    "tutorial/pop",
    "tutorial/hunters",
};

static_assert(COUNT_OF(FIRST_RELEASE_HOLES) == FIRST_RELEASE_HOLE_COUNT, "every hole is listed");

static const struct {
    World world;
    int stars;
} THRESHOLDS[] = {{WORLD_LAGOON, 18}, {WORLD_EMBER, 32}, {WORLD_AURORA, 46}};

bool first_release_opens(const Progress *progress, World world) {
    int stars = 0;
    for (int i = 0; i < FIRST_RELEASE_HOLE_COUNT; i++) {
        const Record *record = progress_find(progress, FIRST_RELEASE_HOLES[i]);
        if (record)
            stars += record->stars;
    }
    for (int i = 0; i < COUNT_OF(THRESHOLDS); i++)
        if (THRESHOLDS[i].world == world)
            return stars >= THRESHOLDS[i].stars;
    return false;
}
