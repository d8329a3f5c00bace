// The screens that are open, one upon another. Changes wait for the end of the frame.
#pragma once

#include "game/game.h"

enum { MAX_SCREENS = 16 };

typedef struct Layer {
    const Screen *screen;
    void *self;
    unsigned groups;
    uint64_t focus;
} Layer;

typedef enum StackChangeKind { STACK_PUSH, STACK_POP, STACK_QUIT } StackChangeKind;

typedef struct StackChange {
    StackChangeKind kind;
    Layer layer;
} StackChange;

struct Stack {
    Layer layers[MAX_SCREENS];
    int count;
    StackChange changes[MAX_SCREENS];
    int change_count;
    bool top_is_new; // it has not been drawn yet
    double darkness; // of the fade, from 0 to 1
};

// Moves the fade on, and makes the changes that are due. True if the top screen is another.
bool stack_advance(Game *game, double seconds);
// The highest layer that is no pop-up.
const Layer *stack_base(const Stack *stack);
// Whether every screen agrees to be closed.
bool stack_may_close(Game *game);
void stack_interrupt(Game *game);
// Closes every screen, those that wait to be pushed too.
void stack_clear(Game *game);
