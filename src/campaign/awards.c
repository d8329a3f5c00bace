#include "campaign/awards.h"

#include <assert.h>

// Par is at least half a point over the best robust win known, so a birdie can always be had, and an eagle beats it.
static const struct {
    double points_under, share_of_par;
} TIER_TERMS[] = {
    [TIER_NONE] = {0, 1}, [TIER_BIRDIE] = {0.5, 1}, [TIER_EAGLE] = {1.5, 0.9}, [TIER_ALBATROSS] = {3, 0.75}};
static_assert(COUNT_OF(TIER_TERMS) == TIER_COUNT, "each tier has its terms");

#define SPENDING_SLACK 1e-6 // what is spent is a sum of tenths, which doubles do not hold exactly

double tier_limit(Tier tier, double par) {
    double limit = lesser(par - TIER_TERMS[tier].points_under, par * TIER_TERMS[tier].share_of_par);
    return floor(10 * limit + SPENDING_SLACK) / 10;
}

Tier tier_for(double spent, double par) {
    for (Tier tier = TIER_ALBATROSS; tier > TIER_NONE; tier--)
        if (spent <= tier_limit(tier, par) + SPENDING_SLACK)
            return tier;
    return TIER_NONE;
}

// Jellies and moles are left out: no touch pops them.
static bool counts_for_medal(const BlobKindRow *kind) {
    return !kind->bounces && !kind->burrows;
}

unsigned medals_on_offer(const Level *level) {
    unsigned medals = 1U << MEDAL_NO_HINTS;
    if (level->coin_count > 0)
        medals |= 1U << MEDAL_ALL_COINS;
    for (int i = 0; i < level->blob_count; i++)
        if (counts_for_medal(&BLOB_KINDS[level->blobs[i].kind]))
            medals |= 1U << MEDAL_ALL_POPS;
    return medals;
}

int campaign_medals(const Campaign *campaign, const Progress *progress) {
    int count = 0;
    for (int i = 0; i < campaign->hole_count; i++) {
        const Record *record = progress_find(progress, campaign->holes[i].id);
        for (Medal medal = 0; record && medal < MEDAL_COUNT; medal++)
            if (medals_include(record->medals, medal))
                count++;
    }
    return count;
}

void awards_note_hint(Progress *progress, const char *id) {
    progress_change(progress, id)->hinted = true;
}

void awards_note_reset(Progress *progress, const char *id) {
    const Record *record = progress_find(progress, id);
    if (record && record->hinted)
        progress_change(progress, id)->hinted = false;
}

static bool has_popped_all(const AttemptState *state) {
    for (int i = 0; i < state->blob_count; i++) {
        const Blob *blob = &state->blobs[i];
        if (counts_for_medal(blob_kind(blob)) && (blob_is_active(blob) || blob->phase == PHASE_SPRINGING))
            return false;
    }
    return true;
}

Awards awards_note_win(Progress *progress, const char *id, const Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    Record *record = progress_change(progress, id);
    Awards awards = {.tier = tier_for(attempt_result(attempt).spent, level_par(level)),
                     .offered = medals_on_offer(level)};
    if (attempt->state.coins == level->coin_count)
        awards.earned |= 1U << MEDAL_ALL_COINS;
    if (has_popped_all(&attempt->state))
        awards.earned |= 1U << MEDAL_ALL_POPS;
    if (!record->hinted)
        awards.earned |= 1U << MEDAL_NO_HINTS;
    awards.earned &= awards.offered;
    awards.held = awards.earned | record->medals;
    awards.is_best_tier = (int)awards.tier > record->tier;
    record->tier = int_max(record->tier, (int)awards.tier);
    awards.fresh = progress_note_medals(progress, id, awards.earned);
    return awards;
}

// Balls and trails come by turns, and each takes longer than the one before: 3, 7, 11, 15, 21, 27 and so on.
static int medals_for_prize(int place) {
    return place * (place + 7) / 3 + 1;
}

int medals_for_ball(int index) {
    return index == 0 ? 0 : medals_for_prize(2 * index - 1);
}

int medals_for_trail(int index) {
    return index == 0 ? 0 : medals_for_prize(2 * index);
}
