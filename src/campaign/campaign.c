#include "campaign/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "platform/language.h"

// A third of the stars so far opens each world, and the lessons count.
static const Chapter CHAPTERS[CHAPTER_COUNT] = {
    {.title = TRANSLATABLE("Lessons"), .world = WORLD_MEADOW},
    {.title = TRANSLATABLE("Meadow"), .world = WORLD_MEADOW},
    {.title = TRANSLATABLE("Lagoon"), .world = WORLD_LAGOON, .stars_to_open = 18},
    {.title = TRANSLATABLE("Ember"), .world = WORLD_EMBER, .stars_to_open = 32},
    {.title = TRANSLATABLE("Aurora"), .world = WORLD_AURORA, .stars_to_open = 46},
    {.title = TRANSLATABLE("Clockwork"), .world = WORLD_CLOCKWORK, .stars_to_open = 60},
};

static void list_chapter(Campaign *campaign, const char *levels_folder, int chapter) {
    const char *folder = chapter == CHAPTER_TUTORIAL ? "tutorial" : WORLDS[CHAPTERS[chapter].world].name;
    Listing listing = folder_list(path_format("%s/%s", levels_folder, folder).text);
    campaign->chapters[chapter] = CHAPTERS[chapter];
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i], *stem = name + strspn(name, "0123456789-");
        if (!path_has_ending(name, ".yaml"))
            continue;
        campaign->holes = memory_resize(campaign->holes, campaign->hole_count + 1, sizeof(Hole));
        campaign->holes[campaign->hole_count++] =
            (Hole){string_copy(path_format("%s/%.*s", folder, (int)strcspn(stem, "."), stem).text),
                   string_copy(path_format("%s/%s/%s", levels_folder, folder, name).text), chapter,
                   ++campaign->chapters[chapter].hole_count};
    }
    listing_free(&listing);
}

Campaign campaign_list(const char *levels_folder) {
    Campaign campaign = {0};
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        list_chapter(&campaign, levels_folder, chapter);
    for (int i = campaign.hole_count - 1; i >= 0; i--)
        campaign.chapters[campaign.holes[i].chapter].holes = &campaign.holes[i];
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

static int stars_of(const Hole *hole, const Progress *progress) {
    const Record *record = progress_find(progress, hole->id);
    return record ? record->stars : 0;
}

int chapter_stars(const Chapter *chapter, const Progress *progress) {
    int stars = 0;
    for (int i = 0; i < chapter->hole_count; i++)
        stars += stars_of(&chapter->holes[i], progress);
    return stars;
}

int campaign_stars(const Campaign *campaign, const Progress *progress) {
    return chapter_stars(&(Chapter){.holes = campaign->holes, .hole_count = campaign->hole_count}, progress);
}

bool campaign_is_open(const Campaign *campaign, const Progress *progress, int chapter) {
    return campaign_stars(campaign, progress) >= campaign->chapters[chapter].stars_to_open;
}

const Hole *campaign_next(const Campaign *campaign, const Progress *progress, const Hole *hole) {
    return hole + 1 < campaign->holes + campaign->hole_count && campaign_is_open(campaign, progress, hole[1].chapter)
               ? hole + 1
               : NULL;
}

const Hole *campaign_resume(const Campaign *campaign, const Progress *progress) {
    int after = campaign->hole_count;
    while (after > 0 && stars_of(&campaign->holes[after - 1], progress) == 0)
        after--;
    for (int i = 0; i < campaign->hole_count; i++) {
        const Hole *hole = &campaign->holes[(after + i) % campaign->hole_count];
        if (stars_of(hole, progress) == 0 && campaign_is_open(campaign, progress, hole->chapter))
            return hole;
    }
    return NULL;
}
