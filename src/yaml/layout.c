#include "yaml/layout.h"

#include "base/hash.h"
#include "base/memory.h"
#include "yaml/number.h"

#include <ctype.h>
#include <string.h>
#include <yaml.h>

typedef struct Reader {
    yaml_parser_t parser;
    const char *source;
    size_t *offsets; // by character, which is what libyaml counts
} Reader;

static uint64_t hash_text(const char *text) {
    double number;
    return number_read(text, &number) ? hash_real(HASH_START, number) : hash_bytes(1, text, strlen(text));
}

static uint64_t hash_key(const Span *key) {
    uint64_t hash = HASH_START;
    for (const char *letter = key->text; letter && *letter; letter++)
        hash = hash_int(hash, strchr("- ", *letter) ? '_' : tolower((unsigned char)*letter));
    return hash;
}

static uint64_t hash_items(const Span *span) {
    uint64_t hash = hash_int(HASH_START, span->kind);
    for (int i = 0; i < span->count; i++) {
        if (span->kind == SPAN_LIST)
            hash = hash_int(hash, (int64_t)span->items[i].value);
        else if (i % 2 == 1)
            hash += hash_int(hash_key(&span->items[i - 1]), (int64_t)span->items[i].value);
    }
    return hash;
}

static bool read_span(Reader *reader, Span *span);

static void read_items(Reader *reader, Span *span) {
    int capacity = 0;
    Span item;
    while (read_span(reader, &item)) {
        span->items = memory_reserve(span->items, &capacity, span->count + 1, sizeof(Span));
        span->items[span->count++] = item;
    }
    span->end = span->is_block && span->count > 0 ? span->items[span->count - 1].end : item.end;
    span->value = hash_items(span);
}

static void read_text(const Reader *reader, const yaml_event_t *event, Span *span) {
    yaml_scalar_style_t style = event->data.scalar.style;
    span->text = string_copy((const char *)event->data.scalar.value);
    span->value = hash_text(span->text);
    span->is_block = style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE;
    while (span->end > span->start && isspace((unsigned char)reader->source[span->end - 1]))
        span->end--;
}

// False at the end of a list, a map or the document; `end` is then where that is.
static bool read_span(Reader *reader, Span *span) {
    yaml_event_t event;
    *span = (Span){0};
    if (!yaml_parser_parse(&reader->parser, &event))
        return false;
    span->start = reader->offsets[event.start_mark.index];
    span->end = reader->offsets[event.end_mark.index];
    bool found = true;
    if (event.type == YAML_STREAM_START_EVENT || event.type == YAML_DOCUMENT_START_EVENT) {
        found = read_span(reader, span);
    } else if (event.type == YAML_SCALAR_EVENT) {
        read_text(reader, &event, span);
    } else if (event.type == YAML_ALIAS_EVENT) {
        span->kind = SPAN_ALIAS;
    } else if (event.type == YAML_SEQUENCE_START_EVENT) {
        span->kind = SPAN_LIST;
        span->is_block = event.data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE;
        read_items(reader, span);
    } else if (event.type == YAML_MAPPING_START_EVENT) {
        span->kind = SPAN_MAP;
        span->is_block = event.data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE;
        read_items(reader, span);
    } else {
        found = false;
    }
    yaml_event_delete(&event);
    return found;
}

Span layout_of(const char *source) {
    size_t size = strlen(source);
    Reader reader = {.source = source, .offsets = NEW(size_t, size + 1)};
    size_t characters = 0;
    for (size_t i = 0; i < size; i++)
        if ((source[i] & 0xc0) != 0x80)
            reader.offsets[characters++] = i;
    while (characters <= size)
        reader.offsets[characters++] = size;
    if (!yaml_parser_initialize(&reader.parser))
        abort(); // out of memory
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)source, size);
    Span root;
    read_span(&reader, &root);
    yaml_parser_delete(&reader.parser);
    free(reader.offsets);
    return root;
}

void span_free(Span *span) {
    for (int i = 0; i < span->count; i++)
        span_free(&span->items[i]);
    free(span->items);
    free(span->text);
    *span = (Span){0};
}

int span_find_key(const Span *map, const Span *key) {
    for (int i = 0; i < map->count; i += 2)
        if (hash_key(&map->items[i]) == hash_key(key))
            return i;
    return -1;
}

// The innermost span that holds a place of the source.
static const Span *span_at(const Span *span, size_t place) {
    int low = 0;
    int high = span->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (place < span->items[middle].start)
            high = middle;
        else if (place >= span->items[middle].end)
            low = middle + 1;
        else
            return span_at(&span->items[middle], place);
    }
    return span;
}

void layout_comments(const char *source, const Span *root, size_t start, size_t end, bool in_blocks, int indent,
                     Text *out) {
    for (size_t i = start; i < end; i++) {
        if (source[i] != '#')
            continue;
        const Span *holder = span_at(root, i);
        if (holder->kind == SPAN_TEXT && !(holder->is_block && in_blocks))
            continue;
        size_t length = strcspn(source + i, "\n");
        text_print(out, "%*s%.*s\n", indent, "", (int)length, source + i);
        i += length;
    }
}
