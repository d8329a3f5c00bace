// Choosing a language, its plurals, its phrases and its errors.
#include <string.h>

#include "base/maths.h"
#include "language/language.h"
#include "language/plural_rule.h"
#include "level/read.h"
#include "platform/folders.h"
#include "save/settings.h"
#include "support/check.h"
#include "support/scratch.h"

static Folders folders;
static Error error;

static void speak(const char *code) {
    assert_true(folders_find(&folders, &error));
    assert_true(language_set(code, folders.data.text, &error));
}

TEST(a_plural_rule_is_an_expression_of_c) {
    const char *arabic = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;";
    const int FORMS[][2] = {{0, 0}, {1, 1}, {2, 2}, {103, 3}, {11, 4}, {102, 5}};
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_int_equal(plural_form(arabic, FORMS[i][0]), FORMS[i][1]);
    assert_int_equal(plural_form("20 - n - 2 * 3 + !n + n / 0", 4), 10);
    const char *BROKEN[] = {"", "n +", "(n", "n ? 1", "m", "n n", "1000"};
    for (int i = 0; i < COUNT_OF(BROKEN); i++)
        assert_int_equal(plural_form(BROKEN[i], 1), -1);
}

TEST(russian_has_three_plural_forms) {
    speak("ru");
    const char *FORMS[] = {[1] = "%d лунка", [2] = "%d лунки", [11] = "%d лунок", [21] = "%d лунка"};
    for (int count = 0; count < COUNT_OF(FORMS); count++)
        if (FORMS[count])
            assert_string_equal(tr_count("%d hole", "%d holes", count), FORMS[count]);
    assert_string_equal(tr_count("%d gnu", "%d gnus", 21), "%d gnus");
    assert_string_equal(tr_in("a beast", "Gnu"), "Gnu");
}

TEST(a_region_has_its_own_catalogue_or_that_of_its_language) {
    static const Languages LANGUAGES = {
        {{.code = "en"}, {.code = "pt"}, {.code = "pt_BR"}, {.code = "zh_CN"}, {.code = "zh_TW"}}, 5};
    const struct {
        const char *code;
        int found;
    } CASES[] = {{"pt_BR.UTF-8", 2}, {"pt_PT", 1}, {"PT", 1}, {"zh-Hant-TW", 4}, {"zh", 3},
                 {"en_GB", 0},       {"ptx", -1},  {"C", -1}, {"../pt", -1},     {"", -1}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(languages_find(&LANGUAGES, CASES[i].code), CASES[i].found);
}

TEST(a_phrase_reorders_its_values_and_is_never_cut) {
    const char *reordered = "%2$s: %3$+.1f%% of %1$02d";
    assert_string_equal(phrase(reordered, 7, "a", 1.25), "a: +1.2% of 07");
    assert_string_equal(phrase("%.*s %zu %lld", 2, "abc", (size_t)3, 1LL << 40), "ab 3 1099511627776");
    assert_int_equal(strlen(phrase("%9000d!", 1)), 9001);
    assert_true(phrase_takes_same_values("%s has %d", "%2$d: %1$s"));
    assert_false(phrase_takes_same_values("%s has %d", "%d: %s"));
    assert_false(phrase_takes_same_values("%d", "%d %n"));
}

TEST(an_error_in_a_file_is_translated_and_keeps_its_place_and_values) {
    speak("it");
    const char *text = "tiles: XX\ntee: {at: [1, 2]}\ncup: {at: [6, 2]}\nbudget: low\n";
    Level level;
    assert_false(level_parse("high.yaml", text, strlen(text), &level, NULL, &error));
    assert_string_equal(tr_error(error.text),
                        "high.yaml:4:9: 'low' in 'budget' non è un numero; scrivine uno come 1.5, senza unità");
    Text none = {0};
    assert_false(file_read("/none/a.yaml", 1, &none, &error));
    assert_string_equal(tr_error(error.text), "/none/a.yaml: impossibile leggerlo: File o cartella inesistente");
    assert_string_equal(tr_error("a: 100%s (b)\n'c' d"), "a: 100%s (b)\n'c' d");
}

TEST(a_missing_or_damaged_catalogue_is_named_and_leaves_english) {
    speak("it");
    Text whole = {0};
    assert_true(file_read(path_format("%s/locale/it.mo", folders.data.text).text, 4, &whole, &error));
    Path data = scratch_make(), path = path_format("%s/locale/it.mo", data.text);
    assert_false(language_set("it", data.text, &error));
    assert_non_null(strstr(error.text, "it.mo"));
    assert_true(folder_make(path_folder(path.text).text, &error));
    assert_true(file_write(path.text, whole.bytes, whole.length / 2, &error));
    assert_false(language_set("it", data.text, &error));
    assert_non_null(strstr(error.text, "it.mo"));
    assert_string_equal(tr("Done"), "Done");

    for (size_t at = 0; at < whole.length; at++)
        if (strcmp(whole.bytes + at, "Ondata %d") == 0)
            whole.bytes[at + strlen("Ondata %")] = 's';
    assert_true(file_write(path.text, whole.bytes, whole.length, &error));
    assert_true(language_set("it", data.text, &error));
    assert_string_equal(tr("Wave %d"), "Wave %d");
    assert_string_equal(tr("Done"), "Fatto");
    text_free(&whole);
    scratch_remove(data.text);
}

TEST(settings_stay_in_format_1_unless_their_language_is_new) {
    Settings settings = settings_defaults();
    for (int is_new = 0; is_new < 2; is_new++) {
        Text file = {0};
        utf8_copy(settings.language, sizeof settings.language, is_new ? "zh_CN" : "it");
        saved_write(SETTINGS_FILE.layout, &settings, &file);
        assert_int_equal(strstr(file.bytes, "format: 2") != NULL, is_new);
        text_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plural_rule_is_an_expression_of_c),
        cmocka_unit_test(russian_has_three_plural_forms),
        cmocka_unit_test(a_region_has_its_own_catalogue_or_that_of_its_language),
        cmocka_unit_test(a_phrase_reorders_its_values_and_is_never_cut),
        cmocka_unit_test(an_error_in_a_file_is_translated_and_keeps_its_place_and_values),
        cmocka_unit_test(a_missing_or_damaged_catalogue_is_named_and_leaves_english),
        cmocka_unit_test(settings_stay_in_format_1_unless_their_language_is_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
