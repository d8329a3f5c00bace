#include "view/sharing.h"

#include "campaign/shared_hole.h"
#include "game/journal.h"
#include "platform/clipboard.h"

void copy_hole_code(Game *game, const char *id, const Level *level, const Moves *edit) {
    Text code = {0};
    shared_hole_write(&game->campaign, id, level, edit, &code);
    if (!clipboard_set(code.bytes))
        ui_toast(game->ui, ICON_WARNING, "%s", tr("The clipboard refused the code."));
    else if (edit)
        ui_toast(game->ui, ICON_TROPHY, "%s", tr("Challenge copied. Paste it in a message to a friend."));
    else
        ui_toast(game->ui, ICON_CHECK, "%s", tr("Code copied. Paste it in a message to a friend."));
    audio_cue(game->audio, CUE_SAVE);
    journal("copied %s", code.bytes);
    text_free(&code);
}
