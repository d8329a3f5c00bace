// The writer of clips, on the worst that it can be given.
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "screens/clip/gif_writer.h"
#include "support/check.h"

static Rgb noise(Random *random) {
    uint32_t bits = (uint32_t)random_real(random, 0, 1 << 24);
    return (Rgb){{(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16)}};
}

TEST(even_noise_stays_under_the_limit) {
    enum { FRAMES = 260, PIXELS = GIF_WIDTH * GIF_HEIGHT };
    Random random = random_stream(1, 0);
    Rgb *pixels = NEW(Rgb, PIXELS + FRAMES);
    for (int i = 0; i < PIXELS + FRAMES; i++)
        pixels[i] = noise(&random);
    GifWriter *writer = gif_writer_create(FRAMES);
    for (int frame = 0; frame < FRAMES; frame++)
        gif_writer_add(writer, pixels + frame);
    const Text *file = gif_writer_finish(writer);
    assert_non_null(file);
    assert_between((double)file->length, GIF_LIMIT / 2.0, GIF_LIMIT - 1);
    gif_writer_destroy(writer);
    free(pixels);
}

TEST(a_few_distinct_colours_are_kept_exactly) {
    ColourTable *table = NEW(ColourTable, 1);
    Rgb colours[100];
    for (int i = 0; i < COUNT_OF(colours); i++) {
        colours[i] = (Rgb){{(uint8_t)(25 * (i % 10)), (uint8_t)(25 * (i / 10)), (uint8_t)(7 * i)}};
        colour_table_add(table, colours[i]);
    }
    colour_table_choose(table);
    for (int i = 0; i < COUNT_OF(colours); i++)
        assert_memory_equal(&table->colours[colour_table_entry(table, colours[i])], &colours[i], sizeof(Rgb));
    free(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_noise_stays_under_the_limit),
        cmocka_unit_test(a_few_distinct_colours_are_kept_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
