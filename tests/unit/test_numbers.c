// Numbers in files, whose every bit decides how a ball rolls.
#include <stdlib.h>

#include "base/random.h"
#include "support/check.h"
#include "yaml/number.h"

TEST(a_decimal_of_any_length_has_the_bits_that_strtod_gives) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 200000; i++) {
        char text[32] = {0};
        int digits = random_int(&random, 1, 20), point = random_int(&random, 0, digits + 1);
        for (int at = 0; at < digits + (point <= digits); at++)
            text[at] = (char)(at == point ? '.' : '0' + random_int(&random, 0, 9));
        double number, expected = strtod(text, NULL);
        assert_true(number_read(text, &number));
        assert_memory_equal(&number, &expected, sizeof number);
    }
}

TEST(what_only_begins_as_a_number_is_refused) {
    const char *texts[] = {"", ".", "-", "1.2.3", "1..", "1,5", "2 m", "0x10", "1e999"};
    double number;
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_false(number_read(texts[i], &number));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decimal_of_any_length_has_the_bits_that_strtod_gives),
        cmocka_unit_test(what_only_begins_as_a_number_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
