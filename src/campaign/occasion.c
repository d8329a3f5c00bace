#include "campaign/occasion.h"

static Path flag_of(const Campaign *campaign, Occasion occasion) {
    return path_format("%s/%s", occasion.kind == OCCASION_OPENING ? "opened" : "finished",
                       campaign->chapters[occasion.chapter].name);
}

static bool is_unseen(const Campaign *campaign, const Progress *progress, Occasion occasion) {
    return !progress_has_flag(progress, flag_of(campaign, occasion).text);
}

// A world that needs no stars opens when the lessons are over.
static bool has_opened(const Campaign *campaign, const Progress *progress, int index) {
    const Chapter *chapter = &campaign->chapters[index];
    if (chapter_wins(chapter, progress) > 0)
        return false;
    if (chapter->stars_to_open > 0)
        return campaign_is_open(campaign, progress, index);
    const Chapter *lessons = &campaign->chapters[CHAPTER_TUTORIAL];
    return lessons->hole_count >= FIRST_LESSONS && hole_stars(&lessons->holes[FIRST_LESSONS - 1], progress) > 0;
}

Occasion occasion_due(const Campaign *campaign, const Progress *progress) {
    for (int index = CHAPTER_TUTORIAL + 1; index < CHAPTER_COUNT; index++) {
        const Chapter *chapter = &campaign->chapters[index];
        if (chapter->hole_count == 0)
            continue;
        Occasion opening = {OCCASION_OPENING, index};
        if (is_unseen(campaign, progress, opening) && has_opened(campaign, progress, index))
            return opening;
        Occasion finale = {index == CHAPTER_COUNT - 1 ? OCCASION_ENDING : OCCASION_FINALE, index};
        if (is_unseen(campaign, progress, finale) && hole_stars(&chapter->holes[chapter->hole_count - 1], progress) > 0)
            return finale;
    }
    return (Occasion){OCCASION_NONE, 0};
}

void occasion_note_seen(const Campaign *campaign, Progress *progress, Occasion occasion) {
    progress_set_flag(progress, flag_of(campaign, occasion).text);
}
