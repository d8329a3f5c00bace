#include "platform/folders.h"

#include "base/maths.h"

#include <SDL.h>
#include <ctype.h>
#include <string.h>
#include <time.h>

#if defined(_WIN32) || defined(__APPLE__)
static void name_player_folders(Folders *folders) {
    char *folder = SDL_GetPrefPath(NULL, "Terraputt");
    folders->player = folder ? path_format("%.*s", (int)strlen(folder) - 1, folder) : path_format("Terraputt");
    folders->config = folders->player;
    SDL_free(folder);
}
#else
// As the XDG base directory specification has it, a relative path counts as none.
static Path xdg_folder(const char *variable, const char *under_home) {
    const char *chosen = SDL_getenv(variable), *home = SDL_getenv("HOME");
    if (chosen && *chosen == '/')
        return path_format("%s/terraputt", chosen);
    return path_format("%s/%s/terraputt", home && *home ? home : ".", under_home);
}

static void name_player_folders(Folders *folders) {
    folders->player = xdg_folder("XDG_DATA_HOME", ".local/share");
    folders->config = xdg_folder("XDG_CONFIG_HOME", ".config");
}
#endif

bool folders_find(Folders *folders, Error *error) {
    name_player_folders(folders);
    char *base = SDL_GetBasePath();
    Path beside = path_format("%sshare/terraputt", base ? base : "");
    Path above = path_format("%s../share/terraputt", base ? base : "");
    SDL_free(base);
    folders->data = file_info(beside.text).is_folder ? beside : above;
    return file_info(folders->data.text).is_folder ||
           error_set(error,
                     "the game's data is neither in %s nor in %s.\nIf it came in a zip, unpack all of that first; else "
                     "install it again",
                     beside.text, above.text);
}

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

#ifdef _WIN32
// Its shell takes a path as it is, but reads the escapes in an address in the system's old code page.
static bool open_in_file_manager(const char *path) {
    return SDL_OpenURL(path_absolute(path).text) == 0;
}
#else
// SDL reports success even where the program that it leaves the work to is missing.
static bool has_opener(void) {
#ifdef __APPLE__
    return true;
#else
    const char *folders = SDL_getenv("PATH");
    while (folders && *folders) {
        size_t length = strcspn(folders, ":");
        if (file_info(path_format("%.*s/xdg-open", (int)length, folders).text).exists)
            return true;
        folders += length;
        folders += strspn(folders, ":");
    }
    return false;
#endif
}

static bool open_in_file_manager(const char *path) {
    Path whole = path_absolute(path);
    Text address = {0};
    text_print(&address, "file://");
    for (const unsigned char *byte = (const unsigned char *)whole.text; *byte; byte++)
        text_print(&address, (*byte < 128 && isalnum(*byte)) || strchr("/.-_", *byte) ? "%c" : "%%%02X", *byte);
    bool shown = has_opener() && SDL_OpenURL(text_string(&address)) == 0;
    text_free(&address);
    return shown;
}
#endif

bool folder_show(const char *path, Error *error) {
    return open_in_file_manager(path) || error_set(error, "%s: no file manager could show it", path);
}

// Wide alphabets first, then Chinese, Japanese and Korean.