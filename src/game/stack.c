#include "game/stack.h"

#include "game/journal.h"

#define FADE_TIME 0.13 // seconds, each way

static void close_layer(Game *game, Layer layer) {
    if (layer.screen && layer.screen->close)
        layer.screen->close(game, layer.self);
}

static void ask(Game *game, Shift shift) {
    Stack *stack = game->stack;
    if (stack->shift_count < MAX_SCREENS)
        stack->shifts[stack->shift_count++] = shift;
    else
        close_layer(game, shift.layer);
}

void game_push(Game *game, const Screen *screen, void *self) {
    ask(game, (Shift){SHIFT_PUSH, {screen, self, screen->groups, 0}});
}

void game_pop(Game *game) {
    ask(game, (Shift){.kind = SHIFT_POP});
}

void game_quit(Game *game) {
    ask(game, (Shift){.kind = SHIFT_QUIT});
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

static void make_shift(Game *game, Shift shift) {
    Stack *stack = game->stack;
    if (shift.kind == SHIFT_PUSH && stack->count < MAX_SCREENS)
        stack->layers[stack->count++] = shift.layer;
    else if (shift.kind == SHIFT_PUSH)
        close_layer(game, shift.layer);

    else
        pop_to(game, shift.kind == SHIFT_POP ? stack->count - 1 : 0);
}

static bool needs_fade(const Stack *stack) {
    int top = stack->count;
    for (const Shift *shift = stack->shifts; stack->count > 0 && shift < stack->shifts + stack->shift_count; shift++) {
        bool is_popup = shift->kind == SHIFT_PUSH
                            ? shift->layer.screen->is_popup
                            : shift->kind == SHIFT_POP && top > 0 && stack->layers[--top].screen->is_popup;
        if (!is_popup)
            return true;
    }
    return false;
}

bool stack_advance(Game *game, double seconds) {
    Stack *stack = game->stack;
    bool fades = needs_fade(stack);
    stack->darkness = clamp(stack->darkness + (fades ? seconds : -seconds) / FADE_TIME, 0, 1);
    if (stack->shift_count == 0 || (fades && stack->darkness < 1))
        return false;
    stack_interrupt(game);
    if (stack->count > 0)
        stack->layers[stack->count - 1].focus = ui_focus_mark(game->ui);
    for (int i = 0; i < stack->shift_count; i++)
        make_shift(game, stack->shifts[i]);
    stack->shift_count = 0;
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
    while (game->stack->shift_count > 0)
        close_layer(game, game->stack->shifts[--game->stack->shift_count].layer);
}
