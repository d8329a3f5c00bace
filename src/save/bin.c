#include "save/bin.h"

#include <string.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"

// Three lines: the place, the label and the whole path. It is not YAML, since a path need not be UTF-8.
#define NOTE ".origin"

enum { MOST_ENTRIES = 100000000 };

static Path note_path(const char *bin, int number) {
    return path_format("%s/%d/" NOTE, bin, number);
}

static Path item_path(const char *bin, int number, const char *origin) {
    return path_format("%s/%d/%s", bin, number, path_name(origin));
}

static bool read_note(const char *bin, int number, BinEntry *entry, Path *origin, Error *error) {
    Text note = {0};
    bool is_read = file_read(note_path(bin, number).text, 1, &note, error);
    char *label = is_read ? strchr(note.bytes, '\n') : NULL;
    char *path = label ? strchr(label + 1, '\n') : NULL;
    if (path) {
        *path = '\0';
        *entry = (BinEntry){.number = number, .place = (int)strtol(note.bytes, NULL, 10)};
        utf8_copy(entry->label, sizeof entry->label, label + 1);
        *origin = path_format("%s", path + 1);
    } else if (is_read) {
        error_set(error, "%s: it does not say where this came from; move it back by hand", note_path(bin, number).text);
    }
    text_free(&note);
    return path != NULL;
}

static void remove_entry(const char *bin, int number) {
    remove(note_path(bin, number).text);
    rmdir(path_format("%s/%d", bin, number).text);
}

static int compare_entries(const void *a, const void *b) {
    return ((const BinEntry *)b)->number - ((const BinEntry *)a)->number;
}

static int number_of(const char *name) {
    long number = strtol(name, NULL, 10);
    return number > 0 && number < MOST_ENTRIES ? (int)number : 0;
}

BinEntries bin_list(const char *bin) {
    Listing listing = folder_list(bin);
    BinEntries entries = {NEW(BinEntry, listing.count), 0};
    for (int i = 0; i < listing.count; i++) {
        int number = number_of(listing.names[i]);
        Path origin;
        Error ignored;
        if (read_note(bin, number, &entries.items[entries.count], &origin, &ignored) &&
            file_info(item_path(bin, number, origin.text).text).exists)
            entries.count++;
    }
    qsort(entries.items, (size_t)entries.count, sizeof(BinEntry), compare_entries);
    listing_free(&listing);
    return entries;
}

bool bin_put(const char *bin, const char *path, const char *label, int place, int *number, Error *error) {
    Listing listing = folder_list(bin);
    *number = 1;
    for (int i = 0; i < listing.count; i++)
        *number = int_max(*number, number_of(listing.names[i]) + 1);
    listing_free(&listing);

    Text note = {0};
    text_print(&note, "%d\n%.*s\n%s/%s", place, (int)strcspn(label, "\n"), label,
               path_absolute(path_folder(path).text).text, path_name(path));
    bool is_put = folder_make(path_format("%s/%d", bin, *number).text, error) &&
                  file_write(note_path(bin, *number).text, note.bytes, note.length, error) &&
                  file_rename(path, item_path(bin, *number, path).text, error);
    if (!is_put)
        remove_entry(bin, *number);
    text_free(&note);
    return is_put;
}

bool bin_restore(const char *bin, int number, Path *path, int *place, Error *error) {
    BinEntry entry;
    Path origin;
    if (!read_note(bin, number, &entry, &origin, error))
        return false;
    Path folder = path_folder(origin.text);
    const char *name = path_name(origin.text);
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : name + strlen(name);
    *path = path_unused(folder.text, path_format("%.*s", (int)(ending - name), name).text, ending);
    *place = entry.place;
    if (!folder_make(folder.text, error) || !file_rename(item_path(bin, number, origin.text).text, path->text, error))
        return false;
    remove_entry(bin, number);
    return true;
}
