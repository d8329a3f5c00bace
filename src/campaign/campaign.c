#include "campaign/campaign.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "campaign/first_release.h"
#include "language/language.h"

enum { HOLES_TO_SPARE = 4 }; // of a world, that need not be won to open the next

// About half of the stars so far opens each world, and the lessons count.
static const struct {
    World world;
    int stars_to_open;
} ORDER[] = {{WORLD_MEADOW, 0}, {WORLD_MEADOW, 0},  {WORLD_LAGOON, 28},
             {WORLD_EMBER, 52}, {WORLD_AURORA, 76}, {WORLD_CLOCKWORK, 100}};
static_assert(COUNT_OF(ORDER) == CHAPTER_COUNT, "each chapter has a row");

static Chapter chapter_make(int index) {
    const Kind *world = &WORLDS[ORDER[index].world];
    bool is_tutorial = index == CHAPTER_TUTORIAL;
    return (Chapter){.name = is_tutorial ? "tutorial" : world->name,
                     .title = is_tutorial ? TRANSLATABLE("Lessons") : world->title,
                     .world = ORDER[index].world,
                     .stars_to_open = ORDER[index].stars_to_open};
}

static void list_chapter(Campaign *campaign, const char *levels_folder, int index) {
    Chapter *chapter = &campaign->chapters[index];
    *chapter = chapter_make(index);
    Listing listing = folder_list(path_format("%s/%s", levels_folder, chapter->name).text);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        const char *stem = name + strspn(name, "0123456789-");
        if (!path_has_ending(name, ".yaml"))
            continue;
        campaign->holes = memory_resize(campaign->holes, campaign->hole_count + 1, sizeof(Hole));
        campaign->holes[campaign->hole_count++] =
            (Hole){.id = string_copy(path_format("%s/%.*s", chapter->name, (int)strcspn(stem, "."), stem).text),
                   .path = string_copy(path_format("%s/%s/%s", levels_folder, chapter->name, name).text),
                   .chapter = index,
                   .number = ++chapter->hole_count};
    }
    listing_free(&listing);
}

static HoleRole role_of(const Hole *hole, const Chapter *chapter) {
    if (hole->chapter == CHAPTER_TUTORIAL)
        return hole->number > FIRST_LESSONS ? HOLE_OPTIONAL : HOLE_PLAIN;
    if (hole->number == chapter->hole_count)
        return HOLE_BOSS;
    return hole->number == chapter->hole_count - 1 ? HOLE_SET_PIECE : HOLE_PLAIN;
}

Campaign campaign_list(const char *levels_folder) {
    Campaign campaign = {0};
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        list_chapter(&campaign, levels_folder, chapter);
    for (int i = campaign.hole_count - 1; i >= 0; i--) {
        Hole *hole = &campaign.holes[i];
        campaign.chapters[hole->chapter].holes = hole;
        hole->role = role_of(hole, &campaign.chapters[hole->chapter]);
    }
    return campaign;
}

void campaign_free(Campaign *campaign) {
    for (int i = 0; i < campaign->hole_count; i++) {
        free(campaign->holes[i].id);
        free(campaign->holes[i].path);
    }
    free(campaign->holes);
    *campaign = (Campaign){0};
}

int hole_stars(const Hole *hole, const Progress *progress) {
    const Record *record = progress_find(progress, hole->id);
    return record ? record->stars : 0;
}

int chapter_stars(const Chapter *chapter, const Progress *progress) {
    int stars = 0;
    for (int i = 0; i < chapter->hole_count; i++)
        stars += hole_stars(&chapter->holes[i], progress);
    return stars;
}

int chapter_wins(const Chapter *chapter, const Progress *progress) {
    int wins = 0;
    for (int i = 0; i < chapter->hole_count; i++)
        if (hole_stars(&chapter->holes[i], progress) > 0)
            wins++;
    return wins;
}

int campaign_stars(const Campaign *campaign, const Progress *progress) {
    return chapter_stars(&(Chapter){.holes = campaign->holes, .hole_count = campaign->hole_count}, progress);
}

StillNeeded campaign_still_needed(const Campaign *campaign, const Progress *progress, int chapter) {
    int stars_to_open = campaign->chapters[chapter].stars_to_open;
    if (stars_to_open == 0)
        return (StillNeeded){0};
    const Chapter *before = &campaign->chapters[chapter - 1];
    int wins_to_open = int_max(before->hole_count - HOLES_TO_SPARE, 1);
    return (StillNeeded){.stars = int_max(stars_to_open - campaign_stars(campaign, progress), 0),
                         .wins = int_max(wins_to_open - chapter_wins(before, progress), 0)};
}

bool campaign_is_open(const Campaign *campaign, const Progress *progress, int chapter) {
    StillNeeded needed = campaign_still_needed(campaign, progress, chapter);
    return needed.stars == 0 || needed.wins == 0 || first_release_opens(progress, campaign->chapters[chapter].world);
}

const Hole *campaign_next(const Campaign *campaign, const Progress *progress, const Hole *hole) {
    const Hole *end = campaign->holes + campaign->hole_count;
    const Hole *next = hole + 1;
    while (next < end && next->role == HOLE_OPTIONAL && hole->role != HOLE_OPTIONAL)
        next++;
    return next < end && campaign_is_open(campaign, progress, next->chapter) ? next : NULL;
}

const Hole *campaign_resume(const Campaign *campaign, const Progress *progress) {
    int after = 0;
    for (int i = 0; i < campaign->hole_count; i++)
        if (campaign->holes[i].role != HOLE_OPTIONAL && hole_stars(&campaign->holes[i], progress) > 0)
            after = i + 1;
    bool is_open[CHAPTER_COUNT];
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        is_open[chapter] = campaign_is_open(campaign, progress, chapter);
    for (int i = 0; i < campaign->hole_count; i++) {
        const Hole *hole = &campaign->holes[(after + i) % campaign->hole_count];
        if (hole->role != HOLE_OPTIONAL && is_open[hole->chapter] && hole_stars(hole, progress) == 0)
            return hole;
    }
    return NULL;
}
