#include "screens/clip/gif_writer.h"

#include <assert.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    PIXELS = GIF_WIDTH * GIF_HEIGHT,
    FRAME_DELAY = 100 / GIF_FRAMES_A_SECOND, // GIF counts hundredths of a second
    LAST_DELAY = 80,                         // more for the last, before it starts again
    TABLE_BITS = 7,
    UNCHANGED = TABLE_COLOURS,       // the transparent entry
    UNSEEN_CHANGE = 10,              // summed over a colour's parts
    LARGEST_FRAME = PIXELS * 13 / 8, // a code has at most 12 bits, and covers a pixel or more
    FRAMES_UNCOUNTED = 2,            // the one that waits, and the one that is being added
    HEAD_START = 256 << 10,          // the first frame is whole
    BUDGET = GIF_LIMIT - FRAMES_UNCOUNTED * LARGEST_FRAME - HEAD_START
};

static_assert(sizeof(Rgb) == 3, "OpenGL gives colours as packed bytes");
static_assert(TABLE_COLOURS + 1 == 1 << TABLE_BITS, "a GIF's table has a power of two of entries");

struct GifWriter {
    GifFileType *gif;
    bool has_failed;
    Text file;
    int frame_count;
    int frames_seen;
    Rgb shown[PIXELS]; // what each pixel was when it was last written

    // A frame waits until it is known how long it lasts.
    ColourTable table;
    uint8_t entries[PIXELS];
    int delay; // 0 if none waits
    bool is_first;
};

static int append_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    text_append(gif->UserData, bytes, (size_t)size);
    return size;
}

static bool write_header(GifFileType *gif) {
    static const char LOOPING[] = "NETSCAPE2.0";
    static const GifByteType FOR_EVER[] = {1, 0, 0};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, GIF_WIDTH, GIF_HEIGHT, 8, 0, NULL) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof LOOPING - 1, LOOPING) &&
           EGifPutExtensionBlock(gif, sizeof FOR_EVER, FOR_EVER) && EGifPutExtensionTrailer(gif);
}

GifWriter *gif_writer_create(int frame_count) {
    GifWriter *writer = NEW(GifWriter, 1);
    writer->frame_count = frame_count;
    writer->gif = EGifOpen(&writer->file, append_bytes, NULL);
    writer->has_failed = !writer->gif || !write_header(writer->gif);
    return writer;
}

void gif_writer_destroy(GifWriter *writer) {
    if (writer->gif)
        EGifCloseFile(writer->gif, NULL);
    text_free(&writer->file);
    free(writer);
}

static void write_waiting_frame(GifWriter *writer) {
    if (writer->delay == 0 || writer->has_failed)
        return;
    GifColorType colours[TABLE_COLOURS + 1] = {0};
    for (int i = 0; i < TABLE_COLOURS; i++) {
        const uint8_t *parts = writer->table.colours[i].parts;
        colours[i] = (GifColorType){parts[0], parts[1], parts[2]};
    }
    ColorMapObject map = {.ColorCount = TABLE_COLOURS + 1, .BitsPerPixel = TABLE_BITS, .Colors = colours};
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = writer->delay,
                                    .TransparentColor = writer->is_first ? NO_TRANSPARENT_COLOR : UNCHANGED};
    GifByteType packed[4];
    int size = (int)EGifGCBToExtension(&control, packed);
    writer->has_failed = !EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE, size, packed) ||
                         !EGifPutImageDesc(writer->gif, 0, 0, GIF_WIDTH, GIF_HEIGHT, false, &map) ||
                         !EGifPutLine(writer->gif, writer->entries, PIXELS);
}

static bool looks_the_same(Rgb a, Rgb b) {
    return abs(a.parts[0] - b.parts[0]) + abs(a.parts[1] - b.parts[1]) + abs(a.parts[2] - b.parts[2]) <= UNSEEN_CHANGE;
}

// Only the pixels that have changed are drawn, and the table is theirs alone.
static void prepare_frame(GifWriter *writer, const Rgb *pixels) {
    writer->is_first = writer->delay == 0;
    writer->delay = FRAME_DELAY;
    memset(&writer->table, 0, sizeof writer->table);
    for (int i = 0; i < PIXELS; i++) {
        Rgb pixel = pixels[(GIF_HEIGHT - 1 - i / GIF_WIDTH) * GIF_WIDTH + i % GIF_WIDTH];
        writer->entries[i] = UNCHANGED;
        if (writer->is_first || !looks_the_same(pixel, writer->shown[i])) {
            writer->entries[i] = 0;
            writer->shown[i] = pixel;
            colour_table_add(&writer->table, pixel);
        }
    }
    colour_table_choose(&writer->table);
    for (int i = 0; i < PIXELS; i++)
        if (writer->entries[i] != UNCHANGED)
            writer->entries[i] = colour_table_entry(&writer->table, writer->shown[i]);
}

void gif_writer_add(GifWriter *writer, const Rgb *pixels) {
    assert(writer->frames_seen < writer->frame_count);
    double allowed = HEAD_START + (double)BUDGET * writer->frames_seen++ / writer->frame_count;
    if ((double)writer->file.length > allowed) {
        writer->delay += FRAME_DELAY;
        return;
    }
    write_waiting_frame(writer);
    prepare_frame(writer, pixels);
}

const Text *gif_writer_finish(GifWriter *writer) {
    writer->delay += LAST_DELAY;
    write_waiting_frame(writer);
    bool is_whole = EGifCloseFile(writer->gif, NULL) && !writer->has_failed;
    writer->gif = NULL;
    return is_whole ? &writer->file : NULL;
}
