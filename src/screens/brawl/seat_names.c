#include "screens/brawl/seat_names.h"

#include <assert.h>

static_assert((int)SEAT_DEVICE == SEAT_CHOICE_COUNT, "the kinds that are chosen come first");

const char *const *brawl_seat_choices(const Input *input) {
    static const char *const BY_MOUSE[SEAT_CHOICE_COUNT] = {[SEAT_EASY_BOT] = TRANSLATABLE("Easy bot"),
                                                            [SEAT_TOUGH_BOT] = TRANSLATABLE("Tough bot"),
                                                            [SEAT_MOUSE] = TRANSLATABLE("Mouse"),
                                                            [SEAT_EMPTY] = TRANSLATABLE("Nobody")};
    static const char *const BY_TOUCH[SEAT_CHOICE_COUNT] = {[SEAT_EASY_BOT] = TRANSLATABLE("Easy bot"),
                                                            [SEAT_TOUGH_BOT] = TRANSLATABLE("Tough bot"),
                                                            [SEAT_MOUSE] = TRANSLATABLE("Touch"),
                                                            [SEAT_EMPTY] = TRANSLATABLE("Nobody")};
    return input->by_touch ? BY_TOUCH : BY_MOUSE;
}

BindingName brawl_seat_name(const Game *game, BrawlSeat seat) {
    if (seat.kind == SEAT_DEVICE)
        return seat_name(&game->input, seat.device);
    BindingName name;
    utf8_copy(name.text, sizeof name.text, tr(brawl_seat_choices(&game->input)[seat.kind]));
    return name;
}
