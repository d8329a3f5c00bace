#include "platform/folders.h"

#include <SDL.h>
#include <ctype.h>
#include <string.h>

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
