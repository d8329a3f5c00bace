#include "screens/clip/gif_writer.h"

#include <assert.h>
#include <cgif.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    PIXELS = GIF_WIDTH * GIF_HEIGHT,
    FRAME_DELAY = 100 / GIF_FRAMES_A_SECOND, // GIF counts hundredths of a second
    LAST_DELAY = 80,                         // more for the last, before it starts again
    UNCHANGED = TABLE_COLOURS,               // the transparent entry
    UNSEEN_CHANGE = 10,                      // summed over a colour's parts
    LARGEST_FRAME = PIXELS * 13 / 8,         // a code has at most 12 bits, and covers a pixel or more
    FRAMES_UNCOUNTED = 4,                    // that wait here and in cgif, and are not yet bytes
    HEAD_START = 256 << 10,                  // the first frame is whole
    BUDGET = GIF_LIMIT - FRAMES_UNCOUNTED * LARGEST_FRAME - HEAD_START
};

static_assert(sizeof(Rgb) == 3, "OpenGL and cgif take colours as packed bytes");

struct GifWriter {
    CGIF *gif;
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

static int append_bytes(void *file, const uint8_t *bytes, size_t size) {
    text_append(file, bytes, size);
    return 0;
}

GifWriter *gif_writer_create(int frame_count) {
    GifWriter *writer = NEW(GifWriter, 1);
    writer->frame_count = frame_count;
    writer->gif = cgif_newgif(&(CGIF_Config){.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                                             .width = GIF_WIDTH,
                                             .height = GIF_HEIGHT,
                                             .pWriteFn = append_bytes,
                                             .pContext = &writer->file});
    return writer;
}

void gif_writer_destroy(GifWriter *writer) {
    if (writer->gif)
        cgif_close(writer->gif);
    text_free(&writer->file);
    free(writer);
}

static void write_waiting_frame(GifWriter *writer) {
    if (writer->delay == 0 || !writer->gif)
        return;
    Rgb colours[TABLE_COLOURS + 1] = {0};
    memcpy(colours, writer->table.colours, sizeof writer->table.colours);
    CGIF_FrameConfig frame = {.pLocalPalette = (uint8_t *)colours,
                              .pImageData = writer->entries,
                              .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
                              .delay = (uint16_t)writer->delay,
                              .numLocalPaletteEntries = TABLE_COLOURS + 1,
                              .transIndex = UNCHANGED};
    if (!writer->is_first)
        frame.attrFlags |= CGIF_FRAME_ATTR_HAS_SET_TRANS;
    cgif_addframe(writer->gif, &frame); // cgif_close reports a failure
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
    bool is_whole = writer->gif && cgif_close(writer->gif) == CGIF_OK;
    writer->gif = NULL;
    return is_whole ? &writer->file : NULL;
}
