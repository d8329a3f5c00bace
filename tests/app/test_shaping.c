// Text in every script. It needs Debian's Noto fonts.
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "language/catalogue.h"
#include "language/phrase.h"
#include "platform/folders.h"
#include "platform/system_fonts.h"
#include "render/text/shape_cache.h"
#include "support/check.h"

#define HEBREW "\u05d0\u05d1\u05d2"
#define OVERRIDE "\xe2\x80\xae"
#define END_ISOLATE "\xe2\x81\xa9"
#define ISOLATE_FROM_RIGHT "\xe2\x81\xa7"

static Folders folders;
static Fonts *fonts;
static ShapeCache cache;

static int open_fonts(void **state) {
    (void)state;
    Error error;
    assert_true(folders_find(&folders, &error));
    fonts = fonts_create(folders.data.text, system_fonts_search, &error);
    return 0;
}

static int close_fonts(void **state) {
    (void)state;
    shape_cache_clear(&cache);
    fonts_destroy(fonts);
    system_fonts_close();
    phrases_end_frame();
    return 0;
}

static const Shaped *shape(const char *text) {
    return shape_cache_find(&cache, fonts, text, false);
}

// The clusters that have a width, from left to right.
static const char *as_seen(const char *text) {
    const Shaped *shaped = shape(text);
    int order[64];
    shaped_order(shaped, 0, shaped->count, order);
    const char *seen = "";
    for (int i = 0; i < shaped->count; i++) {
        const Cluster *cluster = &shaped->clusters[order[i]];
        char letters[256];
        snprintf(letters, sizeof letters, "%s%.*s", seen, cluster[1].start - cluster->start, text + cluster->start);
        seen = cluster->width > 0 ? phrase("%s", letters) : seen;
    }
    return seen;
}

TEST(letters_are_kerned) {
    assert_true(shape("AV")->width < shape("A")->width + shape("V")->width - 0.02);
}

TEST(arabic_is_joined_and_hebrew_runs_from_the_right) {
    const Shaped *joined = shape("\u0628\u0628\u0628");
    assert_int_equal(joined->count, 3);
    assert_true(joined->width < 2.5 * shape("\u0628")->width);
    assert_string_equal(as_seen("a " HEBREW " b"), "a \u05d2\u05d1\u05d0 b");
    assert_true(shape(HEBREW " b")->starts_at_right);
}

TEST(syllables_and_emoji_are_one_cluster_each) {
    const char *ONES[] = {"कि", "ผึ้", "e\u0301", "👨‍👩‍👧", "🇮🇹", "👍🏽"};
    for (int i = 0; i < COUNT_OF(ONES); i++) {
        assert_int_equal(shape(ONES[i])->count, 1);
        assert_int_not_equal(shape(ONES[i])->glyphs[0].number, 0);
    }
    const Shaped *flag = shape("🇮🇹");
    GlyphPicture drawn = fonts_draw(fonts, flag->clusters[0].face, flag->glyphs[0].number, 20, 0);
    assert_true(drawn.has_colours);
    assert_in_range(drawn.picture.width, 18, 30);
    free(drawn.picture.pixels);
}

TEST(chinese_breaks_between_characters_but_not_before_a_full_stop) {
    const Shaped *shaped = shape("简体。中文");
    assert_true(shaped->clusters[1].may_start_line);
    assert_false(shaped->clusters[2].may_start_line);
    assert_true(shaped->clusters[3].may_start_line);
}

TEST(no_name_reorders_the_words_around_it) {
    const char *NAMES[] = {HEBREW, OVERRIDE "xy", END_ISOLATE OVERRIDE "xy", ISOLATE_FROM_RIGHT "xy",
                           HEBREW END_ISOLATE};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *seen = as_seen(phrase("%s 12 of 34", NAMES[i]));
        assert_string_equal(seen + strlen(seen) - strlen(" 12 of 34"), " 12 of 34");
    }
}

TEST(the_shipped_fonts_have_every_letter_of_every_catalogue) {
    Listing files = folder_list(path_format("%s/locale", folders.data.text).text);
    assert_true(files.count >= 4);
    for (int i = 0; i < files.count; i++) {
        Catalogue catalogue;
        Error error;
        assert_true(
            catalogue_read(path_format("%s/locale/%s", folders.data.text, files.names[i]).text, &catalogue, &error));
        for (const Translation *entry = catalogue.translations; entry < catalogue.translations + catalogue.count;
             entry++) {
            assert_true(strlen(entry->forms) < PHRASE_SIZE / 2);
            for (const char *at = entry->forms; at < entry->end;) {
                uint32_t letter = utf8_next(&at);
                if (letter >= ' ' && !fonts_ship_with(fonts, letter))
                    fail_msg("%s: no font has U+%04X, of \"%s\"", files.names[i], letter, entry->forms);
            }
        }
        catalogue_free(&catalogue);
    }
    listing_free(&files);
}

TEST(the_clusters_of_any_bytes_cover_them_in_order) {
    const char *PARTS[] = {"a",      " ",      "\n",     "\xff", "\xe2\x80", "\u0301",    "\u200d",
                           "\ufe0f", "\u0644", "\u0627", "\t",   "(",        "1",         "क",
                           "्",       "ि",      "中",     "👍",    OVERRIDE,   END_ISOLATE, ISOLATE_FROM_RIGHT};
    Random random = random_stream(1, 0);
    for (int round = 0; round < 1000; round++) {
        Text text = {0};
        for (int i = random_int(&random, 0, 20); i > 0; i--)
            text_print(&text, "%s", PARTS[random_int(&random, 0, COUNT_OF(PARTS) - 1)]);
        const Shaped *shaped = shape(text_string(&text));
        int order[64], sum = 0;
        shaped_order(shaped, 0, shaped->count, order);
        for (int i = 0; i < shaped->count; i++) {
            assert_true(shaped->clusters[i].start < shaped->clusters[i + 1].start);
            sum += order[i];
        }
        assert_int_equal(sum, shaped->count * (shaped->count - 1) / 2);
        assert_int_equal(shaped->clusters[shaped->count].start, text.length);
        assert_ptr_equal(shape(text_string(&text)), shaped);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_are_kerned),
        cmocka_unit_test(arabic_is_joined_and_hebrew_runs_from_the_right),
        cmocka_unit_test(syllables_and_emoji_are_one_cluster_each),
        cmocka_unit_test(chinese_breaks_between_characters_but_not_before_a_full_stop),
        cmocka_unit_test(no_name_reorders_the_words_around_it),
        cmocka_unit_test(the_shipped_fonts_have_every_letter_of_every_catalogue),
        cmocka_unit_test(the_clusters_of_any_bytes_cover_them_in_order),
    };
    return cmocka_run_group_tests(tests, open_fonts, close_fonts);
}
