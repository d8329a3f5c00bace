#include "render/island/loops.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct Link {
    Vec2 from, to;
    bool is_taken;
} Link;

static int compare_places(Vec2 a, Vec2 b) {
    if (a.z != b.z)
        return a.z < b.z ? -1 : 1;
    if (a.x != b.x)
        return a.x < b.x ? -1 : 1;
    return 0;
}

static int compare_links(const void *first, const void *second) {
    const Link *a = first;
    const Link *b = second;
    int order = compare_places(a->from, b->from);
    return order != 0 ? order : compare_places(a->to, b->to);
}

// The link that goes on from this one, or NULL. Where two tiles touch at a corner there are two, and the one that turns
// right stays with the same tile.
static Link *link_after(Link *links, int count, const Link *last) {
    int low = 0;
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        if (compare_places(links[middle].from, last->to) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    Link *next = NULL;
    for (Link *link = links + low; link < links + count && compare_places(link->from, last->to) == 0; link++)
        if (!next || side_of_line(last->from, last->to, link->to) > side_of_line(last->from, last->to, next->to))
            next = link;
    return next;
}

void rim_visit_loops(const Segments *rim, void (*visit)(void *context, Places loop), void *context) {
    Link *links = NEW(Link, rim->count + 1);
    Places loop = {NEW(Vec2, rim->count + 1), 0};
    for (int i = 0; i < rim->count; i++)
        links[i] = (Link){rim->items[i].from, rim->items[i].to, false};
    qsort(links, (size_t)rim->count, sizeof *links, compare_links);
    for (int first = 0; first < rim->count; first++) {
        loop.count = 0;
        for (Link *link = &links[first]; link && !link->is_taken; link = link_after(links, rim->count, link)) {
            link->is_taken = true;
            loop.items[loop.count++] = link->from;
        }
        if (loop.count >= 3)
            visit(context, loop);
    }
    free(loop.items);
    free(links);
}
