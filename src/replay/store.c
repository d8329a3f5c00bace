// The layout is in docs/files.md.
#include "replay/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "level/read.h"
#include "level/write.h"

static const char MAGIC[] = "Terraputt replay\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, SEAL_SIZE = 8, LIMIT_MIB = 16 };

static void put(Text *out, uint64_t number, int size) {
    for (int i = 0; i < size; i++)
        text_append(out, &(unsigned char){number >> 8 * i & 0xff}, 1);
}

static void put_block(Text *out, const void *bytes, size_t size) {
    put(out, size, 4);
    if (size > 0)
        text_append(out, bytes, size);
}

void replay_write(const Replay *replay, Text *out) {
    size_t start = out->length;
    text_append(out, MAGIC, MAGIC_SIZE);
    const int counts[] = {REPLAY_FORMAT, replay->rules, (int)replay->mode, replay->ticks,
                          replay->score, replay->waves, replay->players,   replay->grazers};
    for (int i = 0; i < COUNT_OF(counts); i++)
        put(out, (uint32_t)counts[i], 4);
    put(out, replay->seed, 8);
    put(out, replay->checksum, 8);
    Text level = {0};
    Text moves = {0};
    if (REPLAY_MODES[replay->mode].has_level)
        level_write(&replay->level, &level);
    if (!REPLAY_MODES[replay->mode].is_live)
        moves_write(&replay->moves, &moves);
    put_block(out, level.bytes, level.length);
    put_block(out, moves.bytes, moves.length);
    put_block(out, replay->steers, replay->steer_count * sizeof(Steer));
    put_block(out, replay->pulses.bytes, replay->pulses.length);
    put(out, hash_bytes(HASH_START, out->bytes + start, out->length - start), SEAL_SIZE);
    text_free(&level);
    text_free(&moves);
}

bool replay_save(const Replay *replay, const char *path, Error *error) {
    Text text = {0};
    replay_write(replay, &text);
    bool saved = file_write(path, text.bytes, text.length, error);
    text_free(&text);
    return saved;
}

// Past its end it reads as zeros, and says so.
typedef struct Reader {
    const char *bytes;
    size_t size;
    bool ran_out;
} Reader;

static Reader take_bytes(Reader *reader, size_t size) {
    reader->ran_out |= size > reader->size;
    Reader part = {reader->bytes, reader->ran_out ? 0 : size, false};
    reader->bytes += part.size;
    reader->size -= part.size;
    return part;
}

static uint64_t take(Reader *reader, int size) {
    Reader part = take_bytes(reader, size);
    uint64_t number = 0;
    for (size_t i = 0; i < part.size; i++)
        number |= (uint64_t)(unsigned char)part.bytes[i] << 8 * i;
    return number;
}

static int take_count(Reader *reader) {
    return (int)(take(reader, 4) & INT32_MAX);
}

static Reader take_block(Reader *reader) {
    return take_bytes(reader, take(reader, 4));
}

static bool read_level(const char *name, Reader level, Replay *replay, Error *error) {
    return level_parse(path_format("%s (its level)", name).text, level.bytes, level.size, &replay->level, NULL, error);
}

static bool read_moves(const char *name, Reader moves, Replay *replay, Error *error) {
    Value root = tree_parse(path_format("%s (its moves)", name).text, moves.bytes, moves.size);
    replay->moves = value_moves(value_at(root, "moves"));
    value_fit_moves(value_at(root, "moves"), &replay->moves, &replay->level);
    return tree_close(root, error);
}

static bool parts_fit(const Replay *replay, size_t steer_bytes, size_t pulses) {
    const ReplayModeRow *mode = &REPLAY_MODES[replay->mode];
    if (replay->rules < mode->first_version || replay->players < mode->least_players ||
        replay->players > mode->most_players || replay->grazers > MAX_GRAZERS)
        return false;
    if (!mode->is_live)
        return steer_bytes == 0 && pulses == (size_t)replay->ticks;
    size_t beats = ((size_t)replay->ticks + TICKS_PER_STEER - 1) / TICKS_PER_STEER;
    return pulses == beats && steer_bytes == beats * (size_t)replay->players * sizeof(Steer);
}

static bool read_body(const char *name, int format, Reader *reader, Replay *replay, Error *error) {
    int mode = take_count(reader);
    replay->ticks = take_count(reader);
    replay->score = take_count(reader);
    replay->waves = take_count(reader);
    replay->players = format > 1 ? take_count(reader) : 1;
    replay->grazers = format > 1 ? take_count(reader) : 0;
    replay->seed = take(reader, 8);
    replay->checksum = take(reader, 8);
    Reader level = take_block(reader);
    Reader moves = take_block(reader);
    Reader steers = take_block(reader);
    Reader pulses = take_block(reader);
    replay->mode = (ReplayMode)(mode % REPLAY_MODE_COUNT);
    if (reader->ran_out || reader->size != SEAL_SIZE || mode >= REPLAY_MODE_COUNT ||
        !parts_fit(replay, steers.size, pulses.size))
        return error_set(error, "%s: the parts of this replay do not fit together; ask for another copy", name);
    replay->steer_count = replay->steer_capacity = (int)(steers.size / sizeof(Steer));
    replay->steers = memory_copy(steers.bytes, replay->steer_count, sizeof(Steer));
    text_append(&replay->pulses, pulses.bytes, pulses.size);
    if (REPLAY_MODES[mode].has_level && !read_level(name, level, replay, error))
        return false;
    return REPLAY_MODES[mode].is_live || read_moves(name, moves, replay, error);
}

static bool replay_is_one(const char *bytes, size_t size) {
    return size > 0 && memcmp(bytes, MAGIC, size < MAGIC_SIZE ? size : MAGIC_SIZE) == 0;
}

bool replay_parse(const char *name, const char *bytes, size_t size, Replay *replay, Error *error) {
    *replay = (Replay){0};
    if (!replay_is_one(bytes, size))
        return error_set(error, "%s: this is not a Terraputt replay", name);
    size_t sealed = size > SEAL_SIZE ? size - SEAL_SIZE : 0;
    Reader reader = {bytes, size, false}, seal = {bytes + sealed, size - sealed, false};
    if (take(&seal, SEAL_SIZE) != hash_bytes(HASH_START, bytes, sealed))
        return error_set(error, "%s: this replay has been cut short or altered; ask for another copy", name);
    take_bytes(&reader, MAGIC_SIZE);
    int format = take_count(&reader);
    replay->rules = take_count(&reader);
    if (format > REPLAY_FORMAT || replay->rules > RULES_VERSION)
        return error_set(error, "%s: this replay is from a newer release of Terraputt; update the game to watch it",
                         name);
    if (read_body(name, format, &reader, replay, error))
        return true;
    replay_free(replay);
    return false;
}

bool replay_load(const char *path, Replay *replay, Error *error) {
    Text file = {0};
    bool loaded =
        file_read(path, LIMIT_MIB, &file, error) && replay_parse(path, text_string(&file), file.length, replay, error);
    text_free(&file);
    return loaded;
}
