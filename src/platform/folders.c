#include "platform/folders.h"

#include <time.h>

Path folders_player(const Folders *folders, const char *name) {
    Path path = path_format("%s%s%s", folders->player.text, *name ? "/" : "", name);
    Error left_for_the_write;
    folder_make(path.text, &left_for_the_write);
    return path;
}

Path folders_dated_file(const Folders *folders, const char *name, const char *ending) {
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    Path folder = folders_player(folders, name);
    Path path = path_format("%s/%s%s", folder.text, date, ending);
    for (int number = 2; file_info(path.text).exists; number++)
        path = path_format("%s/%s-%d%s", folder.text, date, number, ending);
    return path;
}
