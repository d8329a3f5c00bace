// synth SCORE FOLDER: records each piece of a score as FOLDER/NAME.wav. The build runs it; the game does not ship it.
#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "synth/mixdown.h"
#include "synth/score.h"

enum { HEADER_SIZE = 44, FRAME_SIZE = 4 };

// Lowest byte first. Returns where the next number goes.
static uint8_t *put(uint8_t *at, int32_t number, int size) {
    for (int i = 0; i < size; i++)
        *at++ = (uint8_t)((uint32_t)number >> 8 * i);
    return at;
}

static uint8_t *put_tag(uint8_t *at, const char *tag) {
    while (*tag)
        *at++ = (uint8_t)*tag++;
    return at;
}

static bool write_wav(const char *path, Tape tape, Error *error) {
    int size = HEADER_SIZE + FRAME_SIZE * tape.length;
    uint8_t *bytes = NEW(uint8_t, size), *at = bytes;
    at = put(put_tag(at, "RIFF"), size - 8, 4);
    at = put(put_tag(at, "WAVEfmt "), 16, 4);
    at = put(put(at, 1, 2), 2, 2); // whole numbers, two channels
    at = put(put(at, SYNTH_RATE, 4), SYNTH_RATE * FRAME_SIZE, 4);
    at = put(put(at, FRAME_SIZE, 2), 16, 2);
    at = put(put_tag(at, "data"), size - HEADER_SIZE, 4);
    for (int frame = 0; frame < tape.length; frame++)
        for (int side = 0; side < 2; side++)
            at = put(at, round_to_int(tape.frames[frame][side] * INT16_MAX), 2);
    bool written = file_write(path, bytes, (size_t)size, error);
    free(bytes);
    return written;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: synth SCORE FOLDER\n", stderr);
        return 2;
    }
    Score *score = NEW(Score, 1);
    Error error;
    bool fine = score_read(argv[1], score, &error) && folder_make(argv[2], &error);
    for (const Piece *piece = score->pieces; fine && piece < score->pieces + score->piece_count; piece++) {
        Tape tape = mixdown(piece, score->patches, score->patch_count);
        fine = write_wav(path_format("%s/%s.wav", argv[2], piece->name).text, tape, &error);
        free(tape.frames);
    }
    if (!fine)
        fprintf(stderr, "%s\n", error.text);
    score_free(score);
    free(score);
    return !fine;
}
