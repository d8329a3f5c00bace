// Each kind's own body, from the files of assets/blobs, which the build compiles in.
#include "level/read.h"
#include "sim/playfield.h"

#include <stdlib.h>
#include <string.h>

typedef struct BodyFile {
    int version; // of the first rules to have it
    const char *kind;
    const char *text;
} BodyFile;

static const BodyFile FILES[] = {
#include "bodies.inc"
};

// The newest that the version has; for a kind that came later, its first.
static const BodyFile *file_for(int version, const char *kind) {
    const BodyFile *found = NULL;
    for (const BodyFile *file = FILES; file < FILES + COUNT_OF(FILES); file++)
        if (strcmp(file->kind, kind) == 0 && (!found || (file->version <= version && file->version > found->version)))
            found = file;
    return found;
}

void kind_shape_in(int version, BlobKind kind, Shape *shape) {
    const char *name = BLOB_KINDS[kind].kind.name;
    const BodyFile *file = file_for(version, name);
    Error error = {"it has no file in assets/blobs"};
    if (!file || !shape_parse(name, file->text, strlen(file->text), shape, &error)) {
        fprintf(stderr, "%s: %s\n", name, error.text);
        abort(); // the build itself is broken
    }
}

void kind_shape(BlobKind kind, Shape *shape) {
    kind_shape_in(RULES_VERSION, kind, shape);
}
