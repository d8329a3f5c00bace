#include "level/things.h"

#include <strings.h>

void wall_add_segments(const Wall *wall, Segments *segments) {
    if (wall->path.count > 0)
        segments_add_curve(segments, wall->path, false, wall->smooth);
    else
        segments_add(segments, (Segment){.from = wall->from, .to = wall->to});
}

bool door_names_match(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

// It goes there and back in a period, and midway is half as fast again as its mean.
double wall_top_speed(const Wall *wall) {
    return wall_slides(wall) ? 3 * vec2_length(wall->slide) / wall->cycle.period : 0;
}

double spinner_top_speed(const Spinner *spinner) {
    return 2 * PI * spinner->length / fabs(spinner->cycle.period);
}

unsigned spawn_colour(const Spawn *spawn) {
    if (spawn->has_colour)
        return spawn->colour;
    return spawn->shape && spawn->shape->has_colour ? spawn->shape->colour : BLOB_KINDS[spawn->kind].kind.colour;
}
