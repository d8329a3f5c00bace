#include "share/archive.h"

#include <string.h>
#include <zip.h>

#include "base/memory.h"

// libzip takes in a whole table of contents as it opens a file, at many times its size in memory. So it reads through
// `serve`, which stops it at a limit. It also tries the table of every end mark that it finds in the file's last bytes.
enum { MAX_TABLE_MIB = 2, MOST_END_MARKS = 8, END_SIZE = 66000 };

struct Archive {
    zip_t *zip;
    Text content;
    zip_uint64_t position;
    zip_error_t failure;
    bool is_opening;
    size_t opening_bytes;
    int end_marks;
};

static bool is_over_limits(const Archive *archive) {
    return archive->is_opening &&
           (archive->opening_bytes > (size_t)MAX_TABLE_MIB << 20 || archive->end_marks > MOST_END_MARKS);
}

static int count_end_marks(const Text *content) {
    int count = 0;
    for (size_t i = content->length > END_SIZE ? content->length - END_SIZE : 0; i + 4 <= content->length; i++)
        if (memcmp(content->bytes + i, "PK\5\6", 4) == 0)
            count++;
    return count;
}

static zip_int64_t refuse(Archive *archive, int cause) {
    zip_error_set(&archive->failure, cause, 0);
    return -1;
}

static zip_int64_t serve_bytes(Archive *archive, void *data, zip_uint64_t wanted) {
    zip_uint64_t left = archive->content.length - archive->position;
    size_t size = (size_t)(wanted < left ? wanted : left);
    archive->opening_bytes += size;
    if (is_over_limits(archive))
        return refuse(archive, ZIP_ER_INCONS);
    memcpy(data, text_string(&archive->content) + archive->position, size);
    archive->position += size;
    return (zip_int64_t)size;
}

static zip_int64_t serve_seek(Archive *archive, void *data, zip_uint64_t size) {
    zip_int64_t position =
        zip_source_seek_compute_offset(archive->position, archive->content.length, data, size, &archive->failure);
    if (position < 0)
        return -1;
    archive->position = (zip_uint64_t)position;
    return 0;
}

static zip_int64_t serve(void *state, void *data, zip_uint64_t size, zip_source_cmd_t command) {
    Archive *archive = state;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_STAT:
        zip_stat_init(data);
        ((zip_stat_t *)data)->size = archive->content.length;
        ((zip_stat_t *)data)->valid = ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_READ:
        return serve_bytes(archive, data, size);
    case ZIP_SOURCE_SEEK:
        return serve_seek(archive, data, size);
    case ZIP_SOURCE_TELL:
        return (zip_int64_t)archive->position;
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&archive->failure, data, size);
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
        return 0;
    default:
        return refuse(archive, ZIP_ER_OPNOTSUPP);
    }
}

static void explain(const Archive *archive, const char *name, zip_error_t *failure, Error *error) {
    if (is_over_limits(archive))
        error_set(error, "%s: its table of contents is over the limit of %d MiB, or damaged; pack the levels alone",
                  name, MAX_TABLE_MIB);
    else if (strncmp(text_string(&archive->content), "PK", 2) != 0)
        error_set(error, "%s: this is not a zip file; ask for it again", name);
    else if (zip_error_code_zip(failure) == ZIP_ER_NOZIP)
        error_set(error, "%s: the zip is cut short; ask for it again", name);
    else
        error_set(error, "%s: the zip is damaged (%s); ask for it again", name, zip_error_strerror(failure));
}

Archive *archive_open(const char *name, Text *content, Error *error) {
    Archive *archive = NEW(Archive, 1);
    archive->content = *content;
    *content = (Text){0};
    archive->is_opening = true;
    archive->end_marks = count_end_marks(&archive->content);
    zip_error_init(&archive->failure);
    zip_error_t failure;
    zip_error_init(&failure);
    zip_source_t *source = zip_source_function_create(serve, archive, &failure);
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &failure) : NULL;
    if (archive->zip) {
        archive->is_opening = false;
    } else {
        explain(archive, name, &failure, error);
        zip_source_free(source);
        archive_close(archive);
        archive = NULL;
    }
    zip_error_fini(&failure);
    return archive;
}

void archive_close(Archive *archive) {
    if (!archive)
        return;
    zip_discard(archive->zip);
    zip_error_fini(&archive->failure);
    text_free(&archive->content);
    free(archive);
}

int archive_count(const Archive *archive) {
    return (int)zip_get_num_entries(archive->zip, 0);
}

const char *archive_name(const Archive *archive, int index) {
    const char *name = zip_get_name(archive->zip, (zip_uint64_t)index, 0);
    return name ? name : "";
}

uint64_t archive_size(const Archive *archive, int index) {
    zip_stat_t status;
    return zip_stat_index(archive->zip, (zip_uint64_t)index, 0, &status) == 0 ? status.size : 0;
}

bool archive_read(const Archive *archive, int index, const char *name, Text *content, Error *error) {
    zip_file_t *file = zip_fopen_index(archive->zip, (zip_uint64_t)index, 0);
    if (!file)
        return error_set(error, "%s: cannot be read from the zip (%s); pack it again with 'terraputt pack'", name,
                         zip_strerror(archive->zip));
    uint64_t left = archive_size(archive, index);
    char chunk[1 << 14];
    zip_int64_t got;
    while ((got = zip_fread(file, chunk, sizeof chunk)) > 0 && (uint64_t)got <= left) {
        text_append(content, chunk, (size_t)got);
        left -= (uint64_t)got;
    }
    zip_fclose(file);
    return (got == 0 && left == 0) || error_set(error, "%s: it is damaged in the zip; ask for the zip again", name);
}

static bool add_entry(zip_t *zip, const char *name, const Text *content) {
    enum { NEW_YEAR_1980 = 1 << 5 | 1 };
    zip_source_t *source = zip_source_buffer(zip, text_string(content), content->length, 0);
    zip_int64_t index = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0)
        zip_source_free(source);
    return index >= 0 && zip_file_set_dostime(zip, (zip_uint64_t)index, 0, NEW_YEAR_1980, 0) == 0;
}

static void append_source(zip_source_t *source, Text *out) {
    char chunk[1 << 14];
    zip_source_open(source);
    for (zip_int64_t got; (got = zip_source_read(source, chunk, sizeof chunk)) > 0;)
        text_append(out, chunk, (size_t)got);
    zip_source_close(source);
}

bool archive_write(const Listing *names, const Text *contents, Text *out, Error *error) {
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_TRUNCATE, NULL) : NULL;
    if (!zip)
        abort(); // out of memory
    zip_source_keep(source);
    bool is_written = true;
    for (int i = 0; i < names->count && is_written; i++)
        is_written = add_entry(zip, names->names[i], &contents[i]);
    is_written = is_written && zip_close(zip) == 0;
    if (is_written) {
        append_source(source, out);
    } else {
        error_set(error, "the zip cannot be made: %s", zip_strerror(zip));
        zip_discard(zip);
    }
    zip_source_free(source);
    return is_written;
}
