#include "platform/clipboard.h"

#include <stdlib.h>

#include "language/language.h"
#include "platform/browser.h"

void clipboard_get(Text *out) {
    char *text = browser_paste(tr("Paste it here"));
    text_print(out, "%s", text);
    free(text);
}

bool clipboard_set(const char *text) {
    browser_copy(text, tr("Copy this"), tr("Done"));
    return true;
}
