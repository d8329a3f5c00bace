// The state of the lab's screen, for the files that share its work.
#pragma once

#include "blob/mesher.h"
#include "screens/routes.h"
#include "view/attempt/orbit_camera.h"
#include "view/files/document.h"
#include "view/menus/blob_lineup.h"

typedef enum LabView { VIEW_BALLS, VIEW_LOOKS, VIEW_CUBES } LabView;

// The body as marching cubes sees it.
typedef struct CubesView {
    Mesher *mesher;
    Skin skin; // the mesher's, made anew in each frame that shows it
    double cell;
    bool midpoints;
} CubesView;

typedef struct Lab {
    Game *game;
    Shape shape;
    Traits traits;
    Document document;
    bool uncommitted;
    BodyTaker level; // `take` is NULL if the lab serves no level
    Orbit orbit;
    int view; // a LabView
    int gait; // a BlobKind
    bool mirror;
    int selected, hovered; // balls, or -1
    bool dragging, turning;
    Vec3 grip; // from the pointer to the dragged ball's centre
    CubesView cubes;
    Scroll scroll;
} Lab;

// A BodyTaker's `take`: the body replaces the lab's, as a step to undo.
void lab_take_body(void *lab, const Shape *shape);
// Lists the saved bodies, and goes on with the chosen file.
void lab_choose_file(Lab *lab);

// In canvas units.
typedef struct LabLayout {
    Rect title, body, panel, buttons;
    Rect more_buttons; // a second row, on a narrow screen
} LabLayout;

// panel.c
LabLayout lab_layout(const Game *game);
void lab_draw_hud(Lab *lab);
void lab_delete_selected(Lab *lab);
// body_view.c
void lab_mesh_cubes(Lab *lab);
void lab_draw_body(const Lab *lab);
