// The search for leaks, which runs as the program ends, must live through a thread's variable at any address.
#include "support/check.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

enum { PAGE = 4096, MISREAD_OFFSET = 16, BLOCK_SPACING = 32 };

static void a_variable_may_lie_just_past_the_start_of_a_page(void **state) {
    (void)state;
    void *module = dlopen(getenv("THREAD_LOCAL_MODULE"), RTLD_NOW);
    assert_non_null(module);
    void *(*thread_variable)(void) = (void *(*)(void))dlsym(module, "thread_variable");

    // The sanitizer hands out small blocks in order, and the variable will take the next.
    uintptr_t next_block = 0;
    while (next_block % PAGE != MISREAD_OFFSET) {
        void *block = malloc(8);
        next_block = (uintptr_t)block + BLOCK_SPACING;
        free(block);
    }
    assert_int_equal((uintptr_t)thread_variable() % PAGE, MISREAD_OFFSET);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_variable_may_lie_just_past_the_start_of_a_page)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
