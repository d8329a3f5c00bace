// cmocka, with what it needs before it, and assertions on real numbers.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/maths.h"

// Defines a test for cmocka_unit_test.
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

#define assert_between(value, low, high) check_between((value), (low), (high), #value, __FILE__, __LINE__)
#define assert_near(value, wanted, slack) check_near((value), (wanted), (slack), #value, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file, int line);

static inline void check_near(double value, double wanted, double slack, const char *what, const char *file, int line) {
    check_between(value, wanted - slack, wanted + slack, what, file, line);
}
