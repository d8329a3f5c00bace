#include "game/stack.h"

#include "game/journal.h"

#define FADE_TIME 0.13 // seconds, each way

static void close_layer(Game *game, Layer layer) {
    if (layer.screen && layer.screen->close)
        layer.screen->close(game, layer.self);
}

static void ask(Game *game, StackChange change) {
    Stack *stack = game->stack;
    if (stack->change_count < MAX_SCREENS)
        stack->changes[stack->change_count++] = change;
    else
        close_layer(game, change.layer);
}

void game_push(Game *game, const Screen *screen, void *self) {
    ask(game, (StackChange){STACK_PUSH, {screen, self, screen->groups, 0}});
}

void game_pop(Game *game) {
    ask(game, (StackChange){.kind = STACK_POP});
}

void game_quit(Game *game) {
    ask(game, (StackChange){.kind = STACK_QUIT});
}

void game_listen(Game *game, unsigned groups) {
    game->stack->layers[stack_base(game->stack) - game->stack->layers].groups = groups;
}

const Layer *stack_base(const Stack *stack) {
    const Layer *layer = &stack->layers[stack->count - 1];
    while (layer > stack->layers && layer->screen->is_popup)
        layer--;
    return layer;
}

unsigned game_base_groups(const Game *game) {
    return stack_base(game->stack)->groups;
}

void stack_interrupt(Game *game) {
    Stack *stack = game->stack;
    if (stack->count > 0 && stack->layers[stack->count - 1].screen->interrupted)
        stack->layers[stack->count - 1].screen->interrupted(game, stack->layers[stack->count - 1].self);
}

bool stack_may_close(Game *game) {
    Stack *stack = game->stack;
    for (int i = stack->count - 1; i >= 0; i--) {
        if (stack->layers[i].screen->may_close && !stack->layers[i].screen->may_close(game, stack->layers[i].self)) {
            for (int above = i + 1; above < stack->count; above++)
                game_pop(game); // so that its question is seen
            return false;
        }
    }
    return true;
}

static void pop_to(Game *game, int count) {
    while (game->stack->count > int_max(count, 0))
        close_layer(game, game->stack->layers[--game->stack->count]);
}

static void make_change(Game *game, StackChange change) {
    Stack *stack = game->stack;
    if (change.kind == STACK_PUSH && stack->count < MAX_SCREENS)
        stack->layers[stack->count++] = change.layer;
    else if (change.kind == STACK_PUSH)
        close_layer(game, change.layer);
    else
        pop_to(game, change.kind == STACK_POP ? stack->count - 1 : 0);
}

// All but pop-ups come and go through one.
static bool needs_fade(const Stack *stack) {
    int count = stack->count;
    for (int i = 0; i < stack->change_count && stack->count > 0; i++) {
        const StackChange *change = &stack->changes[i];
        const Screen *screen = NULL; // that comes or goes
        if (change->kind == STACK_PUSH)
            screen = change->layer.screen;
        else if (change->kind == STACK_POP && count > 0)
            screen = stack->layers[--count].screen;
        if (!screen || !screen->is_popup)
            return true;
    }
    return false;
}

bool stack_advance(Game *game, double seconds) {
    Stack *stack = game->stack;
    bool fades = needs_fade(stack);
    stack->darkness = clamp(stack->darkness + (fades ? seconds : -seconds) / FADE_TIME, 0, 1);
    if (stack->change_count == 0 || (fades && stack->darkness < 1))
        return false;
    stack_interrupt(game);
    if (stack->count > 0)
        stack->layers[stack->count - 1].focus = ui_focus_mark(game->ui);
    for (int i = 0; i < stack->change_count; i++)
        make_change(game, stack->changes[i]);
    stack->change_count = 0;
    if (stack->count == 0)
        return true;
    const Layer *base = stack_base(stack), *top = &stack->layers[stack->count - 1];
    ui_reset(game->ui, top->focus);
    input_forget(&game->input);
    if (base->screen->shown && (fades || base == top))
        base->screen->shown(game, base->self);
    if (top->screen->shown && top != base)
        top->screen->shown(game, top->self);
    return true;
}

void stack_clear(Game *game) {
    pop_to(game, 0);
    while (game->stack->change_count > 0)
        close_layer(game, game->stack->changes[--game->stack->change_count].layer);
}
