// What the HUD's widgets ask for. Drawing only reports it; the next update does it, as if a key had asked.
#pragma once

#include <stdbool.h>

typedef enum PuzzleCommand {
    COMMAND_NONE,
    COMMAND_RELEASE, // or go back to sculpting
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_CLEAR,
    COMMAND_HINT,
    COMMAND_NEXT_CARD,
    COMMAND_PAUSE,
    COMMAND_SEEK,

    // From the result card.
    COMMAND_GO_ON,
    COMMAND_TRY_AGAIN,
    COMMAND_WATCH,
    COMMAND_CHALLENGE,
    COMMAND_LEAVE,
} PuzzleCommand;

typedef struct HudRequest {
    PuzzleCommand command;
    int tick;     // for COMMAND_SEEK
    bool hurries; // the fast-forward button is held
} HudRequest;
