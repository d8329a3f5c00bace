// The page fills both folders before the game starts, and keeps the player's in the browser's storage.
#include "platform/folders.h"

#include "language/language.h"
#include "platform/browser.h"

bool folders_find(Folders *folders, Error *error) {
    (void)error;
    *folders = (Folders){.data = {"/data"}, .player = {"/Terraputt"}, .config = {"/Terraputt"}};
    return true;
}

bool folder_show(const char *path, Error *error) {
    (void)error;
    browser_show_folder(path, tr("Choose a file to download"), tr("Open a file"), tr("Done"));
    return true;
}
