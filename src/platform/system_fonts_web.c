// A page cannot read the system's fonts.
#include "platform/system_fonts.h"

bool system_fonts_search(FontWish wish, int rank, FontFile *found) {
    (void)wish, (void)rank, (void)found;
    return false;
}

void system_fonts_close(void) {}
