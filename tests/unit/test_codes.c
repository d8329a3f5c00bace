// Codes, as they come through mail programs and as they are spoilt on the way.
#include <string.h>

#include "base/random.h"
#include "share/code.h"
#include "support/check.h"

static Error error;

static Code random_code(Random *random) {
    Code code = {0};
    if (random_chance(random, 0.5)) {
        snprintf(code.id, sizeof code.id, "endless/%d", random_int(random, 1, 9999));
        code.fingerprint = (uint32_t)random_bits(random);
    } else {
        for (int lines = random_int(random, 1, 9); lines > 0; lines--)
            text_print(&code.level, "丘: %d\n", random_int(random, 0, 99999));
    }
    code.has_edit = random_chance(random, 0.7);
    for (int index = random_int(random, 0, 900); code.has_edit && index < 257 * 257;
         index += random_int(random, 1, 30000))
        moves_add(&code.edit, (Move){{index % 257, index / 257}, random_int(random, -100000, 100000)});
    return code;
}

static void assert_reads_as(const char *text, const Code *wanted) {
    Code code;
    assert_true(code_is_in(text));
    assert_true(code_read(text, &code, &error));
    assert_string_equal(code.id, wanted->id);
    assert_string_equal(text_string(&code.level), text_string(&wanted->level));
    assert_int_equal(code.fingerprint, wanted->fingerprint);
    assert_int_equal(code.has_edit, wanted->has_edit);
    assert_int_equal(code.edit.count, wanted->edit.count);
    for (int i = 0; i < code.edit.count; i++)
        assert_memory_equal(&code.edit.items[i], &wanted->edit.items[i], sizeof(Move));
    code_free(&code);
}

TEST(a_code_survives_links_wrapping_quoting_and_words_around_it) {
    static const char *const BREAKS[] = {"\n", "\r\n> > ", " ", "\t", "\xc2\xa0", "\xe2\x80\x8b"};
    Random random = random_stream(1, 0);
    for (int round = 0; round < 200; round++) {
        Code code = random_code(&random);
        Text line = {0};
        code_write(&code, &line);
        assert_reads_as(line.bytes, &code);
        Text mail = {0};
        text_print(&mail, "Terraputt: beat this! <https://example.org/play/#");
        for (const char *letter = line.bytes; *letter; letter++)
            text_print(&mail, "%c%s", *letter, random_chance(&random, 0.1) ? BREAKS[round % COUNT_OF(BREAKS)] : "");
        text_print(&mail, ">\n\nHave fun, Zoë");
        assert_reads_as(mail.bytes, &code);
        text_free(&mail);
        text_free(&line);
        code_free(&code);
    }
}

TEST(any_cut_and_any_altered_letter_is_refused_as_such) {
    Random random = random_stream(2, 0);
    for (int round = 0; round < 20; round++) {
        Code code = random_code(&random);
        Text line = {0};
        code_write(&code, &line);
        code_free(&code);
        for (size_t i = strlen(CODE_START); i < line.length; i++) {
            char letter = line.bytes[i];
            line.bytes[i] = '\0';
            assert_false(code_read(line.bytes, &code, &error));
            assert_non_null(strstr(error.text, "cut"));
            line.bytes[i] = letter == 'A' ? 'B' : 'A';
            assert_false(code_read(line.bytes, &code, &error));
            assert_non_null(strstr(error.text, "altered"));
            line.bytes[i] = letter;
        }
        text_free(&line);
    }
}

TEST(content_that_is_newer_or_too_large_is_named_so) {
    Code code;
    assert_false(code_decode((const unsigned char *)"\x08", 1, &code, &error));
    assert_non_null(strstr(error.text, "newer"));
    assert_false(code_decode((const unsigned char *)"\x04\xff\xff\xff\x7f", 5, &code, &error));
    assert_non_null(strstr(error.text, "4 MiB"));
}

TEST(a_challenge_of_fifty_moves_on_a_named_hole_is_under_200_characters) {
    Code code = {.id = "tutorial/the-ground-moves", .fingerprint = UINT32_MAX, .has_edit = true};
    for (int i = 0; i < 50; i++)
        moves_add(&code.edit, (Move){{3 * (i % 10), 3 * (i / 10)}, i % 2 ? 60 : -60});
    Text line = {0};
    code_write(&code, &line);
    assert_in_range(line.length, 1, 199);
    text_free(&line);
    code_free(&code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_survives_links_wrapping_quoting_and_words_around_it),
        cmocka_unit_test(any_cut_and_any_altered_letter_is_refused_as_such),
        cmocka_unit_test(content_that_is_newer_or_too_large_is_named_so),
        cmocka_unit_test(a_challenge_of_fifty_moves_on_a_named_hole_is_under_200_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
