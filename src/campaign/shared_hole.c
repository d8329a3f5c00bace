#include "campaign/shared_hole.h"

#include <string.h>

#include "base/memory.h"
#include "campaign/generated_hole.h"
#include "level/read.h"
#include "level/write.h"
#include "share/fingerprint.h"

static const Hole *find_shipped(const Campaign *campaign, const char *id) {
    for (int i = 0; i < campaign->hole_count; i++)
        if (strcmp(campaign->holes[i].id, id) == 0)
            return &campaign->holes[i];
    return NULL;
}

static bool load_named(const Campaign *campaign, const Code *code, Generator *generator, SharedHole *shared,
                       Error *error) {
    shared->hole = generator ? NULL : find_shipped(campaign, code->id);
    if (shared->hole && !level_load(shared->hole->path, &shared->level, NULL, error))
        return false;
    if (!shared->hole && !generator)
        return error_set(error, CODE_NAME ": this release has no hole '%s'; update Terraputt", code->id);
    if (generator)
        shared->level = generator_finish(generator);
    memcpy(shared->id, code->id, sizeof shared->id);
    return (uint32_t)level_fingerprint(&shared->level) == code->fingerprint ||
           error_set(error, CODE_NAME ": the hole '%s' is different in the sender's release; both of you should update",
                     code->id);
}

// The same edit with one move for each handle, in reading order. False if it does not fit.
static bool tidy_edit(const Level *level, const Moves *edit, Moves *tidy) {
    int32_t *offsets = NEW(int32_t, lattice_count(&level->lattice));
    bool fits = moves_to_offsets(edit, &level->lattice, level->ranges, offsets) < 0;
    *tidy = moves_from_offsets(&level->lattice, offsets);
    free(offsets);
    return fits;
}

Generator *shared_hole_generator(const char *text) {
    Code code;
    Error left_for_the_reading;
    if (!code_read(text, &code, &left_for_the_reading))
        return NULL;
    Generator *generator = generated_hole_exists(code.id) ? generated_hole_generator(code.id) : NULL;
    code_free(&code);
    return generator;
}

bool shared_hole_read(const Campaign *campaign, const char *text, Generator *generator, SharedHole *shared,
                      Error *error) {
    *shared = (SharedHole){0};
    Code code;
    if (!code_read(text, &code, error))
        return false;
    bool is_read =
        *code.id ? load_named(campaign, &code, generator, shared, error)
                 : level_parse(CODE_NAME, text_string(&code.level), code.level.length, &shared->level, NULL, error);
    shared->has_edit = code.has_edit;
    if (is_read && !tidy_edit(&shared->level, &code.edit, &shared->edit))
        is_read = error_set(error, CODE_NAME ": its edit does not fit its hole; ask for it again");
    code_free(&code);
    if (!is_read)
        shared_hole_free(shared);
    return is_read;
}

void shared_hole_free(SharedHole *shared) {
    level_free(&shared->level);
    moves_free(&shared->edit);
    *shared = (SharedHole){0};
}

static void write_without_comment(const Level *level, Text *out) {
    Level bare = *level;
    bare.comment = "";
    level_write(&bare, out);
}

// The id of the shipped hole that is the same in every respect, or "".
static const char *recognise(const Campaign *campaign, const Text *written) {
    const char *id = "";
    for (int i = 0; i < campaign->hole_count && !*id; i++) {
        Level shipped;
        Error ignored;
        if (!level_load(campaign->holes[i].path, &shipped, NULL, &ignored))
            continue;
        Text text = {0};
        write_without_comment(&shipped, &text);
        if (strcmp(text.bytes, written->bytes) == 0)
            id = campaign->holes[i].id;
        text_free(&text);
        level_free(&shipped);
    }
    return id;
}

void shared_hole_write(const Campaign *campaign, const char *id, const Level *level, const Moves *edit, Text *out) {
    Code code = {.fingerprint = (uint32_t)level_fingerprint(level), .has_edit = edit != NULL};
    write_without_comment(level, &code.level);
    if (!id || !(find_shipped(campaign, id) || generated_hole_exists(id)))
        id = recognise(campaign, &code.level);
    utf8_copy(code.id, sizeof code.id, id);
    if (edit)
        tidy_edit(level, edit, &code.edit);
    code_write(&code, out);
    code_free(&code);
}
