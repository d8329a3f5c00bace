#include "screens/party/badge.h"

#include <assert.h>

#include "screens/party/party.h"

static const struct {
    unsigned colour;
    Icon icon;
} BADGES[] = {{0xffb52e, ICON_BOLT}, {0x4fc3ff, ICON_WAVE}, {0xff7ab8, ICON_BLOB}, {0xc9a8ff, ICON_DICE}};
static_assert(COUNT_OF(BADGES) == MAX_PARTY_PLAYERS, "every player needs a badge");

Colour badge_colour(int player) {
    return colour_hex(BADGES[player].colour);
}

void badge_draw(Game *game, int player, Spot middle, double radius) {
    canvas_disc(game->canvas, middle, radius, badge_colour(player));
    canvas_icon(game->canvas, BADGES[player].icon, middle, 1.3 * radius, UI_NIGHT);
}
