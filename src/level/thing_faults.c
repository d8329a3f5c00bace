#include "level/thing_faults.h"
#include "base/translatable.h"

#define SPELLED(number) #number
#define WORDS_FOR(macro) SPELLED(macro)
#define TOO_FAST "makes it faster than the limit of " WORDS_FOR(MAX_MACHINE_SPEED) " m/s; give it a longer period"

static const char *ball_fault(const Level *level, int ball, const char **key) {
    *key = "ball";
    return ball > level->tee_count
               ? ERROR_WORDS("names a ball that has no tee; balls count from 1, in the order of 'tees'")
               : NULL;
}

const char *cup_fault(const Level *level, const void *thing, const char **key) {
    return ball_fault(level, ((const Cup *)thing)->ball, key);
}

const char *beacon_fault(const Level *level, const void *thing, const char **key) {
    return ball_fault(level, ((const Beacon *)thing)->ball, key);
}

const char *switch_fault(const Level *level, const void *thing, const char **key) {
    const Switch *own = thing;
    *key = "door";
    for (int i = 0; i < level->wall_count && *own->door; i++)
        if (door_names_match(level->walls[i].door, own->door))
            return NULL;
    return ERROR_WORDS("is the door of no wall; give a wall the same 'door', or mend the name");
}

const char *spinner_fault(const Level *level, const void *thing, const char **key) {
    (void)level;
    const Spinner *spinner = thing;
    *key = "period";
    if (fabs(spinner->cycle.period) < MIN_PERIOD)
        return "is too short; write " WORDS_FOR(MIN_PERIOD) " seconds or more, with a minus to turn the other way";
    return spinner_top_speed(spinner) > MAX_MACHINE_SPEED ? TOO_FAST : NULL;
}

const char *swell_fault(const Level *level, const void *thing, const char **key) {
    (void)level;
    const Swell *swell = thing;
    *key = "period";
    return 3 * fabs(swell->by) / swell->cycle.period > MAX_MACHINE_SPEED ? TOO_FAST : NULL;
}

// Limits on all the walls together are blamed on the wall that passes them.
const char *wall_fault(const Level *level, const void *thing, const char **key) {
    const Wall *wall = thing;
    int places = 0;
    int sliding = 0;
    for (const Wall *other = level->walls; other <= wall; other++) {
        places += other->path.count;
        if (wall_slides(other))
            sliding++;
    }
    *key = "path";
    if (places > MAX_WALL_PLACES)
        return "takes the walls' paths past the limit of " WORDS_FOR(MAX_WALL_PLACES) " places in all; take some out";
    *key = "slide";
    if (sliding > MAX_SLIDING_WALLS)
        return "passes the limit of " WORDS_FOR(MAX_SLIDING_WALLS) " sliding walls; take some out";
    *key = "period";
    return wall_top_speed(wall) > MAX_MACHINE_SPEED ? TOO_FAST : NULL;
}

static const char *mole_fault(const Level *level, const Spawn *mole) {
    int moles = 0;
    for (const Spawn *other = level->blobs; other <= mole; other++)
        if (BLOB_KINDS[other->kind].burrows)
            moles++;
    if (moles > MAX_MOLES)
        return "passes the limit of " WORDS_FOR(MAX_MOLES) " moles; take some out";
    if (lattice_spacing(&level->lattice) < MIN_MOLE_SPACING)
        return "needs the lattice's points " WORDS_FOR(MIN_MOLE_SPACING) " m or more apart; make the tiles larger";
    return NULL;
}

const char *spawn_fault(const Level *level, const void *thing, const char **key) {
    const Spawn *spawn = thing;
    const BlobKindRow *row = &BLOB_KINDS[spawn->kind];
    *key = spawn->guard ? "guard" : "hits";
    if (row->bounces && (spawn->guard || spawn->hits > 1))
        return ERROR_WORDS("is not for a jelly, which no ball or blast can pop; choose another kind");
    *key = "kind";
    return row->burrows ? mole_fault(level, spawn) : NULL;
}
