#include "save/progress.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "level/bounds.h"
#include "level/read.h"
#include "level/write.h"
#include "share/fingerprint.h"

// With two edits of this many moves, a record is still within the size that can be read.
enum { MAX_SAVED_MOVES = 40000 };

static void release_edit(void *place) {
    moves_free(&((SavedEdit *)place)->moves);
}

static void read_edit(Value map, const SavedField *field, void *place) {
    (void)field;
    SavedEdit *edit = place;
    value_keys(map, "level moves");
    moves_free(&edit->moves);
    edit->level = value_hex(value_at(map, "level"), 0);
    edit->moves = value_moves(value_at(map, "moves"));
}

static void write_edit(const SavedField *field, const void *place, Text *out) {
    (void)field;
    const SavedEdit *edit = place;
    if (!edit->level && edit->moves.count == 0)
        return;
    text_print(out, "\n      level: \"%016" PRIx64 "\"\n", edit->level);
    write_moves(out, 6, "moves", &edit->moves);
    out->bytes[--out->length] = '\0'; // the next key brings its own line break
}

static const SavedType SAVED_EDIT = {read_edit, write_edit, release_edit};

static const char *const MEDAL_NAMES[] = {
    [MEDAL_ALL_COINS] = "all_coins", [MEDAL_ALL_POPS] = "all_pops", [MEDAL_NO_HINTS] = "no_hints"};
static_assert(COUNT_OF(MEDAL_NAMES) == MEDAL_COUNT, "each medal has a name");

static bool is_won(const void *record) {
    return ((const Record *)record)->stars > 0;
}

static const SavedField RECORD_FIELDS[] = {
    {SAVED(Record, id, STRING), .is_needed = true, .in_format_1 = true},
    {SAVED(Record, stars, INT), KEEP_HIGHER, .high = 3, .in_format_1 = true},
    {SAVED(Record, score, INT), KEEP_HIGHER, .high = INT32_MAX, .leads = true, .in_format_1 = true},
    {SAVED(Record, spent, REAL), KEEP_LOWER, .high = 2 * MAX_BUDGET, .is_set = is_won, .in_format_1 = true},
    {SAVED(Record, medals, SET), KEEP_BOTH, .names = MEDAL_NAMES, .name_count = MEDAL_COUNT},
    {SAVED(Record, tier, INT), KEEP_HIGHER, .high = 3},
    {SAVED(Record, hinted, FLAG), KEEP_LATEST},
    {SAVED(Record, tries, INT), KEEP_HIGHER, .high = INT32_MAX},
    {SAVED(Record, time, REAL), KEEP_LOWER, .high = 1e9},
    {SAVED(Record, total, INT), KEEP_HIGHER, .high = INT32_MAX},
    {SAVED(Record, file, STRING), KEEP_LATEST},
    {SAVED(Record, level, HEX), KEEP_LATEST},
    {SAVED(Record, last, EDIT), KEEP_LATEST, .in_format_1 = true},
    {SAVED(Record, best, EDIT), KEEP_WITH_LEADER, .in_format_1 = true},
};

static int compare_records(const void *a, const void *b) {
    return strcmp(((const Record *)a)->id, ((const Record *)b)->id);
}

static const SavedLayout RECORD = {sizeof(Record), RECORD_FIELDS, COUNT_OF(RECORD_FIELDS), .compare = compare_records};

typedef struct Flag {
    char *name;
} Flag;

static const SavedField FLAG_FIELDS[] = {{SAVED(Flag, name, STRING), .is_needed = true}};

static int compare_flags(const void *a, const void *b) {
    return strcmp(((const Flag *)a)->name, ((const Flag *)b)->name);
}

static const SavedLayout FLAG = {sizeof(Flag), FLAG_FIELDS, COUNT_OF(FLAG_FIELDS), .compare = compare_flags};

#define RUN_FIELD(member, TYPE)                                                                                        \
    "endless_" #member, offsetof(Progress, run.member), sizeof((EndlessRun *)0)->member, .type = &SAVED_##TYPE

static const SavedField FIELDS[] = {
    {SAVED(Progress, holes, LIST), KEEP_BOTH, .entry = &RECORD, .in_format_1 = true},
    {SAVED(Progress, flags, LIST), KEEP_BOTH, .entry = &FLAG},
    {RUN_FIELD(seed, HEX)},
    {RUN_FIELD(holes_won, INT), .high = MAX_RUN_HOLES},
    {RUN_FIELD(budget, REAL), .high = MAX_BUDGET},
    {RUN_FIELD(total, INT), .high = MAX_RUN_TOTAL},
};

static const SavedLayout LAYOUT = {sizeof(Progress), FIELDS, .field_count = COUNT_OF(FIELDS)};

const FileKind PROGRESS_FILE = {"progress.yaml", .layout = &LAYOUT};

void progress_free(Progress *progress) {
    saved_clear(&LAYOUT, progress);
}

// A name as it comes back from the file, whatever its bytes. The caller frees it.
static char *stored_name(const char *name) {
    Text valid = {0};
    text_append_utf8(&valid, name);
    return valid.bytes ? valid.bytes : string_copy("-");
}

const Record *progress_find(const Progress *progress, const char *id) {
    Record like = {.id = stored_name(id)};
    const Record *record = saved_list_find(&progress->holes, &RECORD, &like);
    free(like.id);
    return record;
}

Record *progress_change(Progress *progress, const char *id) {
    Record fresh = {.id = stored_name(id)};
    Record *record = saved_list_find(&progress->holes, &RECORD, &fresh);
    if (!record)
        record = saved_list_add(&progress->holes, &RECORD, &fresh);
    free(fresh.id);
    progress->unsaved = true;
    return record;
}

static void keep_edit(SavedEdit *edit, const Level *level, const int32_t *offsets) {
    moves_free(&edit->moves);
    *edit = (SavedEdit){moves_from_offsets(&level->lattice, offsets), level_fingerprint(level)};
    edit->moves.count = int_min(edit->moves.count, MAX_SAVED_MOVES);
}

void progress_note_edit(Progress *progress, const char *id, const Level *level, const int32_t *offsets) {
    keep_edit(&progress_change(progress, id)->last, level, offsets);
}

bool progress_note_win(Progress *progress, const char *id, const Level *level, const int32_t *offsets, Result result) {
    Record *record = progress_change(progress, id);
    bool is_first = record->stars == 0;
    bool is_best = is_first || result.score > record->score;
    record->spent = is_first ? result.spent : lesser(record->spent, result.spent);
    record->stars = int_max(record->stars, result.stars);
    if (is_best) {
        record->score = result.score;
        keep_edit(&record->best, level, offsets);
    }
    return is_best;
}

unsigned progress_note_medals(Progress *progress, const char *id, unsigned medals) {
    Record *record = progress_change(progress, id);
    unsigned fresh = medals & ~record->medals;
    record->medals |= medals;
    return fresh;
}

int progress_note_try(Progress *progress, const char *id) {
    Record *record = progress_change(progress, id);
    if (record->tries < INT32_MAX)
        record->tries++;
    return record->tries;
}

bool progress_note_time(Progress *progress, const char *id, double seconds) {
    Record *record = progress_change(progress, id);
    bool is_best = record->time == 0 || seconds < record->time;
    if (is_best)
        record->time = seconds;
    return is_best;
}

bool progress_note_total(Progress *progress, const char *id, int total) {
    Record *record = progress_change(progress, id);
    bool is_best = total > record->total;
    if (is_best)
        record->total = total;
    return is_best;
}

bool progress_is_current(const SavedEdit *edit, const Level *level) {
    return edit->moves.count == 0 || edit->level == level_fingerprint(level);
}

bool progress_has_flag(const Progress *progress, const char *name) {
    Flag like = {stored_name(name)};
    bool has = saved_list_find(&progress->flags, &FLAG, &like) != NULL;
    free(like.name);
    return has;
}

bool progress_set_flag(Progress *progress, const char *name) {
    if (progress_has_flag(progress, name))
        return false;
    Flag flag = {stored_name(name)};
    saved_list_add(&progress->flags, &FLAG, &flag);
    progress->unsaved = true;
    return true;
}
