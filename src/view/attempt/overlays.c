#include "view/attempt/overlays.h"

#include <stdio.h>

#include "ground/surface.h"

enum { SAMPLES_OVER_THE_EDGE = 8, MOST_LINKS = 16 };

static void draw_blob_path(Markers *markers, const Lattice *ground, const Spawn *spawn, Stroke stroke) {
    Vec2 from = spawn->at;
    for (int stop = 0; stop < spawn->path.count; stop++) {
        stroke.arrow = stop == spawn->path.count - 1;
        markers_ground_line(markers, ground, from, spawn->path.items[stop], stroke);
        from = spawn->path.items[stop];
    }
    if (spawn->loop && spawn->path.count > 1)
        markers_ground_line(markers, ground, from, spawn->at, stroke);
}

void overlay_blobs(Markers *markers, const Attempt *attempt, double opacity, double time) {
    const Level *level = attempt->playfield->level;
    const Rules *rules = &attempt->playfield->rules;
    const Lattice *ground = &attempt->ground.lattice;
    for (int i = 0; i < int_min(level->blob_count, MOST_BLOB_OVERLAYS) && opacity > 0.02; i++) {
        const Spawn *spawn = &level->blobs[i];
        const BlobKindRow *kind = &BLOB_KINDS[spawn->kind];
        const Blob *blob = &attempt->state.blobs[i];
        Colour colour = colour_hex(kind->explodes ? 0xff9a2a : spawn_colour(spawn));
        draw_blob_path(
            markers, ground, spawn,
            (Stroke){.colour = colour_fade(colour, opacity), .width = 2.4, .dash = 0.3, .travel = 0.3 * time});
        if (!blob_has_body(blob) || kind->burrows)
            continue;
        Vec2 at = vec3_on_map(blob->at);
        Stroke ring = {.colour = colour_fade(colour, 0.6 * opacity), .width = 1.8};
        markers_ground_ring(markers, ground, at, rules->blob_radius * blob->size + rules->ball_radius, ring);
        ring.dash = 0.5;
        if (kind->chases)
            markers_ground_ring(markers, ground, at, rules->hunt_sight, ring);
        if (kind->explodes)
            markers_ground_ring(markers, ground, at, rules->blast_radius, ring);
    }
}

// An arch through the air, so that it is not taken for a way along the ground.
static void draw_link(Markers *markers, const Lattice *ground, Vec2 from, Vec2 to, Stroke stroke) {
    Vec3 places[17];
    Vec3 start = vec2_at_height(from, surface_height(ground, from) + 0.2);
    Vec3 end = vec2_at_height(to, surface_height(ground, to) + 0.3);
    double rise = lesser(0.5 + 0.08 * vec2_distance(from, to), 2);
    for (int i = 0; i < COUNT_OF(places); i++) {
        double share = (double)i / (COUNT_OF(places) - 1);
        places[i] = vec3_lerp(start, end, share);
        places[i].y += 4 * rise * share * (1 - share);
    }
    markers_path(markers, places, COUNT_OF(places), stroke);
}

static Vec2 wall_middle(const Wall *wall) {
    if (wall->path.count > 0)
        return wall->path.items[wall->path.count / 2];
    return vec2_scale(vec2_add(wall->from, wall->to), 0.5);
}

void overlay_links(Markers *markers, const Attempt *attempt, double opacity, double time) {
    const Level *level = attempt->playfield->level;
    const Lattice *ground = &attempt->ground.lattice;
    Stroke stroke = {
        .colour = colour_fade(UI_INK, 0.4 * opacity), .width = 1.3, .dash = 0.22, .travel = 0.5 * time, .arrow = true};
    int left = opacity > 0.02 ? MOST_LINKS : 0;
    for (int i = 0; i < level->pipe_count && left > 0; i++, left--)
        draw_link(markers, ground, level->pipes[i].from, level->pipes[i].to, stroke);
    for (int i = 0; i < level->switch_count; i++) {
        for (int k = 0; k < level->wall_count && left > 0; k++) {
            const Wall *wall = &level->walls[k];
            if (door_names_match(wall->door, level->switches[i].door)) {
                draw_link(markers, ground, level->switches[i].at, wall_middle(wall), stroke);
                left--;
            }
        }
    }
}

void overlay_path(Markers *markers, const BallPath *path, int from_tick, int to_tick, Stroke stroke) {
    int end = int_min(path->length - 1, path->last_over_land + SAMPLES_OVER_THE_EDGE);
    int last = to_tick >= path->end_tick && path->outcome != OUTCOME_NONE ? end : int_min(to_tick / TRAIL_TICKS, end);
    for (int first = from_tick / TRAIL_TICKS; first < last;) {
        int next = first + 1;
        while (next < last && path->travels[next] == path->travels[first])
            next++;
        Stroke run = stroke;
        if (path->travels[first] == TRAVEL_FLYING && stroke.dash == 0)
            run.dash = 0.2;
        if (next == end && (path->outcome == OUTCOME_FELL || path->outcome == OUTCOME_NONE))
            run.tail = 0.8;
        if (path->travels[first] != TRAVEL_ABSENT)
            markers_path(markers, path->places + first, next - first + 1, run);
        first = next;
    }
}

void overlay_trail(Markers *markers, const Trail *trail, Stroke stroke) {
    if (stroke.colour.a < 0.02)
        return;
    for (const BallPath *path = trail->paths; path < trail->paths + trail->ball_count; path++) {
        overlay_path(markers, path, 0, trail->ticks, stroke);
        if (path->outcome == OUTCOME_HOLED)
            markers_badge(markers, path->places[path->last_over_land], SPRITE_RING, 22, stroke.colour);
        else if (path->outcome != OUTCOME_NONE)
            markers_badge(markers, path->places[path->last_over_land], SPRITE_CROSS, 13, stroke.colour);
    }
}

static void label_toughness(Labels *labels, const Attempt *attempt, int index, bool rolling) {
    const Blob *blob = &attempt->state.blobs[index];
    Label label = {.kind = "toughness",
                   .number = index,
                   .at = vec3_add(blob->at, (Vec3){0, 0.9 * blob->size, 0}),
                   .icon = ICON_BOLT,
                   .colour = UI_INK};
    if (rolling) {
        const Ball *ball = attempt_nearest_ball(attempt, vec3_on_map(blob->at));
        if (!ball)
            return;
        bool is_enough = vec3_length(ball->velocity) >= blob->toughness;
        label.icon = is_enough ? ICON_CHECK : ICON_WARNING;
        label.colour =
            colour_fade(is_enough ? UI_GREEN : UI_RED, smooth_step((6 - vec3_distance(blob->at, ball->at)) / 1.5));
    }
    if (blob->hits > 1)
        label.text = phrase(tr("%.1f m/s, %d hits"), blob->toughness, blob->hits);
    else
        label.text = phrase(rolling ? "%.1f" : tr("%.1f m/s"), blob->toughness);
    labels_add(labels, label);
}

void overlay_toughness_labels(Labels *labels, const Attempt *attempt, bool rolling) {
    for (int i = 0, shown = 0; i < attempt->state.blob_count && shown < MOST_BLOB_OVERLAYS; i++) {
        const Blob *blob = &attempt->state.blobs[i];
        if (blob_has_body(blob) && blob_kind(blob)->eats) {
            label_toughness(labels, attempt, i, rolling);
            shown++;
        }
    }
}

void overlay_toughness(const AttemptView *view, const Camera *camera) {
    const Attempt *attempt = view->moment.attempt;
    Labels labels = {.game = view->game, .camera = camera, .room = canvas_bounds(view->game->canvas)};
    for (int i = 0; i < attempt->state.ball_count; i++)
        labels_keep_clear(&labels, view->moment.balls[i].at, 24);
    labels_keep_cups_clear(&labels, attempt);
    overlay_toughness_labels(&labels, attempt, true);
}
