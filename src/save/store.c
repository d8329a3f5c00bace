#include "save/store.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "base/lock.h"
#include "base/memory.h"
#include "language/language.h"
#include "save/parse.h"

#define UNREADABLE ".unreadable"
#define UNMERGED ".unmerged"

enum { LARGEST_FILE_MIB = 64 };

static bool is_same_text(const Text *a, const Text *b) {
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

static void set_base(Store *store, const Text *content) {
    text_clear(&store->base);
    text_append(&store->base, text_string(content), content->length);
}

static void merge(Store *store, const void *base, void *theirs, bool has_gaps) {
    saved_merge(store->kind->layout, store->data, base, theirs, has_gaps);
    if (store->kind->after_merge)
        store->kind->after_merge(store->data);
}

// Merges all that can be read of the file's content. False, with the first fault, if that is not everything.
static bool merge_content(Store *store, const Text *content, Error *fault) {
    const SavedLayout *layout = store->kind->layout;
    void *base = saved_create(layout);
    void *theirs = saved_create(layout);
    parse_player_file(layout, "", &store->base, base, fault);
    bool is_whole = parse_player_file(layout, store->path.text, content, theirs, fault);
    merge(store, base, theirs, !is_whole);
    saved_destroy(layout, base);
    saved_destroy(layout, theirs);
    return is_whole;
}

void store_merge_other(Store *store, void *other) {
    merge(store, NULL, other, true);
}

static void merge_leftover(Store *store, const char *path) {
    const SavedLayout *layout = store->kind->layout;
    void *theirs = saved_create(layout);
    Text content = {0};
    Error ignored;
    if (file_read(path, LARGEST_FILE_MIB, &content, &ignored) &&
        parse_player_file(layout, path, &content, theirs, &ignored)) {
        store_merge_other(store, theirs);
        listing_add(&store->leftovers, path);
        store->is_behind = true;
    }
    text_free(&content);
    saved_destroy(layout, theirs);
}

static void merge_leftovers(Store *store, const char *folder, const char *ending) {
    Path start = path_format("%s%s", store->kind->name, ending);
    Listing listing = folder_list(folder);
    for (int i = 0; i < listing.count; i++)
        if (strncmp(listing.names[i], start.text, strlen(start.text)) == 0)
            merge_leftover(store, path_format("%s/%s", folder, listing.names[i]).text);
    listing_free(&listing);
}

StoreResult store_open(Store *store, const FileKind *kind, const char *folder, void *data, Error *error) {
    *store = (Store){.kind = kind, .path = path_format("%s/%s", folder, kind->name), .data = data};
    Text content = {0};
    Error fault;
    StoreResult result = STORE_DONE;
    if (!file_is_missing(store->path.text) && !file_read(store->path.text, LARGEST_FILE_MIB, &content, error)) {
        result = STORE_UNREADABLE;
        store->is_behind = true;
    } else if (!merge_content(store, &content, &fault)) {
        store->is_behind = true; // saving keeps it aside, and says so
    }
    saved_write(kind->layout, data, &store->base);
    merge_leftovers(store, folder, UNREADABLE);
    merge_leftovers(store, folder, UNMERGED);
    text_free(&content);
    return result;
}

// A copy, so that the file's good records stay in place until the new file replaces it.
static bool keep_damaged(Store *store, const Text *content, const Error *fault, Error *error) {
    Path stem = path_format("%s" UNREADABLE, store->kind->name);
    Path kept = path_unused(path_folder(store->path.text).text, stem.text, "");
    if (!file_write(kept.text, text_string(content), content->length, error))
        return false;
    error_set(&store->damage, "%s\n%s", fault->text, phrase(tr("The file has been kept as %s."), path_name(kept.text)));
    store->has_damage = true;
    return true;
}

static StoreResult merge_and_write(Store *store, Error *error) {
    Text content = {0};
    Error fault;
    StoreResult result = STORE_DONE;
    if (!file_is_missing(store->path.text)) {
        if (!file_read(store->path.text, LARGEST_FILE_MIB, &content, error))
            result = STORE_UNREADABLE;
        else if (is_same_text(&content, &store->base) || merge_content(store, &content, &fault) ||
                 keep_damaged(store, &content, &fault, error))
            set_base(store, &content);
        else
            result = STORE_UNWRITABLE;
    }
    if (result == STORE_DONE) {
        text_clear(&content);
        saved_write(store->kind->layout, store->data, &content);
        if (file_write(store->path.text, content.bytes, content.length, error))
            set_base(store, &content);
        else
            result = STORE_UNWRITABLE;
    }
    text_free(&content);
    return result;
}

// Merges and writes a copy of the struct, which must own no memory.
static StoreResult merge_and_write_copy(Store *store, Error *error) {
    const SavedLayout *layout = store->kind->layout;
    void *own = store->data;
    Text base = store->base;
    store->data = memory_copy(own, 1, layout->size);
    store->base = (Text){0};
    set_base(store, &base);
    StoreResult result = merge_and_write(store, error);
    free(store->data);
    text_free(&store->base);
    if (result == STORE_DONE) {
        text_clear(&base);
        saved_write(layout, own, &base);
    }
    store->data = own;
    store->base = base;
    return result;
}

static void remove_leftovers(Store *store) {
    for (int i = 0; i < store->leftovers.count; i++)
        remove(store->leftovers.names[i]);
    listing_free(&store->leftovers);
    remove(store->unmerged.text);
    store->unmerged = (Path){0};
}

// It is named by its content, so a copy of the game that has merged one can never remove a newer one.
static void write_unmerged(Store *store) {
    Text content = {0};
    saved_write(store->kind->layout, store->data, &content);
    Path path = path_format("%s" UNMERGED "-%016" PRIx64, store->path.text,
                            hash_bytes(HASH_START, content.bytes, content.length));
    Error ignored;
    if (!file_info(path.text).exists && file_write(path.text, content.bytes, content.length, &ignored)) {
        remove_leftovers(store);
        store->unmerged = path;
    }
    text_free(&content);
}

StoreResult store_save(Store *store, Error *error) {
    Path folder = path_folder(store->path.text);
    Lock lock;
    StoreResult result;
    if (!folder_make(folder.text, error)) {
        result = STORE_UNWRITABLE;
    } else if (!lock_take(path_format("%s/.lock", folder.text).text, &lock)) {
        result = STORE_BUSY;
    } else {
        result = store->kind->ignores_other_copies ? merge_and_write_copy(store, error) : merge_and_write(store, error);
        if (result == STORE_DONE)
            remove_leftovers(store);
        lock_release(&lock);
    }
    store->is_behind = result != STORE_DONE;
    if (store->is_behind)
        write_unmerged(store);
    return result;
}

void store_close(Store *store) {
    text_free(&store->base);
    listing_free(&store->leftovers);
}
