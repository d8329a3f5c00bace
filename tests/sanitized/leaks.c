// Linked into the sanitized game and its tests, so that the leaks reported are its own.
#include <dlfcn.h>

// What a graphics driver still points to would count as leaked once it was unloaded, so none is.
int dlclose(void *library) { // NOLINT(readability-inconsistent-declaration-parameter-name): libc's name is reserved
    (void)library;
    return 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer's own names
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);
const char *__asan_default_options(void);

// SDL leaves its message to D-Bus behind, and Mesa its names of options.
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1.so\nleak:_dri.so\nleak:libEGL_mesa.so\n";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}

// Up to GCC 13, the sanitizer takes a library's thread variables that lie 16 bytes into a page for glibc 2.19's, reads
// their size from a header that is not there, and crashes in its search for leaks. They are searched without this too.
const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0";
}
// NOLINTEND(bugprone-reserved-identifier)
