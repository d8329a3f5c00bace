#include "view/files/sharing.h"

#include <string.h>

#include "campaign/shared_hole.h"
#include "game/journal.h"
#include "platform/clipboard.h"
#include "platform/host.h"

// Appends what makes a code into a link, if the game has an address on the web.
static bool start_link(const Game *game, Text *link) {
    const char *site = game->settings.site + strspn(game->settings.site, " ");
    int length = (int)strcspn(site, "# ");
    if (length > 0)
        text_print(link, "%s%.*s", strstr(site, "://") ? "" : "https://", length, site);
    else
        host_address(link);
    if (link->length > 0)
        text_print(link, "#");
    return link->length > 0;
}

void copy_hole_code(Game *game, const char *id, const Level *level, const Moves *edit) {
    Text code = {0};
    bool is_link = start_link(game, &code);
    shared_hole_write(&game->campaign, id, level, edit, &code);
    if (!clipboard_set(code.bytes))
        ui_toast(game->ui, ICON_WARNING, "%s", tr("The clipboard refused the code."));
    else if (edit)
        ui_toast(game->ui, ICON_TROPHY, "%s", tr("Challenge copied. Paste it in a message to a friend."));
    else if (is_link)
        ui_toast(game->ui, ICON_CHECK, "%s", tr("Link copied. Paste it in a message to a friend."));
    else
        ui_toast(game->ui, ICON_CHECK, "%s", tr("Code copied. Paste it in a message to a friend."));
    audio_cue(game->audio, CUE_SAVE);
    journal("copied %s", code.bytes);
    text_free(&code);
}
