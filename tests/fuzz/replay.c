// A libFuzzer target. Each input is sealed anew, or the reader would refuse nearly all at its first check.
#include "base/hash.h"
#include "replay/playback.h"
#include "replay/store.h"

enum { SEAL_SIZE = 8, MOST_TICKS = 200 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text file = {0};
    text_append(&file, bytes, size > SEAL_SIZE ? size - SEAL_SIZE : size);
    uint64_t seal = hash_bytes(HASH_START, file.bytes, file.length);
    text_append(&file, &seal, SEAL_SIZE);
    Replay replay;
    Error error;
    if (replay_parse("fuzz", file.bytes, file.length, &replay, &error)) {
        Playback playback = playback_start(&replay);
        while (playback.tick < MOST_TICKS && playback_tick(&playback))
            continue;
        playback_free(&playback);
        replay_free(&replay);
    }
    text_free(&file);
    return 0;
}
