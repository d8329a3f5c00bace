// The state of the lab's screen, for the files that share its work.
#pragma once

#include "blob/mesher.h"
#include "screens/routes.h"
#include "view/blob_lineup.h"
#include "view/document.h"
#include "view/orbit_camera.h"

typedef enum LabView { VIEW_BALLS, VIEW_WALK, VIEW_CUBES } LabView;

typedef struct Bench {
    Game *game;
    Shape shape;
    Traits traits;
    Document document;
    bool uncommitted;
    LabCommission commission; // `take` is NULL if the lab serves no level
    Orbit orbit;
    int view; // a LabView
    int gait; // a BlobKind
    bool mirror;
    int selected, hovered; // balls, or -1
    bool dragging, turning;
    Vec3 grip; // from the pointer to the dragged ball's centre
    Mesher *mesher;
    double cell;
    bool midpoints;
    int triangles;
    Scroll scroll;
} Bench;

// An adopted body replaces the bench's, as a step to undo.
void bench_adopt(void *bench, const Shape *shape);

// panel.c
void bench_draw_hud(Bench *bench);
void bench_delete_selected(Bench *bench);
// show.c
void bench_draw(Bench *bench);
