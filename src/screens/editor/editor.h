// The editor's screen, as its parts: each owns its own state, and all work on the one open level.
#pragma once

#include "screens/editor/camera.h"
#include "screens/editor/ground_tools.h"
#include "screens/editor/thing_tools.h"
#include "screens/editor/verdict.h"

typedef enum PanelTab { TAB_TOOL, TAB_HOLE, TAB_RULES } PanelTab;

// What hud.c keeps between frames.
typedef struct EditorHud {
    int tab; // a PanelTab
    Scroll scroll;
    bool shows_menu;
} EditorHud;

typedef struct Editor {
    Game *game;
    OpenLevel open;
    LevelView view;
    Verdict verdict;

    EditorCamera camera;
    Pointing pointing;

    Toolbox toolbox;
    GroundTools ground;
    ThingTools things;
    EditorHud hud;
} Editor;

// Plays the level as it stands.
void editor_test(Editor *editor);
void editor_draw_hud(Editor *editor);
